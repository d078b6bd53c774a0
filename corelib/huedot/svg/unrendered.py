"""What a rendering cannot show as Inkscape does, in the user's words."""

from huedot.svg.document import Element, href, kind
from huedot.svg.flat_copy import FlatCopy

_AS_BITMAP = "use Edit > Make a Bitmap Copy"
_MESHES = f"mesh gradients ({_AS_BITMAP})"
_HATCHES = f"hatches ({_AS_BITMAP})"
_FLOWED = "flowed text (use Path > Object to Path)"
_FOREIGN_CLONES = "clones from other files (use Edit > Clone > Unlink Clone)"
_BY_KIND = {"meshgradient": _MESHES, "meshGradient": _MESHES, "hatch": _HATCHES}


def left_out(top: Element) -> list[str]:
    """Each kind of thing that a flattened copy draws and resvg cannot, as "things (a step)"."""
    found = []
    for element in FlatCopy(top).drawn:
        name = kind(element)
        if name in _BY_KIND:
            found.append(_BY_KIND[name])
        elif name == "flowRoot" and "".join(element.itertext()).strip():
            found.append(_FLOWED)
        elif name == "use" and href(element)[:1] not in ("", "#"):
            found.append(_FOREIGN_CLONES)
    return list(dict.fromkeys(found))
