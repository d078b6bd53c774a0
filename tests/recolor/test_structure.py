"""A kept structure, text and overlays, on a label map of a face-like figure."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import huedot
from huedot.color.spaces import bytes_to_lab, from_bytes, srgb_to_linear
from huedot.recolor.complexion import complexion

GROUND, BODY, SHADOW, OUTLINE, WHITE, HAT = range(6)
PRESENT = np.array(
    [(207, 227, 238), (224, 96, 64), (190, 72, 48), (25, 20, 25), (255, 255, 255), (40, 130, 120)],
    np.uint8,
)


def figure():
    y, x = np.indices((100, 100))
    reach = np.hypot(x - 50, y - 56)
    labels = np.where(reach < 33, OUTLINE, GROUND)
    labels[reach < 30] = BODY
    labels[(reach < 30) & (y > 70)] = SHADOW
    labels[(abs(x - 50) < 22) & (y > 10) & (y < 25)] = HAT
    for eye in (40, 60):
        labels[np.hypot(x - eye, y - 48) < 7] = WHITE
        labels[np.hypot(x - eye, y - 48) < 3] = OUTLINE
    return huedot.Template.from_labels(labels)


def suggested(seed=0, n=20, **constraints):
    wishes = huedot.Constraints(**{"present": PRESENT, "structure": "keep", **constraints})
    return np.stack([each.colors for each in huedot.suggest(figure(), n, seed, constraints=wishes)])


def contrast(first, second):
    ends = [
        srgb_to_linear(from_bytes(c)) @ [0.2126, 0.7152, 0.0722] + 0.05 for c in (first, second)
    ]
    return np.maximum(*ends) / np.minimum(*ends)


@settings(max_examples=8)
@given(st.integers(0, 999))
def test_the_drawing_still_reads_and_yet_changes(seed):
    lab, drawn = bytes_to_lab(suggested(seed)), bytes_to_lab(PRESENT)
    for lighter, darker in ((GROUND, OUTLINE), (BODY, OUTLINE), (WHITE, BODY), (BODY, SHADOW)):
        step = drawn[lighter, 0] - drawn[darker, 0]
        assert (lab[:, lighter, 0] - lab[:, darker, 0] > 0.4 * step).all()
    hues = lab[..., 1] + 1j * lab[..., 2]
    assert (abs(np.angle(hues[:, BODY] / hues[:, SHADOW], deg=True)) < 30).all()
    assert (np.linalg.norm(lab[:, WHITE] - drawn[WHITE], axis=1) < 8).all()
    assert (lab[:, OUTLINE, 0] < 20).all()
    assert np.median(np.linalg.norm(lab[:, BODY] - drawn[BODY], axis=1)) > 35


def test_left_free_it_does_not():
    lightness = bytes_to_lab(suggested(structure="free"))[..., 0]
    assert (lightness[:, OUTLINE] > lightness[:, BODY]).any()


def test_outlines_take_a_palettes_dark_and_the_list_varies():
    palette = ["#1b2a41", "#ff6b6b", "#f7f3e8", "#4ecdc4", "#ffd166"]
    found = suggested(n=6, palette=palette)
    assert (found[:, OUTLINE] == (0x1B, 0x2A, 0x41)).all()
    assert (found[:, BODY] != found[:, GROUND]).any(1).all()
    assert len({coloring[[GROUND, BODY, HAT]].tobytes() for coloring in found}) >= 4


def test_a_ground_turned_dark_turns_its_lines_light():
    labels = np.zeros((100, 100), int)
    labels[20:80, 20:80] = 1
    labels[30:70:8, 26:74] = labels[31:70:8, 26:74] = 2
    present = ["#ffffff", "#eef0f4", "#202428"]
    wishes = huedot.Constraints({0: "#121212"}, present=present, structure="keep")
    for each in huedot.suggest(huedot.Template.from_labels(labels), constraints=wishes):
        _, panel, lines = bytes_to_lab(each.colors)[:, 0]
        assert panel < 30
        assert lines > 70


@pytest.mark.parametrize("structure", ["free", "keep"])
def test_text_and_overlays_hold_in_every_mode(structure):
    found = suggested(
        structure=structure, contrasts=[(HAT, GROUND, 4.5)], overlays=[(SHADOW, BODY, False)]
    )
    assert len(found) == 20
    assert (contrast(found[:, HAT], found[:, GROUND]) >= 4.49).all()
    lightness = bytes_to_lab(found)[..., 0]
    assert (lightness[:, SHADOW] < lightness[:, BODY]).all()


@pytest.mark.parametrize(
    "wrong", [{"structure": "kept"}, {"present": None}, {"contrasts": [(0, 9, 4.5)]}], ids=str
)
def test_wrong_values_are_refused(wrong):
    with pytest.raises(huedot.HuedotError):
        suggested(**wrong)


def test_lips_and_natural_hair_go_with_the_skin_and_clothes_do_not():
    labels = np.zeros((100, 100), int)
    labels[30:60, 35:65], labels[18:30, 35:65], labels[60:90, 30:70], labels[50:53, 45:55] = (
        1,
        2,
        3,
        4,
    )
    template = huedot.Template.from_labels(labels)
    brown, blue = (110, 66, 40), (40, 80, 200)
    colors = np.array([(240, 240, 250), (230, 180, 150), brown, brown, (200, 60, 70)], np.uint8)
    assert complexion(template, colors, [1]) == [1, 2, 4]
    colors[2] = blue
    assert complexion(template, colors, [1]) == [1, 4]
