"""The parts from which the open style's examples are made."""

import numpy as np

from huedot import Template
from huedot.color.color_map import ColorMap
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.training.examples import Example
from recipes.arrangement import Arranger
from recipes.colorways import APART, colorways
from recipes.details import details

PALETTE = np.uint8([(240, 235, 225), (20, 60, 130), (230, 150, 20), (0, 140, 120)])
LABELS = np.zeros((60, 60), int)
LABELS[10:50, 14:22], LABELS[10:50, 27:33], LABELS[10:50, 38:42] = 1, 2, 3


def test_a_detail_has_the_drawings_own_paints_and_no_blend():
    rgba = np.dstack([PALETTE[LABELS], np.full(LABELS.shape, 255, np.uint8)])
    rgba[10:50, 13, :3] = (115, 147, 172)  # a soft edge, nearest to the teal
    found = list(details(ColorMap(rgba, PALETTE), 3, np.random.default_rng(0)))
    assert found
    for detail in found:
        assert set(map(bytes, detail.colorings[0])) <= set(map(bytes, PALETTE))
        assert not detail.template.contact[1:, 1:].any()


def test_colorways_fill_a_short_palette_with_distinct_colours():
    lab = bytes_to_lab(colorways([PALETTE[1:]], 5, 30, np.random.default_rng(0)))
    gaps = np.linalg.norm(lab[:, :, None] - lab[:, None], axis=3)
    assert lab.shape == (30, 5, 3)
    assert (np.sort(gaps, axis=2)[..., 1] >= APART).all()


def test_a_calm_ground_learned_from_white_pages_carries_over_to_black():
    rng, template = np.random.default_rng(0), Template.from_labels(LABELS)
    drawings = [
        Example(template, np.uint8([[PALETTE[0], *rng.permutation(PALETTE[1:])]]))
        for _ in range(30)
    ]
    palettes = np.uint8([[*PALETTE[1:], (25, 25, 28)]] * 50)
    arranged = Arranger.fit(drawings, rng).arranged(template, palettes, rng)
    assert (arranged[:, 0] == (25, 25, 28)).all(1).mean() > 0.6
