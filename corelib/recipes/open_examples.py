"""What `open` learns from: designers' palettes, on patterns, arranged as illustrators would."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from huedot.arrays import octets
from huedot.bitmap import on_paper
from huedot.color.color_map import ColorMap
from huedot.color.spelling import WHITE
from huedot.recolor.template import Template
from huedot.recolor.training.examples import Example
from recipes import datasets
from recipes.arrangement import Arranger
from recipes.colorways import colorways
from recipes.details import FEWEST_COLORS, MOST_COLORS, details
from recipes.recognition import pages
from recipes.recognition.samples import MOST_BYTES, OPENCLIPART, seen_in

# Icons and emoji are left out: their arrangements are those of faces and signs.
ILLUSTRATIONS = {"illlustrations": 6, "flowbite": 3}  # with the details to take from each drawing
CLIPART = ("animals", "food", "people", "unsorted", "buildings", "plants", "transportation")
DETAILS_OF_CLIPART = 2
MADE_UP_TEMPLATES, DRAWN_TEMPLATES = 180, 120
KEPT_BY_GROUPS = {3: 0.3, 4: 0.6, 5: 1.0}  # most patterns have more colours than made-up ones do
ABSTRACT_SHARE = 0.25
COLORWAYS = 4000  # of each size
COLORINGS_A_TEMPLATE = 150


def open_examples(data: Path, rng: np.random.Generator) -> list[Example]:
    drawings = list(_drawings(data))
    drawn = [e for seen, count in drawings for e in details(_on_its_page(seen), count, rng)]
    arranger = Arranger.fit(drawn, rng)
    fullest = [example.template for example in drawn if example.template.groups == MOST_COLORS]
    templates = [fullest[i] for i in rng.permutation(len(fullest))[:DRAWN_TEMPLATES]]
    templates += _made_up([seen for seen, _ in drawings], rng)
    palettes = datasets.open_palettes(data)
    by_size = {
        size: colorways([p for p in palettes if len(p) >= size - 2], size, COLORWAYS, rng)
        for size in range(FEWEST_COLORS, MOST_COLORS + 1)
    }
    examples = []
    for template in templates:
        offered = rng.choice(by_size[template.groups], COLORINGS_A_TEMPLATE, replace=False)
        examples.append(Example(template, arranger.arranged(template, offered, rng)))
    return examples


def _drawings(data: Path) -> Iterator[tuple[ColorMap, int]]:
    if not OPENCLIPART.is_dir():
        raise SystemExit(f"{OPENCLIPART} is missing; install Debian's openclipart-svg.")
    folders = {data / "open_art" / name: count for name, count in ILLUSTRATIONS.items()}
    folders |= {OPENCLIPART / name: DETAILS_OF_CLIPART for name in CLIPART}
    for folder, count in folders.items():
        for path in sorted(folder.rglob("*.svg")):
            is_plain = not path.is_symlink() and path.stat().st_size < MOST_BYTES
            if is_plain and (seen := seen_in(path)):
                yield seen, count


def _on_its_page(seen: ColorMap) -> ColorMap:
    rgb = on_paper(seen.rgba, WHITE)
    rgba = np.dstack([rgb, np.full(rgb.shape[:2], 255, np.uint8)])
    return ColorMap(rgba, octets(np.unique([*seen.colors, WHITE], axis=0)))


def _made_up(drawings: list[ColorMap], rng: np.random.Generator) -> list[Template]:
    """Made-up repeats and abstracts, as the open data has few patterns."""
    templates: list[Template] = []
    while len(templates) < MADE_UP_TEMPLATES:
        if rng.random() < ABSTRACT_SHARE:
            page = pages.abstract(rng)
        else:
            page = pages.repeat([drawings[i] for i in rng.integers(len(drawings), size=3)], rng)
        for example in details(_on_its_page(page), 1, rng):
            if rng.random() < KEPT_BY_GROUPS[example.template.groups]:
                templates.append(example.template)
    return templates
