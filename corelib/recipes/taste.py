"""The bundled taste: python -m recipes.taste DATA"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from huedot import HuedotError, open_artwork
from huedot.app.recolor.constraints import constraints_for
from huedot.app.recolor.wishes import Wishes
from huedot.recolor.style import PatternStyle
from huedot.recolor.taste import FILE
from huedot.recolor.training.illustrations import Illustration, fit_taste
from recipes import datasets

# How many to take, and their weight together. Flowbite's drawings all share one palette.
FOLDERS = {
    "illlustrations": (105, 0.45),
    "flat_color_icons": (200, 0.2),
    "fluent_emoji_flat": (400, 0.3),
    "flowbite": (30, 0.05),
}


def training_paths(data: Path, folder: str) -> list[Path]:
    """Every fifth drawing is left for measuring."""
    paths = sorted((data / "open_art" / folder).glob("*.svg"))
    return [path for number, path in enumerate(paths) if number % 5]


def illustrations(data: Path, rng: np.random.Generator) -> Iterator[Illustration]:
    for folder, (count, weight) in FOLDERS.items():
        paths = training_paths(data, folder)
        for number in rng.permutation(len(paths))[:count]:
            try:
                artwork = open_artwork(paths[number], structure="keep")
            except HuedotError:
                continue
            constraints = constraints_for(artwork, Wishes(), {})
            if len(constraints.free(artwork.template)) > 1:
                yield Illustration(artwork.template, constraints, weight / count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data, rng = parser.parse_args().data, np.random.default_rng(0)
    with threadpool_limits(1):
        drawings = list(illustrations(data, rng))
        colors = np.concatenate(datasets.open_palettes(data))
        # The open style proposes, so that nothing non-commercial reaches the result.
        fit_taste(drawings, PatternStyle.load("open"), colors, rng).save(FILE)


if __name__ == "__main__":
    main()
