import itertools

import numpy as np
import pytest
from coloraide import Color
from support import rings

from huedot import Constraints, Template, factor_scores, score, suggest, threads
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import to_hex

TEMPLATE = Template.from_labels(rings(5))
PALETTE = np.array(
    [[38, 70, 83], [42, 157, 143], [233, 196, 106], [244, 162, 97], [231, 111, 81]], np.uint8
)


def colors(n=20, template=TEMPLATE, seed=0, style="default", variety=0.5, **constraints):
    found = suggest(
        template, n, seed, style=style, variety=variety, constraints=Constraints(**constraints)
    )
    return np.stack([suggestion.colors for suggestion in found])


def distance(first, second):
    return np.linalg.norm(bytes_to_lab(first) - bytes_to_lab(second), axis=-1) @ TEMPLATE.areas


def test_a_seed_gives_one_result_at_any_thread_count(monkeypatch):
    usual = colors()
    monkeypatch.setattr(threads, "THREADS", 5)
    assert (colors() == usual).all()
    assert (colors(4) == usual[:4]).all()
    assert (colors(seed=1) != usual).any()


def test_suggestions_beat_random_colourings():
    chance = np.random.default_rng(0).integers(256, size=(200, 5, 3))
    assert score(TEMPLATE, colors()).min() > np.quantile(score(TEMPLATE, chance), 0.95)


def test_factors_add_up_to_the_score():
    assert sum(factor_scores(TEMPLATE, [PALETTE]).values()) == pytest.approx(
        score(TEMPLATE, [PALETTE]), abs=1e-4
    )


def test_a_lock_holds_and_the_rest_answer_to_it():
    on_black, on_white = (colors(locks={0: color}) for color in ("black", "white"))
    assert (on_black[:, 0] == 0).all()
    assert (on_white[:, 0] == 255).all()
    answered = np.concatenate([on_black, on_white])
    swapped = np.concatenate([answered[::-1, :1], answered[:, 1:]], axis=1)
    assert score(TEMPLATE, answered).mean() > score(TEMPLATE, swapped).mean() + 0.25


def test_few_assignments_are_all_ranked():
    every = PALETTE[np.array(list(itertools.permutations(range(5))))]
    found = colors(500, palette=PALETTE)
    assert score(TEMPLATE, found) == pytest.approx(np.sort(score(TEMPLATE, every))[::-1], abs=1e-4)


@pytest.mark.parametrize("size", [1, 3, 7, 60])
@pytest.mark.parametrize("groups", [5, 14])
def test_a_palette_of_any_size_is_kept_to_and_used_fully(size, groups):
    palette = np.random.default_rng(size).integers(256, size=(size, 3))
    for coloring in colors(
        template=Template.from_labels(rings(groups)), palette=palette, locks={1: "red"}
    ):
        used = set(map(to_hex, np.delete(coloring, 1, 0)))
        assert used <= set(map(to_hex, palette.tolist()))
        assert len(used) == min(size, groups - 1)


def test_nearer_means_nearer():
    gaps = [
        distance(colors(present=PALETTE, near=near), PALETTE).mean()
        for near in (0, 0.05, 0.2, 0.5, 1)
    ]
    assert gaps == sorted(gaps, reverse=True)
    assert 0 < gaps[-1] < 4


def test_variety_spreads_the_best_four():
    def spread(variety):
        return np.mean(
            [
                distance(*pair)
                for seed in range(4)
                for pair in itertools.combinations(colors(4, seed=seed, variety=variety), 2)
            ]
        )

    assert spread(0) + 5 < spread(0.5) < spread(1) + 3


def test_matching_takes_the_pages_colours_but_not_its_background():
    page = np.full((50, 50, 3), 250, np.uint8)
    page[:10], page[10:16], page[16:20] = (20, 90, 160), (120, 190, 230), (10, 40, 70)
    matched = colors(match=page)
    assert bytes_to_lab(matched)[..., 2].mean() < bytes_to_lab(colors())[..., 2].mean() - 15
    assert np.linalg.norm(bytes_to_lab(matched[:, 0]) - bytes_to_lab(page[-1, 0]), axis=1).min() > 8


def test_neighbours_stay_distinct_for_the_colour_blind():
    def closest(colorings):
        return min(
            Color(to_hex(a)).filter(kind).delta_e(Color(to_hex(b)).filter(kind))
            for coloring in colorings
            for a, b in itertools.pairwise(coloring)
            for kind in ("protan", "deutan", "tritan")
        )

    assert closest(colors(color_vision=True)) > 15 > closest(colors())


def test_the_moods_are_as_named():
    lab = {
        name: TEMPLATE.areas
        @ np.dstack(
            [(c := bytes_to_lab(colors(style=name)))[..., 0], np.hypot(c[..., 1], c[..., 2])]
        )
        for name in ("default", "light", "dark", "bold", "mellow")
    }
    lightness, chroma = ({name: tones[:, i].mean() for name, tones in lab.items()} for i in (0, 1))
    assert lightness["dark"] + 15 < lightness["default"] < lightness["light"] - 15
    assert chroma["mellow"] + 15 < chroma["bold"] > chroma["default"] + 10
