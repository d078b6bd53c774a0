"""How much each pair of clusters looks like shades of one thing."""

import numpy as np

from huedot.arrays import Flags, Floats, floats
from huedot.color.merging.by_likeness import border_penalties, text_penalties
from huedot.color.merging.shade_clusters import ShadeClusters
from huedot.color.shades import shade_space
from huedot.color.spaces import bytes_to_lab, squared_distances, srgb_to_oklab

# All set by eye on flat illustrations, emoji and shaded clip art. Gaps of hue and of saturation
# are in the units of `shade_space`, in which 11 is about 22 degrees between strong colours.
SHADE_HUE, SHADE_SATURATION, SHADE_STEP = 11.5, 11.0, 20.0  # from a body to its shadow
BODY_RANGE = 36.0  # of lightness, from a body's deepest shadow to its highlight
LEEWAY = 1.5  # on those, for gradients, for skin, and for a highlight within a black mass
TOUCHES, ENCLOSES = 0.08, 0.7  # shares of a cluster's border
ON_SKIN, SKIN_SHADE_AREA = 0.6, 0.2  # of a shade's border, and of the skin's area
MASS = 0.6  # the share of an area that is away from its edges; an outline's is less
INK_LIGHTNESS, INK_CHROMA, WHITE_LIGHTNESS, WHITE_CHROMA, TINT_CHROMA = 25, 15, 95, 5, 9
SATURATION_WEIGHT, LIGHTNESS_WEIGHT = 0.7, 0.3  # in a merger's cost, beside hue's 1
APART_PENALTY, NEUTRAL_PENALTY, SKIN_COST = 3.0, 10.0, 1e7
FLAT_LIGHTNESS_WEIGHT = 2.0  # without shades, the lights and darks must carry the picture


class Kinship:
    def __init__(self, clusters: ShadeClusters) -> None:
        self._clusters, usage = clusters, clusters.usage
        colors = clusters.mean(floats(usage.colors))
        self._lab = lab = bytes_to_lab(colors)
        self._lightness, self._chroma = lab[:, 0], np.hypot(lab[:, 1], lab[:, 2])
        self._steps = _differences(self._lightness)

        saturation = np.linalg.norm(shade_space(colors)[:, 1:], axis=1)
        _, green_red, blue_yellow = srgb_to_oklab(colors / 255).T
        chord = 2 * np.sin(_differences(np.arctan2(blue_yellow, green_red)) / 2)
        self._hue_gaps = chord * np.sqrt(np.outer(saturation, saturation))
        self._saturation_gaps = _differences(saturation)

        exposure, self._touch = clusters.exposure(), clusters.touch()
        is_mass = clusters.total(usage.inner_areas) > MASS * clusters.areas
        inside = (exposure > ENCLOSES) & is_mass & (clusters.areas[:, None] < clusters.areas)
        self._inset = inside | inside.T
        self._skin = clusters.mostly(usage.skin)
        # Recognition may miss the small shadow of a nose or an ear.
        on_skin = (exposure > ON_SKIN) & self._skin & (self._chroma[:, None] > TINT_CHROMA)
        on_skin &= clusters.areas[:, None] < SKIN_SHADE_AREA * clusters.areas
        self._skin_shade = on_skin | on_skin.T

    def is_one_body(self) -> Flags:
        clusters = self._clusters
        both_skin = np.outer(self._skin, self._skin)
        leeway = np.where(clusters.blended | both_skin, LEEWAY, 1)
        ink = self._is_ink()
        highlight = self._inset & (ink[:, None] | ink)
        highlight_leeway = np.where(highlight, LEEWAY, leeway)
        text = clusters.mostly(clusters.usage.text)
        one: Flags = (
            ((self._touch > TOUCHES) | clusters.blended)
            & (self._hue_gaps < SHADE_HUE * leeway)
            & (self._saturation_gaps < SHADE_SATURATION * highlight_leeway)
            & (self._steps < SHADE_STEP * highlight_leeway)
            & (self._ranges() < BODY_RANGE * leeway)
            & ((self._skin[:, None] == self._skin) | self._skin_shade)
            & (text[:, None] == text)
            & ~self._neutral_with_colour()
        )
        return one

    def costs(self) -> Floats:
        """Of merging each pair, if each keeps its own lightness as a shade."""
        clusters = self._clusters
        squared = (
            self._hue_gaps**2
            + (SATURATION_WEIGHT * self._saturation_gaps) ** 2
            + (LIGHTNESS_WEIGHT * self._steps) ** 2
        )
        closeness = np.where(clusters.blended, 1, np.sqrt(self._touch))
        costs = squared * clusters.sizes() * (APART_PENALTY - (APART_PENALTY - 1) * closeness)
        costs *= np.where(self._neutral_with_colour(), NEUTRAL_PENALTY, 1)
        return self._penalised(costs)

    def flat_costs(self) -> Floats:
        """Of merging each pair, if they may become one flat colour."""
        points = floats(self._lab * [FLAT_LIGHTNESS_WEIGHT, 1, 1])
        costs = squared_distances(points, points) * self._clusters.sizes()
        return self._penalised(costs * border_penalties(self._clusters))

    def _penalised(self, costs: Floats) -> Floats:
        """For mixing text or skin with anything else."""
        costs = costs * text_penalties(self._clusters)
        return floats(np.where(self._skin[:, None] == self._skin, costs, costs + SKIN_COST))

    def _ranges(self) -> Floats:
        """Of lightness, in each pair together."""
        clusters = self._clusters
        lightness = bytes_to_lab(clusters.usage.colors)[:, 0]
        darkest, lightest = self._lightness.copy(), self._lightness.copy()
        np.minimum.at(darkest, clusters.labels, lightness)
        np.maximum.at(lightest, clusters.labels, lightness)
        return floats(np.maximum.outer(lightest, lightest) - np.minimum.outer(darkest, darkest))

    def _is_ink(self) -> Flags:
        return (self._lightness < INK_LIGHTNESS) & (self._chroma < INK_CHROMA)

    def _neutral_with_colour(self) -> Flags:
        """An outline or an eye's white, and a coloured fill. Black hair may have highlights."""
        white = (self._lightness > WHITE_LIGHTNESS) & (self._chroma < WHITE_CHROMA)
        pairs: Flags = np.outer(self._is_ink(), self._chroma >= INK_CHROMA) & ~self._inset
        pairs |= np.outer(white, self._chroma >= TINT_CHROMA)
        return pairs | pairs.T


def _differences(values: Floats) -> Floats:
    return floats(abs(values[:, None] - values))
