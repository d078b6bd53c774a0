"""How far each group of an illustration may move and still play its part."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from huedot.arrays import Flags, Floats, floats
from huedot.recolor.template import Template

# All were set by eye. Lightness and chroma are CIELAB's.
OUTLINE_LIGHTNESS, OUTLINE_CHROMA = 32.0, 28.0
WHITE_LIGHTNESS, WHITE_CHROMA = 91.0, 9.0
BROAD = 0.2  # of what is drawn; a dark that has more, and is not made of lines, is a shape
LINELIKE = 1.5  # a group's share of the boundaries, over its share of the area
GROUND_CHROMA = 24.0  # even a grey ground may take so much
DEEPEST, PALEST = 9.0, 92.0
SLACK = 8.0
THEME_CHROMA = 22.0  # what a theme may add to a quiet area


@dataclass(frozen=True, eq=False)
class Limits:
    """Accents stay vivid and quiet areas quiet; outlines and whites take no more than a tint."""

    anchored: Flags
    """Which groups are outlines or whites."""
    darkest: Floats
    lightest: Floats
    least_chroma: Floats
    most_chroma: Floats

    @classmethod
    def of(cls, template: Template, lab: Floats, shades: Floats) -> Self:
        """`shades` is (k, 2): the lightness of each group's darkest and of its lightest."""
        lightness, chroma = lab[:, 0], np.hypot(lab[:, 1], lab[:, 2])
        is_ground = np.arange(len(lab)) == template.features.background
        shares = template.areas / max(template.areas[~is_ground].sum(), 1e-9)
        linelike = template.contact.sum(1) / 2 > LINELIKE * shares
        dark = (lightness < OUTLINE_LIGHTNESS) & (chroma < OUTLINE_CHROMA) & ~is_ground
        outline, white = dark & (linelike | (shares < BROAD)), is_white(lab)
        if shares[~(outline | white)].sum() < 0.05:
            outline[:] = False  # a drawing of lines alone has nothing else to colour
        # Shadows and highlights move with their group, and need room.
        darkest = lightness - np.maximum(shades[:, 0] - DEEPEST, 0)
        lightest = lightness + np.maximum(PALEST - shades[:, 1], 0)
        least_chroma, most_chroma = (
            np.minimum(0.6 * chroma, 33),
            np.minimum(2 * chroma + 7, 1.15 * chroma + 16),
        )
        # In a drawing with hardly any colour, the greys have to carry it.
        if shares[(chroma > 15) & ~is_ground].sum() < 0.25 and chroma[is_ground].max() < 15:
            most_chroma += 30
        most_chroma[is_ground] = np.maximum(most_chroma[is_ground], GROUND_CHROMA)
        lightest[outline] = np.maximum(lightness[outline] + 3, 16)
        least_chroma[outline | white] = 0
        most_chroma[outline] = np.maximum(chroma[outline], 13)
        darkest[white] = np.minimum(lightness[white] - 1, np.where(is_ground[white], 95, 97))
        lightest[white] = lightness[white] + 1
        most_chroma[white] = np.maximum(chroma[white], np.where(is_ground[white], 8, 4))
        return cls(outline | white, *map(floats, (darkest, lightest, least_chroma, most_chroma)))

    def for_theme(self) -> Self:
        """The theme may be quieter than the drawing, or louder."""
        louder = self.most_chroma + np.where(self.anchored, 0, THEME_CHROMA)
        return replace(self, least_chroma=0 * self.least_chroma, most_chroma=floats(louder))

    def around(self, lab: Floats, moved: Flags, locked: Flags) -> Self:
        """For groups that are locked to these colours, or that a lock has moved to them."""
        slack = np.where(locked, 0, SLACK)
        return replace(
            self,
            darkest=np.where(moved | locked, lab[:, 0] - slack, self.darkest),
            lightest=np.where(moved | locked, lab[:, 0] + slack, self.lightest),
            most_chroma=np.where(moved, np.maximum(self.most_chroma, 14), self.most_chroma),
        )


def is_white(lab: Floats) -> Flags:
    white: Flags = (lab[:, 0] > WHITE_LIGHTNESS) & (np.hypot(lab[:, 1], lab[:, 2]) < WHITE_CHROMA)
    return white
