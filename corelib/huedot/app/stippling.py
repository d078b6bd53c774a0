"""The Stipple job: a document or a bitmap, and options, to a document of dots."""

import math
import os
from dataclasses import dataclass, replace

import numpy as np

from huedot import limits
from huedot.app.dot_files import coats_of, to_png, to_svg
from huedot.app.options import StippleOptions
from huedot.app.sources import Source, packed, png_size
from huedot.arrays import Bytes
from huedot.bitmap import Bitmap, check_total
from huedot.color.palettes import read_palette
from huedot.errors import HuedotError, check_range
from huedot.pointillism.dots import Dots
from huedot.pointillism.stippling import stipple
from huedot.pointillism.style import PainterStyle
from huedot.svg.document import Document
from huedot.svg.dotmarkup import wants_ellipses
from huedot.svg.geometry import Box, length
from huedot.svg.images import find_images
from huedot.svg.layers import LayerWriter, unskewed

PIXELS_A_DOT = 5  # decoding more would change nothing
WHOLE = Box(0, 0, 1, 1)


@dataclass(frozen=True)
class Stippled:
    data: bytes
    dots: int
    images: int


def stipple_source(
    source: Source, options: StippleOptions, suffix: str = ".svg", width: int | None = None
) -> Stippled:
    check_range("The number of dots", options.dots, 1, limits.DOTS)
    # Read once, for all of a document's images.
    inks = (
        read_palette(options.inks) if isinstance(options.inks, str | os.PathLike) else options.inks
    )
    options = replace(options, style=PainterStyle.load(options.style), inks=inks)
    if isinstance(source, Document):
        result = _stipple_document(source, options)
        if suffix == ".png":
            from huedot.app.previews import document_png

            return Stippled(
                document_png(Document(result.data, source.name), width), result.dots, result.images
            )
        return Stippled(packed(result.data, suffix), result.dots, result.images)
    if options.select:
        raise HuedotError(f"{source.name} is a bitmap, with no objects to select; leave that out.")
    if suffix == ".png":
        png_size(source.size, width)
    dots = _paint(source, WHOLE, source.size, options.dots, options)
    if suffix == ".png":
        return Stippled(to_png(dots, width, ground=options.ground), len(dots), 1)
    return Stippled(
        packed(to_svg(dots, shapes=options.shapes, ground=options.ground), suffix), len(dots), 1
    )


def _stipple_document(document: Document, options: StippleOptions) -> Stippled:
    images = find_images(document, document.select(options.select))
    check_total((image.bitmap for image in images), document.name)
    # By side and not by area, so that a small image still gets enough dots to be read.
    sides = np.cumsum([0, *(math.sqrt(math.prod(image.size)) for image in images)])
    counts = np.maximum(np.diff(np.rint(sides / sides[-1] * options.dots)), 1)
    paintings, total = [], 0
    for image, count in zip(images, counts, strict=True):
        paintings.append(_paint(image.bitmap, image.crop, image.size, int(count), options))
        total += len(paintings[-1])
        if total > limits.DOTS:
            raise HuedotError(f"That dot size needs over {limits.DOTS:,} dots; make it larger.")
    writer = LayerWriter(document)
    for image, dots in zip(images, paintings, strict=True):
        geometry = unskewed(dots.geometry, image)
        coats = coats_of(dots, geometry, wants_ellipses(options.shapes, total), options.ground)
        writer.replace(image, coats, dots.opacity)
    return Stippled(writer.to_bytes(), total, len(images))


def _paint(
    bitmap: Bitmap, crop: Box, size: tuple[float, float], count: int, options: StippleOptions
) -> Dots:
    dot_size = _dot_size(options.dot_size)
    expected = math.prod(size) / dot_size / dot_size * 3 if dot_size else count
    enough = PIXELS_A_DOT * min(max(expected, 20_000), limits.DOTS) / (crop.width * crop.height)
    return stipple(
        _cropped(bitmap.pixels(enough), crop),
        count,
        options.seed,
        style=options.style,
        size=size,
        dot_size=dot_size,
        aspect=options.aspect,
        fidelity=options.fidelity,
        division=options.division,
        halo=options.halo,
        detail=options.detail,
        inks=options.inks,
        paper="white" if options.ground.lower() in ("auto", "none") else options.ground,
        overlap=not options.no_overlap,
    )


def _dot_size(size: str | float | None) -> float | None:
    """In CSS pixels."""
    pixels = length(size.replace(",", ".")) if isinstance(size, str) else size
    if size is not None and not (pixels and pixels > 0):
        raise HuedotError(f"{size!r} is not a dot size; write one like 0.8mm or 4px.")
    return pixels


def _cropped(pixels: Bytes, crop: Box) -> Bytes:
    if crop.width * crop.height > 0.9999:
        return pixels
    from PIL import Image

    height, width = pixels.shape[:2]
    left, top = max(crop.x * width, 0), max(crop.y * height, 0)
    right, bottom = min(left + crop.width * width, width), min(top + crop.height * height, height)
    size = math.ceil(right - left), math.ceil(bottom - top)
    return np.asarray(Image.fromarray(pixels).resize(size, box=(left, top, right, bottom)))
