"""A judge of colourings: boosted trees on summary features.

It learns from the same patterns and kinds of negative example as the model, so it is only a floor.
"""

from collections.abc import Sequence

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from huedot.arrays import Bytes, Floats, floats, octets
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, with_chroma
from huedot.recolor.template import Template
from recipes.datasets import Pattern


def negative_examples(colorings: Bytes, rng: np.random.Generator) -> dict[str, Bytes]:
    orders = rng.random(colorings.shape[:2]).argsort(1)
    return {
        "permuted": np.take_along_axis(colorings, orders[..., None], 1),
        "perturbed": lab_to_bytes(bytes_to_lab(colorings) + rng.normal(0, 15, colorings.shape)),
        "random": octets(rng.integers(256, size=colorings.shape)),
    }


def _summary(template: Template, colorings: Bytes) -> Floats:
    tones = with_chroma(bytes_to_lab(colorings))
    steps = abs(tones[:, :, None] - tones[:, None])
    gaps = np.stack([np.linalg.norm(steps[..., :3], axis=3), steps[..., 0], steps[..., 3]], axis=1)
    return floats(
        np.c_[
            tones[:, template.by_size[0]],
            template.areas @ tones,
            (gaps * template.contact).sum((2, 3)) / 2,
            tones.mean(1),
            tones.std(1),
            tones.min(1),
            tones.max(1),
        ]
    )


class Judge:
    def __init__(self, patterns: Sequence[Pattern]) -> None:
        rng = np.random.default_rng(0)
        rows, by_artist = [], []
        for pattern in patterns:
            real = pattern.colorings[:20]
            rows.append(
                _summary(
                    pattern.template, np.concatenate([real, *negative_examples(real, rng).values()])
                )
            )
            by_artist += [True] * len(real) + [False] * (3 * len(real))
        self._trees = HistGradientBoostingClassifier(max_depth=4, random_state=0).fit(
            np.concatenate(rows), by_artist
        )

    def rate(self, template: Template, colorings: Bytes) -> float:
        """The mean chance that an artist made them."""
        return float(self._trees.predict_proba(_summary(template, colorings))[:, 1].mean())
