"""Dots of a given width, or of a range of widths: as many as the tone needs."""

import math
from dataclasses import replace

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Flags, Floats, floats, octets
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import as_rgb
from huedot.errors import HuedotError, notify, remark
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.cover import cover_of
from huedot.pointillism.dots import Dots
from huedot.pointillism.gaps import ROUNDING, packed
from huedot.pointillism.ink.budget import lightened
from huedot.pointillism.ink.inking import inked
from huedot.pointillism.ink.plates import Plates
from huedot.pointillism.ink.plating import APART_COVER, MOST_COVER
from huedot.pointillism.ink.voronoi import relaxed_screens
from huedot.pointillism.outline import Outline, within_edges
from huedot.pointillism.technique import Technique

# The share of the darks that dots fill, with their gaps. Those that can shrink pack closer.
# Measured: past 0.78, dots of one size jam, and so many are left out that the darks get lighter.
EVEN_PACKING, RANGE_PACKING = 0.76, 0.83
GROWTH_POWER = 1.6  # over 1, so that the middle tones keep fine dots, and so their detail
NARROWEST = 1e-6  # of the picture's side; places are not held much finer
TINY = 1e-12
NOTABLE_LOSS = 0.15  # of the dots


def ink_sized(
    canvas: Canvas,
    plates: Plates,
    pixels: Bytes,
    technique: Technique,
    rng: np.random.Generator,
    rough: bool = False,
) -> Dots:
    """In the units of the picture's size, where widths and gaps are exact."""
    size = technique.size_of(pixels)
    check_widths(size, technique)
    cell = np.divide(size, canvas.size)
    widths, layers = widths_and_layers(plates, technique)
    areas = np.pi / 4 * widths**2 / cell.prod()
    density = floats(layers / areas)
    needed = density.sum(0)
    allowed, count = _within_ceiling(needed, canvas, technique)
    density = _shared_out(allowed, density, floats(cover_of(layers) / areas))
    spots, screen = relaxed_screens(density, count, rng, rough)
    radius = floats(widths.reshape(len(widths), -1)[screen, canvas.cells(*spots.T)] / 2)
    spots, radius, kept = _fitted(floats(spots * cell), radius, pixels, technique)
    plates = replace(plates, screens=density * areas)
    dots = inked(floats(spots / cell), radius, screen[kept], canvas, plates, technique)
    return replace(dots, x=floats(dots.x * cell[0]), y=floats(dots.y * cell[1]), size=size)


def check_widths(size: tuple[float, float], technique: Technique) -> None:
    least, most = technique.dot_widths
    if least < NARROWEST * max(size):
        raise HuedotError("That dot size is too small to see on this picture; make it larger.")
    span = most * math.sqrt(technique.aspect or 1) + _spare(technique)
    if span > (min(size) if _is_for_tool(technique) else max(size) / NARROWEST):
        cause = "That gap" if (technique.gap or 0) > most else "A dot of that size"
        raise HuedotError(f"{cause} does not fit on the picture; make it smaller.")


def _is_for_tool(technique: Technique) -> bool:
    """A pen or a cutter follows no clip, so its dots must lie wholly on the picture."""
    least, most = technique.dot_widths
    return bool(technique.pen or technique.gap or least < most)


def _shared_out(allowed: Floats, full: Floats, apart: Floats) -> Floats:
    """Each screen's part of a cell's dots. `apart` is what it would need if none overlapped.

    A solid has dots to spare, so thinning all alike would give the darks its colour.
    """
    kept = allowed / np.maximum(full.sum(0), TINY)
    claims = kept * full + (1 - kept) * apart
    return floats(allowed * claims / np.maximum(claims.sum(0), TINY))


def widths_and_layers(plates: Plates, technique: Technique) -> tuple[Floats, Floats]:
    """For each screen and cell: the width of its dots, and their total area over its own."""
    least, most = technique.dot_widths
    cover = cover_of(plates.screens) if technique.overlap else plates.screens / APART_COVER
    tone = np.minimum(cover / MOST_COVER, 1) if len(plates.inks) == 1 else cover
    widths = floats(least + (most - least) * tone**GROWTH_POWER)
    if technique.overlap:
        return widths, plates.screens
    packing = EVEN_PACKING if least == most else RANGE_PACKING
    stretch, spare = math.sqrt(technique.aspect or 1), _spare(technique)
    fullest = packing * (widths / (widths * stretch + spare)) ** 2
    darkest = packing * (most / (most * stretch + spare)) ** 2
    return widths, floats(np.minimum(tone * darkest, fullest))


def _spare(technique: Technique) -> float:
    """The paper to keep between two dots."""
    return (technique.gap or 0) + ROUNDING * technique.dot_widths[1]


def _within_ceiling(density: Floats, canvas: Canvas, technique: Technique) -> tuple[Floats, int]:
    needed = float(density.sum(dtype=float))
    if technique.dots is None or needed < technique.dots + 0.5:
        if needed > limits.DOTS:
            raise HuedotError(
                f"That dot size needs more than {limits.DOTS:,} dots; make it larger."
            )
        return density, max(round(needed), 1)
    remark(
        f"The picture was lightened to fit {technique.dots:,} dots; "
        f"its full tone needs {needed:,.0f} of that size."
    )
    paper = bytes_to_lab(octets(as_rgb(technique.paper)))[0]
    tone = floats(abs(canvas.lab[..., 0] - paper) / 100 * canvas.alpha)
    return lightened(density, tone, technique.dots), technique.dots


def _fitted(
    spots: Floats, radius: Floats, pixels: Bytes, technique: Technique
) -> tuple[Floats, Floats, Flags]:
    """Inside the picture, and apart if they must be; and which of them there was room for."""
    size = technique.size_of(pixels)
    stretch = math.sqrt(technique.aspect or 1)
    border = _spare(technique) / 2
    reach = floats(radius * stretch + border)
    outline = Outline.of(pixels, size) if _is_for_tool(technique) else None
    spots = within_edges(spots, reach, size)
    if outline:
        spots = outline.drawn_in(spots, reach)
    kept = np.ones(len(spots), bool)
    if not technique.overlap:
        least = technique.dot_widths[0] / 2
        spots, room, kept = packed(spots, reach, least * stretch + border, size, outline)
        radius = floats(np.clip((room - border) / stretch, least, radius))
        reach = room
    if outline:
        kept &= outline.holds(spots, reach)
        if not kept.any():
            raise HuedotError("No part of the picture is as wide as a dot; make the dots smaller.")
        if kept.mean() < 1 - NOTABLE_LOSS:
            notify("Parts of the picture are too thin to hold whole dots, and were left bare.")
    return spots[kept], radius[kept], kept
