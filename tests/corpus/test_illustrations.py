"""Illustrations that no training saw, measured from their pixels by the data folder's own tool."""

import importlib

import numpy as np
from support import DATA, needs

import huedot

pytestmark = needs(DATA, DATA.parent / "tools")


def test_the_best_four_still_read_and_have_changed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(DATA.parent / "tools")
    tool = importlib.import_module("recolor_quality")
    paths = sorted((DATA / "open_art/illlustrations").glob("*.svg"))[::5]
    figures = []
    for path in [*paths, *sorted((DATA / "svg/wild").glob("gopher*"))]:
        original = tool.Original(path)
        for coloring in huedot.recolor_artwork(path, 4):
            (tmp_path / "out.svg").write_bytes(coloring.to_bytes())
            figures.append(list(original.compare(tmp_path / "out.svg").values()))
    contours, shading, change = np.nanmean(figures, axis=0)
    print(f"{len(figures) // 4} drawings: {contours:.3f} {shading:.3f} {change:.1f}")
    assert contours >= 0.95
    assert shading >= 0.95
    assert change >= 30
