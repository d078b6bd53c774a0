"""Rebuild the bundled styles: python -m recipes.build DATA [artists] [open] [painters]"""

import argparse
from pathlib import Path

from threadpoolctl import threadpool_limits

from huedot.styles import store
from recipes.painters import painters_styles
from recipes.patterns import artists_styles, open_styles

RECIPES = {"artists": artists_styles, "open": open_styles, "painters": painters_styles}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("recipes", nargs="*", default=list(RECIPES))
    parser.add_argument("-o", "--output", type=Path, default=store.BUNDLED)
    arguments = parser.parse_args()
    # One thread makes sums, and so the fitted styles, the same on every run.
    with threadpool_limits(1):
        for recipe in arguments.recipes:
            for name, style in RECIPES[recipe](arguments.data):
                style.save(arguments.output / f"{name}.npz")
                print(name, flush=True)


if __name__ == "__main__":
    main()
