"""Show a drawing at another size, on another ground, or in company."""

from dataclasses import replace

import numpy as np

from recipes.recognition.pages import SIDE, Page
from recipes.recognition.samples import Sample


def staged(sample: Sample, company: list[Sample], rng: np.random.Generator) -> Sample:
    """The company stands behind it or beside it."""
    page = Page(rng, bare_share=0.7)
    skin = [False] * len(page.colors)
    for each in (*company, sample):
        size = SIDE * rng.uniform(0.35, 0.7 if company else 1)
        turn = rng.normal(0, 40) if rng.random() < 0.15 else 0
        page.put(page.motif(each.seen, size, turn), *rng.uniform(size / 2, SIDE - size / 2, 2))
        skin.extend(each.skin)
    return replace(sample, seen=page.seen(), skin=np.array(skin))
