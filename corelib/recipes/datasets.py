"""Readers for the data folder; docs/developing.md says where each data set comes from."""

import csv
import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, Ints, octets
from huedot.color.spaces import to_bytes
from huedot.color.spelling import as_rgb
from huedot.recolor.template import Template
from huedot.styles.store import Source

NAMES = Source("Colour names from the xkcd survey, by Heer and Stone (2012)", "BSD-3-Clause")


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


def _colors(spellings: list[str]) -> Bytes:
    return octets([as_rgb(spelling) for spelling in spellings])


@dataclass(frozen=True, eq=False)
class Pattern:
    """A COLOURlovers template, with the artists' colourings that can be rebuilt on it."""

    id: str
    template: Template
    colorings: Bytes
    clean: bool
    pictured: Flags
    """Which colourings the label map was traced from."""


def patterns(data: Path) -> list[Pattern]:
    maps = np.load(data / "colourlovers/label_maps.npz")
    by_template = defaultdict(list)
    for row in _rows(data / "colourlovers/colorings.csv"):
        by_template[row["template"]].append(row)
    found = []
    for name, rows in by_template.items():
        colorings = np.stack([_colors(row["palette"].split()) for row in rows])
        template = Template.from_labels(maps[name], colorings.shape[1])
        pictured = np.array([row["has_image"] == "1" for row in rows])
        found.append(Pattern(name, template, colorings, rows[0]["clean"] == "1", pictured))
    return found


def loose_palettes(data: Path, without: set[str]) -> Bytes:
    """Five-colour COLOURlovers palettes in slot order, but for those of the named templates."""
    rows = [
        row for row in _rows(data / "colourlovers/palettes.csv") if row["templateId"] not in without
    ]
    spelled = dict.fromkeys(row["palette"] for row in rows)
    return np.stack([_colors(text.split()) for text in spelled if len(text.split()) == 5])


def loved_palettes(data: Path) -> Bytes:
    """COLOURlovers' most loved palettes, each both ways round."""
    listed = json.loads((data / "palettes/colourlovers_top1000.json").read_bytes())
    palettes = np.stack([_colors(spellings) for spellings in listed if len(spellings) == 5])
    return np.concatenate([palettes, palettes[:, ::-1]])


def style_sets(data: Path) -> dict[str, set[str]]:
    sets = defaultdict(set)
    for row in _rows(data / "colourlovers/styles.csv"):
        sets[row["style"]].add(row["patternId"])
    return sets


def rated_themes(data: Path, name: str) -> tuple[Bytes, Floats, Ints]:
    stored = np.load(data / f"rated_themes/{name}.npz")
    return octets(to_bytes(stored["rgb"])), stored["rating"], stored["ids"]


def name_counts(data: Path) -> tuple[Floats, Floats, list[str]]:
    """Lab bins, how often each was given each name, and the names."""
    c3 = json.loads((data / "color_names/c3_data.json").read_bytes())
    bins = np.reshape(c3["color"], (-1, 3)).astype(float)
    counts = np.zeros((len(bins), len(c3["terms"])))
    counts.flat[c3["T"][::2]] = c3["T"][1::2]
    return bins, counts, c3["terms"]


def named_colors(data: Path) -> tuple[list[str], Bytes]:
    rows = _rows(data / "color_words/colornames.csv")
    return [row["name"] for row in rows], _colors([row["hex"] for row in rows])


def open_palettes(data: Path) -> list[Bytes]:
    """The MIT-licensed palettes, background first where one is named."""

    def load(name: str) -> Any:
        return json.loads((data / "palettes" / name).read_bytes())

    tomes = [
        [*([p["background"]] if p.get("background") else []), *p["colors"]]
        for p in load("chromotome.json")
    ]
    lists = tomes + load("wada_combinations.json") + load("pattern_monster.json")
    return [_colors(list(dict.fromkeys(spellings))) for spellings in lists]
