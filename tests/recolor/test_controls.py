import itertools

import numpy as np
import pytest
from coloraide import Color
from support import rings

from huedot import Constraints, Template, factor_scores, score, suggest, threads
from huedot.arrays import floats
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import to_hex
from huedot.kernels.coloring import Sampler
from huedot.recolor.factor_graph import ORDINARY_COLORINGS, FactorGraph
from huedot.recolor.style import PatternStyle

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


def test_a_list_of_many_pages_is_whole_and_has_no_repeats():
    assert len(np.unique(colors(90), axis=0)) == 90


def test_suggestions_beat_random_colourings():
    chance = np.random.default_rng(0).integers(256, size=(200, 5, 3))
    assert score(TEMPLATE, colors()).min() > np.quantile(score(TEMPLATE, chance), 0.95)


KEPT = {"structure": "keep", "contrasts": [(0, 1, 21)], "overlays": [(2, 3, True)]}
GUIDES = {"order", "shading", "kinship", "clash", "anchors", "change", "text", "overlays"}


@pytest.mark.parametrize("guides", [{}, KEPT], ids=["free", "keep"])
def test_factors_add_up_to_the_score_that_the_sampler_keeps(guides):
    constraints = Constraints(
        present=PALETTE, near=0.1, match=PALETTE[None], color_vision=True, **guides
    )
    graph = FactorGraph(TEMPLATE, PatternStyle.load("dark"), constraints)
    sampler = Sampler(graph.energy, constraints.free(TEMPLATE), PALETTE[:0], floats([2]))
    ends, kept = sampler.run(np.stack([PALETTE] * 30), np.arange(30, dtype=np.uint64), 200)
    ends, kept = ends[:, 0], kept[:, 0]
    parts = factor_scores(TEMPLATE, ends, style="dark", constraints=constraints)
    varying = {name for name, part in parts.items() if np.ptp(part) > 0.01}
    if guides:
        assert varying >= {"order", "anchors", "text", "overlays"}
    else:
        assert varying == parts.keys() - GUIDES - {"ground", "edges"}
    total = sum(parts.values())
    assert total - total[0] == pytest.approx(kept - kept[0], abs=2e-3)
    assert total == pytest.approx(
        score(TEMPLATE, ends, style="dark", constraints=constraints), abs=1e-3
    )


def test_a_factor_is_the_papers_weighted_sum_over_segments():
    style, features, colorings = PatternStyle.load("default"), TEMPLATE.features, colors()
    histogram, expected = style.histogram("segment_lightness"), np.zeros(len(colorings))
    for row, group, area in zip(
        features.segments, features.segment_group, features.segment_area, strict=True
    ):
        lightness = bytes_to_lab(colorings[:, group])[:, :1] / 100
        expected += (
            style.weight("segment_lightness")
            * area
            * histogram.log_density(row[None], lightness)[0]
        )
    part = factor_scores(TEMPLATE, colorings)["segment_lightness"]
    # The kernel interpolates a table, which is good to a fiftieth of the range.
    assert part - part.mean() == pytest.approx(
        expected - expected.mean(), abs=np.ptp(expected) / 50
    )


@pytest.mark.parametrize("style", ["default", "open", "dark"])
def test_every_factor_is_centred_on_ordinary_colourings(style):
    constraints = Constraints(present=PALETTE, near=0.3, match=PALETTE[None], color_vision=True)
    graph = FactorGraph(TEMPLATE, PatternStyle.load(style), constraints)
    drawn = graph.draw(2000, np.random.default_rng(1))
    parts = factor_scores(TEMPLATE, lab_to_bytes(drawn), style=style, constraints=constraints)
    for name, part in parts.items():
        assert abs(part.mean()) <= 4 * part.std() / np.sqrt(ORDINARY_COLORINGS), name


def test_a_lock_holds_and_the_rest_answer_to_it():
    gains = []
    for seed in range(4):  # one seed's mean gain has a sampling error of 0.15
        on_black, on_white = (colors(seed=seed, locks={0: color}) for color in ("black", "white"))
        assert (on_black[:, 0] == 0).all()
        assert (on_white[:, 0] == 255).all()
        answered = np.concatenate([on_black, on_white])
        swapped = np.concatenate([answered[::-1, :1], answered[:, 1:]], axis=1)
        gains.append(score(TEMPLATE, answered) - score(TEMPLATE, swapped))
    assert np.mean(gains) > 0.5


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

    assert spread(0) + 8 < spread(0.5) < spread(1) + 3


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
