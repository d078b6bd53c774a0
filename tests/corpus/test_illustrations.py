"""Illustrations that no training saw, measured from their pixels by the data folder's own tool."""

import importlib

import numpy as np
import pytest
from support import DATA, needs

import huedot

pytestmark = needs(DATA, DATA.parent / "tools")


@pytest.fixture
def measure(tmp_path, monkeypatch):
    """Gives the mean contours, shading and change of what `suggest` makes of each drawing."""
    monkeypatch.syspath_prepend(DATA.parent / "tools")
    tool = importlib.import_module("recolor_quality")
    paths = sorted((DATA / "open_art/illlustrations").glob("*.svg"))[::5]
    paths += sorted((DATA / "svg/wild").glob("gopher*"))

    def measured(suggest):
        figures = []
        for path in paths:
            original = tool.Original(path)
            for coloring in suggest(path):
                (tmp_path / "out.svg").write_bytes(coloring.to_bytes())
                figures.append(list(original.compare(tmp_path / "out.svg").values()))
        means = np.nanmean(figures, axis=0)
        print(f"{len(paths)} drawings: {means.round(3)}")
        return means

    return measured


def test_three_flat_colours_still_read(measure):
    contours, _, _ = measure(
        lambda path: huedot.recolor_artwork(huedot.open_artwork(path, groups=3), 1, flat=True)
    )
    assert contours >= 0.85


def test_the_best_four_still_read_and_have_changed(measure):
    contours, shading, change = measure(lambda path: huedot.recolor_artwork(path, 4))
    assert contours >= 0.95
    assert shading >= 0.95
    assert change >= 30
