"""Which of a palette's colours goes where, learned from drawings.

The model is linear in products of a group's role and its colour's traits. No trait tells light
from dark, or one hue from another: drawings lie on white pages and have blue skies, and neither
holds for patterns. What is left does hold, such as that grounds are calm and accents vivid.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Self

import numpy as np
from sklearn.linear_model import LogisticRegression

from huedot.arrays import Bytes, Floats, Ints, floats, ints
from huedot.color.spaces import bytes_to_lab, with_chroma
from huedot.recolor.roles import GROUP_SCALINGS, PAIR_SCALINGS, roles
from huedot.recolor.taste import PLAIN_GROUND
from huedot.recolor.template import Template
from huedot.recolor.training.examples import Example

GROUP_ROLES = (
    "root_area",
    "log_area",
    "is_background",
    "share_of_rim",
    "boundary",
    "log_thinness",
    "on_background",
    "segment_size",
    "compactness",
)
SHUFFLES_AN_EXAMPLE = 12
RIDGE = 0.3  # strong, as the model is used on other kinds of picture than it learns from
DECISIVENESS = 2.5  # the deviation of log odds among a palette's arrangements, when one is drawn
# Set by hand. In Lin et al.'s study, grounds of lightness 45 to 85 won the fewest votes.
MIDDLING, MIDDLING_SPREAD, MIDDLING_COST = 62, 17, 2.5


@dataclass(frozen=True)
class Arranger:
    weights: Floats

    @classmethod
    def fit(cls, examples: Sequence[Example], rng: np.random.Generator) -> Self:
        """Each drawing's own arrangement should beat shuffles of it."""
        leads = []
        for example in examples:
            orders = _orders(example.template.groups)
            shuffles = rng.integers(1, len(orders), SHUFFLES_AN_EXAMPLE)
            rows = _features(example.template, example.colorings, orders[np.r_[0, shuffles]])[0]
            leads.append(rows[0] - rows[1:])
        lead = np.concatenate(leads)
        signs = np.resize([1, -1], len(lead))
        regression = LogisticRegression(alpha=2 * RIDGE * len(lead), fit_intercept=False)
        return cls(floats(regression.fit(lead * signs[:, None], signs).coef_[0]))

    def merits(self, template: Template, palettes: Bytes) -> Floats:
        """(palettes, arrangements), with the given arrangement first."""
        return floats(_features(template, palettes, _orders(template.groups)) @ self.weights)

    def arranged(self, template: Template, palettes: Bytes, rng: np.random.Generator) -> Bytes:
        """A likely colouring from each palette."""
        merits = self.merits(template, palettes)
        log_odds = DECISIVENESS * merits / merits.std(1).mean()
        log_odds -= _ground_costs(template, palettes)
        drawn = (log_odds + rng.gumbel(size=merits.shape)).argmax(1)
        return np.take_along_axis(palettes, _orders(template.groups)[drawn][..., None], 1)


def _ground_costs(template: Template, palettes: Bytes) -> Floats:
    """(palettes, arrangements). Drawings cannot teach this, as their pages are all white."""
    ground = template.features.background
    lightness = bytes_to_lab(palettes)[:, _orders(template.groups)[:, ground], 0]
    middling = np.exp(-(((lightness - MIDDLING) / MIDDLING_SPREAD) ** 2) / 2)
    return floats(MIDDLING_COST * middling * min(template.areas[ground] / PLAIN_GROUND, 1))


def _orders(groups: int) -> Ints:
    return ints(list(permutations(range(groups))))


def _features(template: Template, palettes: Bytes, orders: Ints) -> Floats:
    """(palettes, orders, features)."""
    group_roles, pair_roles = _roles(template)
    alone, together = _traits(palettes)
    first, second = template.pairs.T
    products = (
        group_roles.T @ alone[:, orders],
        pair_roles.T @ together[:, orders[:, first], orders[:, second]] / 2,
    )
    return floats(np.dstack([part.reshape(len(palettes), len(orders), -1) for part in products]))


def _roles(template: Template) -> tuple[Floats, Floats]:
    role = roles(template)
    group = dict(zip(GROUP_SCALINGS, role.groups.T, strict=False))
    pair = dict(zip(PAIR_SCALINGS, role.pairs[:, 2 * len(group) :].T, strict=False))
    pair_roles = [
        *(pair[name] for name in ("root_contact", "first_exposure", "second_exposure")),
        *(group[n][template.pairs].sum(1) for n in ("is_background", "root_area", "log_thinness")),
        group["root_area"][template.pairs].prod(1),
    ]
    return np.stack([group[name] for name in GROUP_ROLES], 1), np.stack(pair_roles, 1)


def _traits(palettes: Bytes) -> tuple[Floats, Floats]:
    """Of each colour, and of each two. Round divisors bring each near a deviation of 1."""
    tones = with_chroma(bytes_to_lab(palettes))
    lightness, chroma = (tones[..., 0] - 60) / 25, (tones[..., 3] - 30) / 20
    steps = abs(tones[:, :, None] - tones[:, None])
    distance, lightness_step = np.linalg.norm(steps[..., :3], axis=3), steps[..., 0] / 25
    alone = [lightness**2, chroma, chroma**2 / 2, distance.mean(2) / 20, 2 * lightness_step.mean(2)]
    together = [
        distance / 30,
        3 * np.exp(-distance / 20),
        lightness_step,
        2 * np.exp(-2 * lightness_step),
        steps[..., 3] / 20,
        np.linalg.norm(steps[..., 1:3], axis=3) / 30,
    ]
    return np.stack(alone, -1), np.stack(together, -1)
