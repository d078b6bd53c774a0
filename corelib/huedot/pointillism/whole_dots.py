"""Ending a picture in whole touches, where its edge would cut them."""

import math
from dataclasses import replace

import numpy as np

from huedot.arrays import Bytes, Floats
from huedot.pointillism.dots import Dots

SLACK = 0.05  # of a dot's length: room for the rounding of its angle and place
GROUND_INSET = 1.0  # how far the ground ends within the outermost dots, in their reaches


def drawn_in(dots: Dots, has_paper: bool) -> Dots:
    """The picture shrinks, by about a dot, until all of them fit; so none is lost or crowded.

    An underpainting then ends beneath the dots, but paper is the whole page's.
    """
    if not len(dots):
        return dots
    width, height = dots.size
    wide, tall = _reach(dots, dots.angle), _reach(dots, dots.angle + np.pi / 2)
    x, across = _within(dots.x, wide, width)
    y, down = _within(dots.y, tall, height)
    scale = min(across, down)
    ground = dots.ground
    if not has_paper:
        sides = (1 - across) / 2 + GROUND_INSET * float(np.median(wide)) / width
        ends = (1 - down) / 2 + GROUND_INSET * float(np.median(tall)) / height
        ground = _inset(ground, sides, ends)
    return replace(dots, x=x, y=y, rx=dots.rx * scale, ry=dots.ry * scale, ground=ground)


def _reach(dots: Dots, angle: Floats) -> Floats:
    """Of each dot from its centre, in the direction that is at `angle` to its rx axis."""
    along, across = abs(dots.rx * np.cos(angle)), abs(dots.ry * np.sin(angle))
    reach: Floats = along + across if dots.bricks else np.hypot(along, across)
    return reach + SLACK * dots.rx


def _within(places: Floats, reach: Floats, side: float) -> tuple[Floats, float]:
    """Places drawn towards the middle, and the scale of that."""
    middle = side / 2
    scale = min(middle / float((abs(places - middle) + reach).max()), 1)
    return middle + (places - middle) * scale, scale


def _inset(tiles: Bytes, sides: float, ends: float) -> Bytes:
    """Without a border of these shares of its width and height."""
    height, width = tiles.shape[:2]
    left, top = math.ceil(sides * width), math.ceil(ends * height)
    inner = np.s_[top : height - top, left : width - left]
    inset = np.zeros_like(tiles)
    inset[inner] = tiles[inner]
    return inset
