"""Dots as SVG and as PNG."""

from collections.abc import Mapping
from itertools import pairwise

from huedot.app.stipple.finish import Finish
from huedot.app.stipple.stipple_saving import StippleSaving
from huedot.arrays import Bytes, Floats
from huedot.bitmap import encode_png
from huedot.bitmap.png_size import png_size
from huedot.color.spelling import as_rgb, is_transparent, to_hex
from huedot.errors import HuedotError
from huedot.options.keywords import documents
from huedot.pointillism.dots import Dots
from huedot.pointillism.raster import rasterise
from huedot.svg import Box, Coat, DotPicture, dots_markup, dots_page, mosaic_markup, wants_ellipses


@documents(Finish)
def to_svg(dots: Dots, *, shapes: str = Finish.shapes, ground: str = Finish.ground) -> bytes:
    """Write dots as a document whose page is exactly the picture.

    Parameters
    ----------
    dots : Dots
        From `stipple`.
    {options}

    Returns
    -------
    bytes
        An SVG file. With inks, each is a layer.

    Raises
    ------
    HuedotError
        If a value is wrong.

    References
    ----------
    .. [1] W3C, "Scalable Vector Graphics (SVG) 1.1", 2011.
    """
    _check_dots(dots)
    finish = Finish(shapes=shapes, ground=ground)
    if dots.pen and not (finish.ground.lower() == "auto" or is_bare(finish.ground)):
        raise HuedotError("A plotter would draw the ground too; leave it out.")
    return page_of_dots(dots, finish.shapes, finish.ground, {})


@documents(Finish, StippleSaving)
def to_png(
    dots: Dots, width: int | None = StippleSaving.width, *, ground: str = Finish.ground
) -> bytes:
    """Draw dots as a bitmap.

    Parameters
    ----------
    dots : Dots
        From `stipple`.
    {options}

    Returns
    -------
    bytes
        A PNG file.

    Raises
    ------
    HuedotError
        If a value is wrong, or the PNG would be over the size limit.

    References
    ----------
    .. [1] W3C, "Portable Network Graphics (PNG) Specification", 2003.
    """
    _check_dots(dots)
    return png_of_dots(dots, StippleSaving(width=width).width, Finish(ground=ground).ground)


def _check_dots(dots: object) -> None:
    if not isinstance(dots, Dots):
        raise HuedotError(f"dots must be what `stipple` returns, not {type(dots).__name__}.")
    dots.check()


def page_of_dots(
    dots: Dots,
    shapes: str,
    ground: str,
    settings: Mapping[str, str],
    photo: str = "",
    dpi: float | None = None,
    page: Box | None = None,
    paper: str | None = None,
) -> bytes:
    """`photo` and `dpi` are the name and resolution of the file that the dots were made from."""
    coats = coats_of(dots, dots.geometry, wants_ellipses(shapes, len(dots)), ground)
    picture = DotPicture(coats, dots.size, Box(0, 0, *dots.size), dots.opacity, settings)
    return dots_page(picture, photo, dpi, page, paper)


def png_of_dots(
    dots: Dots, width: int | None, ground: str, dpi: tuple[float, float] | None = None
) -> bytes:
    """At any width, it prints as large as the dots' own size does at `dpi`."""
    size = png_size(dots.size, width)
    scale = size[0] / dots.size[0]
    pixels = rasterise(dots, size, _ground_tiles(dots, ground))
    return encode_png(pixels, (dpi[0] * scale, dpi[1] * scale) if dpi else None)


def coats_of(
    dots: Dots, geometry: Floats, as_ellipses: bool, ground: str, skew: Floats | None = None
) -> list[Coat]:
    """`geometry` allows for the `skew` of the dots' frame; a pen's strokes do so themselves."""
    if dots.pen and len(dots):
        return _pen_coats(dots, dots.pen, skew)
    tiles = drawn_tiles(dots, ground)
    mosaic = b"" if tiles is None else mosaic_markup(tiles, dots.size)
    under = [mosaic] if mosaic else []
    if not dots.inked:
        return [Coat([*under, *dots_markup(geometry, dots.color, as_ellipses, dots.bricks)])]
    coats = [Coat(under, "paper", "Paper")] if under else []
    for number, (start, end) in enumerate(pairwise(dots.runs), 1):
        batches = dots_markup(geometry[start:end], dots.color[start:end], as_ellipses, dots.bricks)
        label = f"{number} Ink {to_hex(dots.color[start])}"
        coats.append(Coat(batches, str(number), label, overprint=dots.overprint))
    return coats


def _pen_coats(dots: Dots, width: float, skew: Floats | None) -> list[Coat]:
    from huedot.pointillism.ink.strokes import strokes_by_ink
    from huedot.svg import Pen

    coats = []
    for number, (color, strokes) in enumerate(strokes_by_ink(dots).items(), 1):
        pen = Pen(color, width)
        batches = pen.markup(*strokes, skew)
        coats.append(Coat(batches, str(number), pen=pen, overprint=dots.overprint))
    return coats


def is_bare(ground: str) -> bool:
    return ground.lower() == "none" or (ground.lower() != "auto" and is_transparent(ground))


def drawn_tiles(dots: Dots, ground: str) -> Bytes | None:
    """A plotter would trace the paper's outline, so under inks it is drawn only on request."""
    return None if dots.inked and ground.lower() == "auto" else _ground_tiles(dots, ground)


def _ground_tiles(dots: Dots, ground: str) -> Bytes | None:
    if is_bare(ground):
        return None
    tiles = dots.ground.copy()
    if ground.lower() != "auto":
        tiles[..., :3] = as_rgb(ground)
    return tiles
