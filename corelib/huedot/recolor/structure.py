"""What makes an illustration read: its steps from light to dark, shading, outlines and whites."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from huedot.arrays import Flags, Floats, floats
from huedot.recolor.limits import Limits
from huedot.recolor.template import Template

STEPS = np.arange(-100, 101, 4.0)
"""The differences in lightness that edges are counted by."""
REACH = 2  # pixels between the two sides of an edge
# These were set by eye. Lightness and chroma are CIELAB's.
SAME_TINT = 9.0  # as `tint_gaps` measures it
SAME_HUE = 27.0  # degrees
SUBTLEST_SHADE, BOLDEST_SHADE = 2.0, 26.0
NEUTRAL_CHROMA = 9.0
REVERSAL = 35.0  # a lock that moves a ground's lightness so far turns day to night
PANEL_STEP, PANEL_CHROMA = 22.0, 20.0


@dataclass(frozen=True, eq=False)
class Structure:
    lab: Floats
    """(k, 3): each group's drawn colour."""
    edges: Floats
    """(k, k, STEPS): the length of the edges at which the first group is so much the lighter."""
    limits: Limits

    @classmethod
    def of(
        cls, template: Template, lab: Floats, shades: Floats, weights: Floats, lightness: Floats
    ) -> Self:
        """From the groups' colours, their (k, 2) least and most lightness, their (h, w, k)
        weights, and the picture's (h, w) lightness."""
        return cls(lab, _count_edges(weights, lightness), Limits.of(template, lab, shades))

    @classmethod
    def of_template(cls, template: Template, lab: Floats) -> Self:
        weights = floats(np.eye(template.groups)[template.labels])
        return cls.of(template, lab, lab[:, [0, 0]], weights, lab[template.labels, 0])

    @property
    def lightness(self) -> Floats:
        return self.lab[:, 0]

    @property
    def tint_gaps(self) -> Floats:
        """(k, k): distances in hue and chroma, with strong chromas drawn together."""
        tints = self.lab[:, 1:] * 60 / (40 + np.hypot(self.lab[:, 1:2], self.lab[:, 2:]))
        return floats(np.linalg.norm(tints[:, None] - tints, axis=2))

    @property
    def shading(self) -> Floats:
        """(k, k): the length of the edges at which one group is a shade of the other."""
        gentle = (abs(STEPS) >= SUBTLEST_SHADE) & (abs(STEPS) <= BOLDEST_SHADE)
        return floats(np.where(self.tint_gaps < SAME_TINT, self.edges[..., gentle].sum(2), 0))

    @property
    def kin(self) -> Flags:
        """(k, k): which groups were drawn in one hue, as a fox's coat and its paler muzzle are."""
        hues = self.lab[:, 1] + 1j * self.lab[:, 2]
        coloured = (abs(hues) > NEUTRAL_CHROMA) & ~self.limits.anchored
        near = abs(np.angle(hues[:, None] * hues.conj(), deg=True)) < SAME_HUE
        kin: Flags = near & np.outer(coloured, coloured)
        return kin

    def families(self, template: Template) -> list[list[int]]:
        """Groups of one hue, which an illustrator would change together. The largest come first."""
        alike = self.kin | (self.shading > 3)
        families: list[list[int]] = []
        for group in template.by_size.tolist():
            joins = (f for f in families if alike[f[0], group] and not self.limits.anchored[f[0]])
            if family := next(joins, None):
                family.append(group)
            else:
                families.append([group])
        return sorted(families, key=lambda family: bool(self.limits.anchored[family[0]]))

    def under_locks(self, template: Template, locked: Mapping[int, Floats]) -> Self:
        """With the locked Lab colours drawn in. A ground turned dark takes its panels along, and
        the lines and text that lie on them turn light; and likewise the other way round."""
        lab = self.lab.copy()
        for group, color in locked.items():
            lab[group] = color
        free = np.array([group not in locked for group in range(len(lab))])
        for ground in locked:
            moved = abs(lab[ground, 0] - self.lightness[ground])
            if moved > REVERSAL and template.areas[ground] > 0.25 * template.areas.max():
                turned = self._turned_by(ground, lab[ground, 0], template) & free
                lab[turned, 0] = _mirrored(
                    self.lightness[turned], self.lightness[ground], lab[ground, 0]
                )
        shifts = lab[:, 0] - self.lightness
        moved_far = abs(shifts) > PANEL_STEP / 2
        edges = self.edges.copy()
        for first, second in np.argwhere(moved_far[:, None] | moved_far):
            step = abs(STEPS - (lab[first, 0] - lab[second, 0])).argmin()
            edges[first, second] = np.eye(len(STEPS))[step] * self.edges[first, second].sum()
        return replace(self, lab=lab, edges=edges, limits=self.limits.around(lab, moved_far, ~free))

    def _turned_by(self, ground: int, now: float, template: Template) -> Flags:
        steps = abs(self.lightness - self.lightness[ground])
        pale = np.hypot(self.lab[:, 1], self.lab[:, 2]) < PANEL_CHROMA
        grounds = np.arange(len(steps)) == ground
        for _ in range(2):  # a panel may lie on a panel
            touching = template.exposure[:, grounds].sum(1) > 0.1
            grounds |= (steps < PANEL_STEP) & pale & touching
        lost = abs(self.lightness - now) < 0.8 * steps
        turned: Flags = grounds | (lost & (template.exposure[:, grounds].sum(1) > 0.3))
        return turned


def _mirrored(lightness: Floats, was: float, now: float) -> Floats:
    """The ground goes from `was` to `now`, and the far end of the range to the other end."""
    far_was, far_now = (5, 95) if was > now else (95, 5)
    # The power widens small steps, which are harder to see in the dark.
    shares = abs((lightness - was) / (far_was - was)) ** 0.8
    return floats((now + shares * (far_now - now)).clip(2, 98))


def _count_edges(weights: Floats, lightness: Floats) -> Floats:
    count = weights.shape[2]
    labels = weights.argmax(2)
    counts = np.zeros(count * count * len(STEPS))
    for down, across in ((REACH, 0), (0, REACH)):
        height, width = max(labels.shape[0] - down, 0), max(labels.shape[1] - across, 0)
        y, x = np.nonzero(labels[:height, :width] != labels[down:, across:])
        here, there = (y, x), (y + down, x + across)
        first, second = labels[here], labels[there]
        # A thin line only tints its pixels, so its step is as many times greater than it looks.
        change = weights[here] - weights[there]
        purity = (change[np.arange(len(y)), first] - change[np.arange(len(y)), second]) / 2
        clear = purity > 0.4
        steps = (lightness[here] - lightness[there])[clear] / purity[clear]
        bins = np.rint(np.interp(steps, STEPS, np.arange(len(STEPS)))).astype(int)
        cells = (first[clear] * count + second[clear]) * len(STEPS) + bins
        counts += np.bincount(cells, minlength=len(counts))
    edges = counts.reshape(count, count, -1)
    return floats(edges + edges.transpose(1, 0, 2)[..., ::-1])
