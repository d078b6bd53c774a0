"""Wrong arguments stop at the public functions, and wrong arrays at the kernels."""

import numpy as np
import pytest
from support import rings

from huedot import Constraints, HuedotError, Template, factor_scores, score, suggest
from huedot.arrays import floats, ints
from huedot.kernels import segments
from huedot.kernels.coloring import Describer, Energy, Sampler
from huedot.recolor import factor_graph
from huedot.recolor.style import HUE_TABLES, PatternStyle

TEMPLATE = Template.from_labels(rings(3))
STYLE = PatternStyle.load("default")
ENERGY = factor_graph.FactorGraph(TEMPLATE, STYLE).energy


def black(*shape):
    return np.zeros(shape, np.uint8)


def sampler(free=(0,), palette=(0, 3), temperatures=(1,)):
    return Sampler(ENERGY, ints(free), black(*palette), floats(temperatures))


def test_every_table_of_the_energy_is_checked(monkeypatch):
    tables = {}
    monkeypatch.setattr(factor_graph, "Energy", tables.update)
    factor_graph.FactorGraph(TEMPLATE, STYLE)
    Energy(**tables)
    for name in tables.keys() - {"describer"}:
        for axis in range(tables[name].ndim):
            with pytest.raises(ValueError, match=r"shape|between|a row for each"):
                Energy(**{**tables, name: np.delete(tables[name], 0, axis).copy()})
    for name in ("pairs", "theme"):
        for shift in (-1, 1):
            with pytest.raises(ValueError, match="between"):
                Energy(**{**tables, name: tables[name] + shift})


@pytest.mark.parametrize("short", ["names", *HUE_TABLES])
def test_every_table_of_the_describer_is_checked(short):
    arrays = {**STYLE.arrays, short: STYLE.arrays[short][1:]}
    with pytest.raises(ValueError, match="shape"):
        Describer(*(arrays[name] for name in ("names", *HUE_TABLES)))


@pytest.mark.parametrize(
    "call",
    [
        lambda: ENERGY.terms(black(1, 2, 3)),
        lambda: ENERGY.terms(None),
        lambda: STYLE.describer.colors(black(4, 2)),
        lambda: STYLE.describer.themes(black(1, 4, 3)),
        lambda: STYLE.describer.pairs(black(1, 2, 3), ints([[0, 2]])),
        lambda: sampler(free=[3]),
        lambda: sampler(palette=(2, 2)),
        lambda: sampler(temperatures=[0]),
        lambda: sampler().run(black(1, 2, 3), np.zeros(1, np.uint64), 1),
        lambda: sampler().run(black(2, 3, 3), np.zeros(1, np.uint64), 1),
        lambda: segments.surroundings(ints([[0, 2]]), 2),
        lambda: segments.rotated_boxes(ints([[0, -1]]), 2),
    ],
)
def test_kernels_refuse_arrays_that_do_not_fit(call):
    with pytest.raises(ValueError, match=r"shape|axes|between|positive"):
        call()


@pytest.mark.parametrize(
    "wrong",
    [
        {"template": rings(3)},
        {"n": 2.5},
        {"n": "3"},
        {"seed": 0.5},
        {"seed": -1},
        {"variety": None},
        {"variety": np.nan},
        {"style": None},
        {"constraints": {"near": 1}},
    ],
)
def test_wrong_arguments_are_refused(wrong):
    with pytest.raises(HuedotError):
        suggest(**{"template": TEMPLATE, **wrong})


@pytest.mark.parametrize(
    "wrong",
    [
        {"locks": ["red"]},
        {"locks": {0.5: "red"}},
        {"locks": {3: "red"}},
        {"locks": {0: 7}},
        {"palette": "red"},
        {"palette": 5},
        {"palette": [None]},
        {"near": "1"},
        {"near": 1},
        {"near": 1, "present": [1, 2, 3]},
        {"match": "page.png"},
        {"color_vision": "no"},
    ],
)
def test_wrong_constraints_are_refused(wrong):
    with pytest.raises(HuedotError):
        score(TEMPLATE, black(1, 3, 3), constraints=Constraints(**wrong))


@pytest.mark.parametrize("function", [score, factor_scores])
@pytest.mark.parametrize(
    "colorings",
    [None, black(3, 3), [[[1, 2, 3], [1]]], np.full((1, 3, 3), 256), np.ones((1, 3, 3))],
)
def test_wrong_colourings_are_refused(function, colorings):
    with pytest.raises(HuedotError):
        function(TEMPLATE, colorings)


@pytest.mark.parametrize("arguments", [([[0, 1], [0]],), ([[0]], 2.5), ([[0]], "2"), ([[0]], -1)])
def test_wrong_label_maps_are_refused(arguments):
    with pytest.raises(HuedotError):
        Template.from_labels(*arguments)
