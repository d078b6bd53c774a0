import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES, rings

import huedot
from huedot import Constraints, HuedotError, Template, factor_scores, score, suggest
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import as_rgb
from huedot.recolor.themes import offered_themes
from huedot.recolor.themes.modifiers import MODIFIERS
from huedot.recolor.themes.reading import read_nouns
from huedot.recolor.themes.table import bundled_table
from huedot.recolor.themes.theme import Theme
from recipes.themes import fit
from recipes.themes.swatches import modes

TEMPLATE = Template.from_labels(rings(5))


def nouns(text):
    return read_nouns(text, bundled_table().rows)


def colors(theme, style="open", **others):
    found = suggest(TEMPLATE, style=style, constraints=Constraints(theme=theme, **others))
    return np.stack([each.colors for each in found])


def lch(rgb):
    lightness, a, b = np.moveaxis(bytes_to_lab(rgb), -1, 0)
    return lightness, np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360


def has_hue(rgb, low, high):
    _, chroma, hue = lch(rgb)
    return (chroma > 12) & (low < hue) & (hue < high)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("AUTUMN!", "autumn"), ("the colours of autumn", "autumn"), ("Berries", "berry"), ("Café", "cafe"),
        ("cafe\u0301", "cafe"), ("greys", "gray"), ("colourful", "colorful"), ("Jewel tones", "jewel"),
        ("Mid-Century", "mid century"), ("1970's", "1970s"), ("Valentine\u2019s Day", "valentine"),
        ("ocean, pastel", "pastel ocean"), ("pastel pink & blue", "pastel pink, pastel blue"), ("red red", "red"),
    ],
)  # fmt: skip
def test_ways_to_type_the_same(typed, plain):
    assert nouns(typed) == nouns(plain)


def test_two_words_may_be_one_colour_or_two():
    assert [noun.word for noun in nouns("sky blue")] == ["sky blue"]
    assert [noun.word for noun in nouns("sky, blue")] == ["sky", "blue"]
    assert [len(noun.modifiers) for noun in nouns("dark green and gold")] == [1, 0]


def test_every_offered_theme_and_modifier_has_colours():
    for text in [*offered_themes(), *MODIFIERS]:
        assert len(Theme.of(text).lab) >= 5, text


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("pastel ocaen", "'ocaen'; did you mean ocean"), ("autum", "autumn"), ("海", "English"), ("the", "names no colours"),
        ("autumn without red", "'without'"), ("#ff0000", "palette"), ("red " * 99, "300"), (3, "words"),
    ],
)  # fmt: skip
def test_a_theme_that_cannot_be_followed_is_refused(text, told):
    with pytest.raises(HuedotError, match=told):
        colors(text)


@given(
    st.text(max_size=12)
    | st.lists(st.sampled_from([*MODIFIERS, "sea", "black", ","])).map(" ".join)
)
def test_any_text_gives_real_colours_or_a_message(text):
    try:
        lab = Theme.of(text).lab
    except HuedotError:
        return
    assert np.isfinite(lab).all()


def test_a_blank_theme_is_none():
    assert (colors("  ") == colors("")).all()


@pytest.mark.parametrize("style", ["open", "colourlovers", "light", "dark", "bold", "mellow"])
def test_the_theme_shows_in_any_style(style):
    assert has_hue(colors("autumn", style), 150, 340).mean() < 0.03
    assert has_hue(colors("ocean", style), 150, 300).mean() > 0.7


def test_modifiers_change_the_noun():
    plain, pastel, dark, muted = (
        colors(f"{word} ocean") for word in ("", "pastel", "dark", "muted")
    )
    assert lch(pastel)[0].mean() - 12 > lch(plain)[0].mean() > lch(dark)[0].mean() + 12
    assert lch(muted)[1].mean() < 0.8 * lch(plain)[1].mean()
    assert not has_hue(pastel, 0, 120).any()


def test_each_noun_shows():
    found = colors("pink and green")
    assert (has_hue(found, 110, 180).any(1) & ~has_hue(found, 30, 320).all(1)).all()
    assert (has_hue(found, 320, 360) | has_hue(found, 0, 40)).any(1).mean() >= 0.9


@pytest.mark.parametrize("theme", ["autumn", "terracotta", "navy"])
def test_colourings_range_from_light_to_dark(theme):
    assert np.median(np.ptp(lch(colors(theme))[0], axis=1)) > 45


def test_locks_hold_and_the_theme_chooses_within_a_palette():
    warm = ["#b7410e", "#e08a1e", "#c9a227", "#5b2c12", "#f0e0c0"]
    cool = ["#0a3d62", "#3c9fd6", "#2a9d8f", "#bfe6e0", "#6a4fc0"]
    found = colors("autumn", palette=warm + cool, locks={0: "white"})
    assert (found[:, 0] == 255).all()
    assert {tuple(color) for color in found[:5, 1:].reshape(-1, 3)} <= set(map(as_rgb, warm))


def test_the_score_knows_the_theme():
    both, constraints = (
        np.stack([colors("autumn")[0], colors("ocean")[0]]),
        Constraints(theme="ocean"),
    )
    scores, parts = (f(TEMPLATE, both, constraints=constraints) for f in (score, factor_scores))
    assert scores[1] > scores[0] + 10
    assert sum(parts.values()) == pytest.approx(scores, abs=1e-2)


def test_an_illustration_takes_the_theme_and_keeps_its_skin():
    artwork = huedot.open_artwork(EXAMPLES / "gardener.svg")
    found = np.stack([c.palette for c in huedot.recolor_artwork(artwork, theme="ocean")])
    assert artwork.skin and (found[:, artwork.skin] == artwork.present[artwork.skin]).all()
    assert has_hue(np.delete(found, artwork.skin, axis=1), 0, 120).mean() < 0.05


def test_nothing_of_themes_loads_without_one():
    code = f"import sys, huedot; huedot.recolor_artwork({str(EXAMPLES / 'tiles.svg')!r}, 1); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "recolor.suggestions" in loaded.stdout and "themes." not in loaded.stdout


def test_fitting_finds_each_cluster_and_drops_a_stray():
    centres = np.array([[50, 50, 30], [80, -20, 10], [30, 20, -60]])
    lab = np.repeat(centres, [20, 12, 1], axis=0) + np.random.default_rng(0).normal(0, 2, (33, 3))
    assert modes(lab, np.ones(33))[0] == pytest.approx(centres[:2], abs=3)


@pytest.mark.parametrize("seed", range(3))
def test_the_first_few_are_not_the_same_colours_in_other_places(seed):
    constraints = Constraints(theme="autumn", locks={0: "#f4ecd8"})
    found = suggest(Template.from_labels(rings(4)), 4, seed, constraints=constraints)
    for first, second in combinations((bytes_to_lab(each.colors) for each in found), 2):
        assert np.linalg.norm(second[:, None] - first, axis=2).min(1).max() > 10


def test_the_recipe_says_what_to_run_first(tmp_path, monkeypatch):
    monkeypatch.setattr(fit, "VECTORS", tmp_path / "vectors.npz")
    with pytest.raises(SystemExit, match=r"embed\.py"):
        next(fit.theme_words(tmp_path))
    assert not list(tmp_path.iterdir())
