import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.ensemble import HistGradientBoostingClassifier
from support import EXAMPLES, render, svg

from huedot.arrays import floats, octets
from huedot.color.color_map import ColorMap
from huedot.color.spelling import as_rgb, to_hex
from huedot.recolor.recognition.pattern import is_pattern
from huedot.recolor.recognition.skin import find_skin
from recipes.recognition.boosting import fit_forest
from recipes.recognition.samples import seen_in

TONES = [
    ("#fde3d0", "#efc7ae"),
    ("#ffab91", "#ee9078"),
    ("#e0ac7e", "#c99466"),
    ("#a86b45", "#925836"),
    ("#6b4230", "#583424"),
    ("#4a2c20", "#3c2218"),
]
FOX = """
<path d="M62 82q34 4 30-32q-8 16-28 16z" fill="#d9692a"/>
<path d="M30 90q-2-34 16-44q22 12 22 44z" fill="#d9692a"/>
<path d="M24 12l14 12h16l14-12l2 28l-24 18l-24-18z" fill="#d9692a"/>
<path d="M22 40q16-2 24 16q8-18 24-16l-24 20zM40 66h12l-6 20z" fill="#ffffff"/>
<g fill="#222222"><circle cx="37" cy="37" r="2"/><circle cx="55" cy="37" r="2"/>
<circle cx="46" cy="57" r="2.5"/></g>"""
WARDROBE = """
<path d="M22 8h56v80h-4v6h-5v-6h-38v6h-5v-6h-4z" fill="#8a5a3a"/>
<path d="M26 12h22v56h-22zM52 12h22v56h-22zM26 72h48v12h-48z" fill="#b98558"/>
<g fill="#33261c"><circle cx="44" cy="42" r="1.5"/><circle cx="56" cy="42" r="1.5"/></g>"""
PLANT = """
<path d="M50 70q-30-20-20-50q22 16 20 50q0-36 22-44q6 30-22 44z" fill="#2f8f5b"/>
<path d="M36 68h28l-4 24h-20z" fill="#3355aa"/>"""


def ground(color):
    return f'<rect width="100" height="100" fill="{color}"/>'


def portrait(skin, shade):
    return f"""
    <path d="M28 62q-6-52 22-52t22 52z" fill="#17131c"/>
    <path d="M18 96q2-30 32-30t32 30z" fill="#2a7fc1"/>
    <path d="M44 52h12v14q-6 8-12 0z" fill="{shade}"/>
    <path d="M35 34q12-2 18-12q4 10 12 12q0 24-15 24t-15-24z" fill="{skin}"/>
    <g fill="#ffffff"><ellipse cx="43" cy="39" rx="3" ry="2"/>
    <ellipse cx="57" cy="39" rx="3" ry="2"/></g>
    <g fill="#17131c"><circle cx="43" cy="39" r="1.5"/><circle cx="57" cy="39" r="1.5"/></g>
    <path d="M45 49h10q-5 6-10 0z" fill="#c2254b"/>"""


def faceless_walker(skin):
    return f"""
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d="M45 30l-9 12l-2 12M55 30l7 12l10 4M50 20v8" stroke="{skin}" stroke-width="3.5"/>
    <path d="M47 54l-3 18l-8 18M53 54l6 18v18" stroke="#24356b" stroke-width="7"/></g>
    <path d="M42 28q8-4 16 0l-1 26h-14z" fill="#3bb39a"/>
    <ellipse cx="50" cy="16" rx="5.5" ry="7" fill="{skin}"/>
    <path d="M43 19q-3-13 7-12q7 0 6 6q-8-2-10 6z" fill="#17131c"/>"""


def seen(body):
    colors = dict.fromkeys(re.findall("#[0-9a-f]{6}", body))
    return ColorMap(octets(render(svg(body), 200)), octets([as_rgb(color) for color in colors]))


def skin_in(body):
    picture = seen(body)
    return {to_hex(color) for color in picture.colors[find_skin(picture)]}


@pytest.mark.parametrize("skin, shade", TONES)
def test_a_face_and_its_shade_are_skin(skin, shade):
    assert skin_in(portrait(skin, shade)) == {skin, shade}


@pytest.mark.parametrize("skin", [skin for skin, _ in TONES])
def test_a_faceless_figure_has_skin(skin):
    assert skin_in(ground("#e8eefc") + faceless_walker(skin)) == {skin}


def test_a_peach_ground_is_not_the_skin_of_whoever_stands_on_it():
    assert skin_in(ground("#ffd9b8") + portrait(*TONES[3])) == set(TONES[3])


@pytest.mark.parametrize("body", [FOX, WARDROBE, ground("#f6c6a4") + PLANT])
def test_other_browns_and_peaches_are_not_skin(body):
    assert skin_in(body) == set()


@pytest.mark.parametrize("name", ["meadow", "tiles", "waves"])
def test_the_example_patterns_are_patterns(name):
    assert is_pattern(seen_in(EXAMPLES / f"{name}.svg"))


@pytest.mark.parametrize(
    "shapes",
    [
        '<path d="M0 0h50v100h-50z" fill="#aa3344"/>',
        '<path d="M0 0h100v30h-100z" fill="#aa3344"/><path d="M0 70h100v30h-100z" fill="#224488"/>',
        '<path d="M0 0h50v100h50v-50h-100z" fill="#aa3344"/>',
        "".join(
            f'<circle cx="{10 + 20 * x}" cy="{10 + 20 * y}" r="5" fill="#aa3344"/>'
            for x, y in np.ndindex(5, 5)
        ),
    ],
    ids=["halves", "stripes", "checks", "dots"],
)
def test_stripes_blocks_and_dots_are_patterns(shapes):
    assert is_pattern(seen(ground("#eeddbb") + shapes))


@pytest.mark.parametrize("subject", [FOX, WARDROBE, PLANT, portrait(*TONES[0])])
@pytest.mark.parametrize(
    "setting",
    ["", ground("#bbddee"), ground("#bbddee") + '<path d="M0 75h100v25h-100z" fill="#669944"/>'],
)
def test_a_subject_is_no_pattern_whatever_is_behind_it(subject, setting):
    assert not is_pattern(seen(setting + subject))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 40), st.integers(1, 40), st.integers(1, 9), st.integers(0, 1000))
def test_any_picture_gets_answers_and_blue_is_never_skin(height, width, block, seed):
    rng = np.random.default_rng(seed)
    paints = octets([[230, 170, 130, 255], [40, 60, 200, 255], [90, 50, 30, 255], [0, 0, 0, 0]])
    labels = rng.choice(rng.integers(4, size=3), (height, width)).repeat(block, 0).repeat(block, 1)
    picture = ColorMap(paints[labels], paints[:3, :3])
    assert isinstance(is_pattern(picture), bool)
    _, blue, _ = find_skin(picture)
    assert not blue


def test_a_forest_answers_as_the_trees_that_it_was_made_from(monkeypatch):
    fitted, fit = [], HistGradientBoostingClassifier.fit
    monkeypatch.setattr(
        HistGradientBoostingClassifier,
        "fit",
        lambda *given: fitted.append(fit(*given)) or fitted[0],
    )
    rows = floats(np.random.default_rng(0).normal(size=(400, 5)))
    forest = fit_forest(rows, rows[:, 0] * rows[:, 1] > 0.2, np.ones(400), trees=10, depth=4)
    assert forest.log_odds(rows) == pytest.approx(fitted[0].decision_function(rows), abs=1e-4)
