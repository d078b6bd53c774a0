"""What the user asks of a colouring (Lin et al. 9), as hard limits and extra factors."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Integral
from typing import TYPE_CHECKING, Self

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, ints, octets
from huedot.bitmap import as_pixels, opaque_colors
from huedot.color.clusters import kmeans
from huedot.color.palettes import as_palette
from huedot.color.spaces import bytes_to_lab, rgb_grid, squared_distances, srgb_to_lab
from huedot.color.spelling import Color, Rgb, as_rgb
from huedot.errors import HuedotError
from huedot.kernels.coloring import GRID
from huedot.recolor.arguments import check_share, check_type, check_whole
from huedot.recolor.legibility import Contrast, Overlay
from huedot.recolor.structure import Structure
from huedot.recolor.template import Template

if TYPE_CHECKING:
    from huedot.recolor.themes.theme import Theme

PAGE_COLORS = 20
PAGE_BANDWIDTH = 9.0
PAGE_WEIGHT = 10.0


@dataclass(frozen=True)
class Constraints:
    """What a colouring must keep to, or lean towards.

    Parameters
    ----------
    locks : mapping of int to colour
        Groups whose colours are fixed. A colour is CSS text, or three levels from 0 to 255.
    palette : iterable of colours, optional
        The only colours that the other groups may take.
    present : sequence of colours, optional
        The colours that `near` refers to, one for each group.
    near : float
        From 0, no pull towards `present`, to 1, barely leaving it.
    match : (height, width, 3 or 4) array of uint8, optional
        Pixels of a page or scene to suit.
    color_vision : bool
        Keep neighbours apart for protanopes, deuteranopes and tritanopes too.
    structure : {"free", "keep"} or Structure
        With "keep", the order of lights and darks, the shading and the outlines stay as they are
        in the `present` colours.
    contrasts : sequence of (text, ground, ratio)
        Groups whose colours must have at least this contrast ratio.
    overlays : sequence of (top, under, lightens)
        Groups that must be lighter, or darker, than the one under them.
    theme : str
        English words whose colours to use, such as "autumn" or "pastel ocean".
    like : sequence of colours, optional
        A colour for each group. Suggestions are then variations on that colouring.

    Raises
    ------
    HuedotError
        When used, if a value has the wrong type or range, or does not fit the template.

    References
    ----------
    Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers", 2013, section 9.
    """

    locks: Mapping[int, Color] = field(default_factory=dict)
    palette: Iterable[Color] | None = None
    present: Sequence[Color] | Bytes | None = None
    near: float = 0.0
    match: Bytes | None = None
    color_vision: bool = False
    structure: str | Structure = "free"
    contrasts: Sequence[Contrast] = ()
    overlays: Sequence[Overlay] = ()
    theme: str = ""
    like: Sequence[Color] | Bytes | None = None

    def check(self, template: Template) -> None:
        check_share("Nearness", self.near)
        check_type("color_vision", self.color_vision, (Integral, np.bool_), "True or False")
        check_type("Locks", self.locks, Mapping, "a mapping from group numbers to colours")
        for group in self.locks:
            check_whole("A locked group's number", group, 0, template.groups - 1)
        _colors("Locks", self.locks.values())
        self.palette_colors  # noqa: B018 - reading it checks it
        check_type("The theme", self.theme, str, "words, such as 'pastel ocean'")
        if self.like is not None and len(self.like_colors) != template.groups:
            raise HuedotError("The colouring to be like must have a colour for every group.")
        if self.near and len(self.present_lab) != template.groups:
            raise HuedotError("Staying near needs the present colour of every group.")
        if not isinstance(self.structure, Structure) and self.structure not in ("free", "keep"):
            raise HuedotError(f"structure must be keep or free, not {self.structure!r}.")
        if self.structure == "keep" and len(self.present_lab) != template.groups:
            raise HuedotError("Keeping the structure needs the present colour of every group.")
        for first, second, _ in (*self.contrasts, *self.overlays):
            for group in (first, second):
                check_whole("A group's number", group, 0, template.groups - 1)

    def kept_structure(self, template: Template) -> Structure | None:
        """As the locks leave it. None if lights and darks are free."""
        if isinstance(self.structure, Structure):
            drawn = self.structure
        elif self.structure == "keep":
            drawn = Structure.of_template(template, self.present_lab)
        else:
            return None
        if self.theme_colors:
            drawn = replace(drawn, limits=drawn.limits.for_theme())
        locked = {group: bytes_to_lab(as_rgb(color)) for group, color in self.locks.items()}
        return drawn.under_locks(template, locked)

    def narrowed(self, template: Template) -> Self:
        """With those of the palette's colours that suit the theme, if it has some to spare."""
        palette, needed = self.palette_colors, len(self.free(template)) + 1
        if not self.theme_colors or len(palette) <= needed:
            return self
        lab = bytes_to_lab(palette)
        suiting = self.theme_colors.suiting(lab, needed)
        if self.structure != "free" or self.contrasts:  # for outlines, whites and text
            suiting[[lab[:, 0].argmin(), lab[:, 0].argmax()]] = True
        return replace(self, palette=palette[suiting])

    def free(self, template: Template) -> Ints:
        return ints([group for group in template.by_size if group not in self.locks])

    def with_locks(self, colorings: Bytes) -> Bytes:
        for group, color in self.locks.items():
            colorings[:, group] = as_rgb(color)
        return colorings

    @cached_property
    def palette_colors(self) -> Bytes:
        """Empty when any colour may be used."""
        if self.palette is None:
            return np.empty((0, 3), np.uint8)
        return as_palette(_colors("The palette", self.palette))

    @cached_property
    def present_lab(self) -> Floats:
        if self.present is None:
            return np.empty((0, 3), np.float32)
        return bytes_to_lab(octets(_colors("The present colours", self.present)).reshape(-1, 3))

    @cached_property
    def like_colors(self) -> Bytes:
        colors = () if self.like is None else self.like
        return octets(_colors("The colouring to be like", colors)).reshape(-1, 3)

    @cached_property
    def theme_colors(self) -> Theme | None:
        if not self.theme.strip():
            return None
        from huedot.recolor.themes.theme import Theme

        return Theme.of(self.theme)

    @property
    def names_colors(self) -> bool:
        """Whether it says which colours are wanted, so that change is no merit in itself."""
        chosen = len(self.palette_colors) or len(self.like_colors)
        return bool(chosen or self.near or self.theme_colors)

    @property
    def wander(self) -> float:
        """Equation 1's sigma, in Lab units."""
        return float(22 * (1.5 / 22) ** self.near)

    def near_table(self, template: Template) -> Floats:
        """For each group: the target's Lab, and the weight on squared distance from it."""
        table = np.zeros((template.groups, 4), np.float32)
        if self.near:
            table[:, :3] = self.present_lab
            table[:, 3] = min(self.near * 10, 1) / (2 * self.wander**2)
        return table

    def match_table(self, template: Template) -> Floats:
        """Section 9.2's WebSim and BgPen factors, for each group, over the RGB cube."""
        if self.match is None:
            return np.zeros((template.groups, GRID**3), np.float32)
        lab = bytes_to_lab(opaque_colors(as_pixels(self.match), 10_000))
        if not len(lab):
            raise HuedotError("The image to match is wholly transparent; choose another.")
        centres, labels = kmeans(lab, PAGE_COLORS, np.random.default_rng(0))
        shares = np.bincount(labels, minlength=len(centres)) / len(lab)
        squared = squared_distances(srgb_to_lab(rgb_grid(GRID)), centres)
        # Heavy tails guide distant colours home; the root lets a page's small accents count.
        similarity = np.log((1 + squared / (6 * PAGE_BANDWIDTH**2)) ** -3 @ shares**0.3)
        table = np.outer(template.areas / 2 + 0.5 / template.groups, similarity * PAGE_WEIGHT)
        body = np.where(squared_distances(centres, centres) < 100, shares, 0).sum(1)
        distance = np.sqrt(squared[:, body.argmax()])
        table[template.by_size[0]] += PAGE_WEIGHT * np.log(np.clip(0.05 * distance, 0.05, 1))
        return floats(table)


def _colors(name: str, colors: Iterable[Color]) -> list[Rgb]:
    complaint = f"{name} must hold colours, each like '#fe4a49' or (254, 74, 73)."
    if isinstance(colors, str):
        raise HuedotError(f"{name} must be a list of colours, not one text.")
    try:
        return [as_rgb(color) for color in colors]
    except TypeError as error:
        raise HuedotError(complaint) from error
