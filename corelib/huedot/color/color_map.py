"""Where each of a drawing's colours shows, read from one rendering in its own colours."""

from functools import cached_property

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, ints
from huedot.bitmap import on_paper
from huedot.color.clusters import nearest
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import WHITE, Rgb

BARE = -1
"""The label where nothing is drawn."""


class ColorMap:
    def __init__(self, rgba: Bytes, colors: Bytes, paper: Rgb = WHITE) -> None:
        """`colors` are the (n, 3) distinct paints of the drawing that `rgba` shows."""
        self.rgba, self.colors, self.paper = rgba, colors, paper

    @cached_property
    def lab(self) -> Floats:
        """(h, w, 3): the picture as it is seen on its paper."""
        return bytes_to_lab(on_paper(self.rgba, self.paper))

    @cached_property
    def labels(self) -> Ints:
        """(h, w): each pixel's nearest colour, or BARE. Soft edges may take a third colour."""
        closest = nearest(floats(self.rgba[..., :3].reshape(-1, 3)), floats(self.colors))
        return ints(np.where(self.rgba[..., 3] > 127, closest.reshape(self.rgba.shape[:2]), BARE))

    @cached_property
    def areas(self) -> Floats:
        """Each colour's share of what is drawn."""
        drawn = self.labels[self.labels != BARE]
        return floats(np.bincount(drawn, minlength=len(self.colors)) / max(len(drawn), 1))
