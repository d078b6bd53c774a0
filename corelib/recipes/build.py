"""Rebuild the bundled models: python -m recipes.build DATA [RECIPE ...]"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from huedot.color.naming import lexicon
from huedot.recolor.recognition import forest
from huedot.recolor.themes import table as theme_table
from huedot.styles import store
from recipes.color_names import color_names
from recipes.open_styles import open_styles
from recipes.painters import painters_styles
from recipes.patterns import artists_styles
from recipes.recognition.forests import recognition_forests
from recipes.themes.fit import theme_words

RECIPES: dict[str, tuple[Callable[[Path], Iterator[tuple[str, Any]]], Path]] = {
    "artists": (artists_styles, store.BUNDLED),
    "open": (open_styles, store.BUNDLED),
    "painters": (painters_styles, store.BUNDLED),
    "recognition": (recognition_forests, forest.BUNDLED),
    "names": (color_names, lexicon.BUNDLED),
    "themes": (theme_words, theme_table.FILE.parent),
}
"""What fits each set of models, and where the package keeps them."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("recipes", nargs="*", choices=RECIPES, default=list(RECIPES))
    parser.add_argument("-o", "--output", type=Path)
    arguments = parser.parse_args()
    # One thread makes sums, and so the fitted styles, the same on every run.
    with threadpool_limits(1):
        for recipe in arguments.recipes:
            fit, folder = RECIPES[recipe]
            for name, model in fit(arguments.data):
                model.save((arguments.output or folder) / f"{name}.npz")
                print(name, flush=True)


if __name__ == "__main__":
    main()
