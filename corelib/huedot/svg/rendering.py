"""Rendering by resvg. It reads any file that a link names, so give it only our own markup."""

import sys

import resvg_py

from huedot.arrays import Bytes
from huedot.bitmap import decode_png
from huedot.errors import HuedotError
from huedot.svg.document import SVG
from huedot.svg.geometry import Box

# resvg drops text whose font is missing, unless the generic families name fonts that exist.
_SANS = "DejaVu Sans" if sys.platform == "linux" else "Arial"


def framed(markup: bytes, frame: Box, size: tuple[float, float]) -> bytes:
    start = f'<svg xmlns="{SVG}" width="{size[0]}" height="{size[1]}"'
    start += f' viewBox="{frame}" preserveAspectRatio="none">'
    return start.encode() + markup + b"</svg>"


def render_png(svg: bytes) -> bytes:
    from huedot.svg.adapting import as_inkscape_draws  # which renders SVGs placed as images

    svg = as_inkscape_draws(svg)
    has_text = b"<text" in svg or b":text" in svg
    try:
        return resvg_py.svg_to_bytes(
            svg_string=svg.decode(),
            dpi=96,
            skip_system_fonts=not has_text,
            font_family=_SANS,
            serif_family=_SANS,
            sans_serif_family=_SANS,
            monospace_family=_SANS,
        )
    except BaseException as error:
        # A panic in resvg arrives as an exception outside Python's usual hierarchy.
        if isinstance(error, KeyboardInterrupt | SystemExit | MemoryError):
            raise
        reason = " ".join(str(error).split())[:100]
        raise HuedotError(
            f"The drawing cannot be rendered ({reason}); save it as plain SVG."
        ) from error


def render(svg: bytes) -> Bytes:
    """RGBA, not premultiplied."""
    return decode_png(render_png(svg))
