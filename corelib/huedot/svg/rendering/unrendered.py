"""What a rendering cannot show as Inkscape does, in the user's words."""

from collections.abc import Iterator

from huedot.errors import HuedotError
from huedot.svg.css.values import URL
from huedot.svg.document import SODIPODI, Element, href, kind, parse_markup
from huedot.svg.links import image_name
from huedot.svg.rendering.embedding import TICKET, picture_of
from huedot.svg.rendering.flat_copy import FlatCopy, inherited, style_of

_AS_BITMAP = "use Edit > Make a Bitmap Copy"
_MESHES = f"mesh gradients ({_AS_BITMAP})"
_BY_KIND = {"meshgradient": _MESHES, "meshGradient": _MESHES, "hatch": f"hatches ({_AS_BITMAP})"}
_FLOWED = "the layout of flowed text (use Path > Object to Path)"
_FOREIGN_CLONES = "clones from other files (use Edit > Clone > Unlink Clone)"
_FOREIGN_PAINTS = "gradients and patterns from other files (copy them into the drawing)"
_SIGNS = (b"mesh", b"hatch", b"flowRoot", b"text", b"use", b"url(", TICKET.encode())
_MOST_NAMED = 5


def left_out(top: Element) -> list[str]:
    """Each kind of thing that a flattened copy draws and resvg cannot, as "things (a step)"."""
    copy = FlatCopy(top)
    return list(dict.fromkeys(loss for e in copy.drawn for loss in _losses(copy, e)))


def losses_in(svg: bytes) -> list[str]:
    """`left_out` for markup, which most drawings pass without being parsed."""
    return left_out(parse_markup(svg)) if any(sign in svg for sign in _SIGNS) else []


def note_on(subject: str, losses: list[str]) -> str:
    more = f"; and {len(losses) - _MOST_NAMED} more" if len(losses) > _MOST_NAMED else ""
    return f"{subject} leaves out {'; '.join(losses[:_MOST_NAMED])}{more}."


def _losses(copy: FlatCopy, element: Element) -> Iterator[str]:
    name = kind(element)
    if name in _BY_KIND:
        yield _BY_KIND[name]
    elif name in ("flowRoot", "text") and _needs_layout(element):
        yield _FLOWED
    elif name == "use" and href(element)[:1] not in ("", "#"):
        yield _FOREIGN_CLONES
    elif name in ("image", "feImage") and copy.shows(element):
        yield from _picture_losses(element)
    if "url(" in element.get("style", ""):
        for paint in map(style_of(element).get, ("fill", "stroke")):
            if (url := URL.match(paint or "")) and url[1][:1] not in ("", "#"):
                yield _FOREIGN_PAINTS


def _picture_losses(image: Element) -> list[str]:
    picture = picture_of(image)
    try:
        if picture:
            picture.check()
        return left_out(picture.drawing) if picture and picture.drawing is not None else []
    except HuedotError as error:
        reason = str(error).removesuffix(".").replace(image_name(image), "it", 1)
        return [f"an image ({reason})"]


def _needs_layout(text: Element) -> bool:
    """Inkscape saves a position for each line, except in its older flowed text."""
    words = "".join(piece for piece in text.itertext() if isinstance(piece, str)).strip()
    if not words or kind(text) == "flowRoot":
        return bool(words)
    if any(span.get("y") for span in text):
        return False
    style = style_of(text)
    return (
        "url(" in style.get("shape-inside", "")
        or style.get("inline-size", "0") not in ("0", "auto")
        or ("\n" in words and inherited(text, "white-space").startswith("pre"))
        or sum(span.get(f"{{{SODIPODI}}}role") == "line" for span in text) > 1
    )
