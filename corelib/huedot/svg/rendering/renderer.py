"""Rendering by resvg. It reads any file that a link names, so give it only our own markup."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

import resvg_py

from huedot.arrays import Bytes
from huedot.bitmap import decode_png
from huedot.errors import HuedotError, notify
from huedot.svg.document import SVG, XLINK
from huedot.svg.geometry import Box
from huedot.svg.rendering.adapting import as_inkscape_draws
from huedot.svg.rendering.flowed_text import DEFAULT_FONT_SIZE
from huedot.svg.rendering.fonts import SANS, substitute
from huedot.svg.rendering.screening import has_text, screen
from huedot.svg.rendering.unrendered import losses_in, note_on

# resvg takes 33 KB for each level of nesting, so a usual stack holds from 30 to 250.
_STACK_BYTES = 32 * 2**20
_starting = threading.Lock()


def framed(markup: bytes, frame: Box, size: tuple[float, float]) -> bytes:
    start = f'<svg xmlns="{SVG}" width="{size[0]}" height="{size[1]}"'
    start += f' viewBox="{frame}" preserveAspectRatio="none">'
    return start.encode() + markup + b"</svg>"


def render_png(svg: bytes) -> bytes:
    """A PNG for the user, who is told what it leaves out."""
    png = rasterize(svg)
    if losses := losses_in(svg):
        notify(note_on("The PNG", losses))
    return png


def render(svg: bytes) -> Bytes:
    """RGBA, not premultiplied."""
    return decode_png(rasterize(svg))


def rasterize(svg: bytes) -> bytes:
    """A PNG, with no word to the user."""
    needs_fonts = has_text(svg)
    adapted = as_inkscape_draws(svg)
    screen(adapted, len(svg))
    sans = substitute("sans-serif") if needs_fonts else SANS
    try:
        return _on_a_deep_stack(
            resvg_py.svg_to_bytes,
            svg_string=adapted.decode(),
            dpi=96,
            skip_system_fonts=not needs_fonts,
            font_size=DEFAULT_FONT_SIZE,
            font_family=sans,
            serif_family=sans,  # which is resvg's last resort for any family
            sans_serif_family=sans,
        )
    except BaseException as error:
        # A panic in resvg arrives as an exception outside Python's usual hierarchy.
        if isinstance(error, KeyboardInterrupt | SystemExit | MemoryError):
            raise
        reason = " ".join(str(error).split())[:100]
        raise HuedotError(
            f"The drawing cannot be rendered ({reason}); save it as plain SVG."
        ) from error


def _on_a_deep_stack(draw: Callable[..., bytes], **settings: object) -> bytes:
    result: Future[bytes] = Future()

    def run() -> None:
        try:
            result.set_result(draw(**settings))
        except BaseException as error:
            result.set_exception(error)

    with _starting:  # the size is the whole process's
        usual = threading.stack_size(_STACK_BYTES)
        try:
            threading.Thread(target=run, daemon=True).start()
        finally:
            threading.stack_size(usual)
    return result.result()


def image_markup(uri: str, page: Box) -> bytes:
    """A bitmap as the markup of a page that it fills."""
    size = f'width="{page.width}" height="{page.height}"'
    image = f'<image {size} preserveAspectRatio="none" xlink:href="{uri}"/>'
    return f'<svg xmlns="{SVG}" xmlns:xlink="{XLINK}" {size}>{image}</svg>'.encode()
