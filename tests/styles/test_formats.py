"""Styles outlive changes to the format, the factors and the arrays."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support import rings

from huedot import HuedotError, Template, factor_scores, score
from huedot.errors import collected_notes
from huedot.pointillism.style import PainterStyle
from huedot.recolor.style import PatternStyle
from huedot.styles import store

FORMAT_1 = Path(__file__).parent / "format-1/patterns.npz"
TEMPLATE = Template.from_labels(rings(3))
COLORINGS = [
    [(240, 230, 200), (200, 70, 60), (40, 60, 80)],
    [(40, 60, 80), (240, 230, 200), (200, 70, 60)],
    [(0, 255, 0), (0, 250, 20), (255, 0, 255)],
]
# What release 0.1.0 gives the second and third with that style, less what it gives the first.
RELEASED_DIFFERENCES = [6.6962, -119.5537]


def test_format_1_scores_as_it_did_and_saves_as_format_2(tmp_path):
    scores = score(TEMPLATE, COLORINGS, style=FORMAT_1)
    assert scores[1:] - scores[0] == pytest.approx(RELEASED_DIFFERENCES, abs=1e-3)
    PatternStyle.load(FORMAT_1).save(tmp_path / "s.npz")
    about = store.read_about(tmp_path / "s.npz")
    assert (store.read_about(FORMAT_1).format, about.format) == (1, 2)
    assert about.weights["compatibility"] == 3
    assert (score(TEMPLATE, COLORINGS, style=tmp_path / "s.npz") == scores).all()


def test_format_1_with_too_few_weights_is_damaged(tmp_path):
    np.savez(tmp_path / "s.npz", **{**np.load(FORMAT_1), "weights": np.ones(5)})
    with pytest.raises(HuedotError, match="damaged"):
        PatternStyle.load(tmp_path / "s.npz")


@pytest.mark.parametrize("weights", [{"range": float("nan")}, {"range": "much"}, [1, 2]])
def test_bad_weights_are_damage(tmp_path, weights):
    entries = dict(np.load(store.locate("open")))
    entries["about"] = json.dumps({**json.loads(str(entries["about"])), "weights": weights})
    np.savez(tmp_path / "s.npz", **entries)
    with pytest.raises(HuedotError, match="damaged"):
        PatternStyle.load(tmp_path / "s.npz")


def test_weights_go_by_name_and_an_unnamed_factor_is_off(tmp_path):
    style = PatternStyle.load("open")
    weights = {"unheard_of": 2, **dict(reversed(style.weights.items()))}
    del weights["composition"]
    style.weighted(weights).save(tmp_path / "s.npz")
    with collected_notes() as notes:
        parts = factor_scores(TEMPLATE, COLORINGS, style=tmp_path / "s.npz")
    usual = factor_scores(TEMPLATE, COLORINGS, style=style)
    assert [name for name in usual if (usual[name] != parts[name]).any()] == ["composition"]
    assert not parts["composition"].any()
    assert "unheard_of" in notes[0]


def test_a_new_array_with_a_default_damages_no_style(monkeypatch):
    layout = replace(PainterStyle.layout, shapes={**PainterStyle.layout.shapes, "new": (2,)})
    monkeypatch.setattr(PainterStyle, "layout", layout)
    with pytest.raises(HuedotError, match="damaged"):
        PainterStyle.load("seurat")
    monkeypatch.setattr(PainterStyle, "layout", replace(layout, defaults={"new": np.ones(2)}))
    assert PainterStyle.load("seurat").arrays["new"].tolist() == [1, 1]


def test_listing_reads_only_the_about_entry(monkeypatch):
    opened, open_entry = set(), zipfile.ZipFile.open

    def spy(archive, name):
        opened.add(name)
        return open_entry(archive, name)

    monkeypatch.setattr(zipfile.ZipFile, "open", spy)
    assert "seurat" in store.styles_of_kind("paintings")
    assert opened == {"about.npy"}
