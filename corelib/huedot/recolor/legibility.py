"""What must stay readable in any colouring: text, and translucent highlights and shadows."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from huedot.arrays import Bytes, Ints
from huedot.color.contrast import contrast_ratio
from huedot.color.spaces import bytes_to_lab
from huedot.color.tints import tints_and_shades


class Contrast(NamedTuple):
    """Text of one group that lies on another."""

    text: int
    ground: int
    ratio: float
    """The least contrast ratio between the two groups' colours, as WCAG defines it."""


class Overlay(NamedTuple):
    """A translucent group that lightens or darkens the one under it."""

    top: int
    under: int
    lightens: bool


def holds(contrasts: Iterable[Contrast], colors: Bytes) -> bool:
    return all(contrast_ratio(colors[c.text], colors[c.ground]) >= c.ratio for c in contrasts)


def mended(contrasts: Iterable[Contrast], colorings: Bytes, free: Ints) -> Bytes:
    """Under text that cannot change, a failing ground becomes its nearest tint that holds."""
    colorings = colorings.copy()
    for text, ground, ratio in contrasts:
        if text in free or ground not in free:
            continue
        failing = contrast_ratio(colorings[:, text], colorings[:, ground]) < ratio
        for number in np.flatnonzero(failing):
            colors = colorings[number]
            choices = tints_and_shades(colors[ground])
            choices = choices[contrast_ratio(colors[text], choices) >= ratio]
            if len(choices):
                steps = bytes_to_lab(choices)[:, 0] - bytes_to_lab(colors[ground])[0]
                colors[ground] = choices[abs(steps).argmin()]
    return colorings
