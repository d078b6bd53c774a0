"""Measure the styles: python -m recipes.evaluate_colorings DATA [--sheet FILE.png]"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, permutations
from pathlib import Path

import numpy as np
from PIL import Image
from threadpoolctl import threadpool_limits

from huedot.app.training_folder import read_example
from huedot.arrays import Bytes, Floats, floats
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.style import PatternStyle
from huedot.recolor.suggestions import suggest
from huedot.recolor.template import Template
from huedot.recolor.training.contrast import compatible_colorings
from huedot.recolor.training.examples import Example
from huedot.recolor.training.fitting import adapt_style
from recipes import datasets
from recipes.judge import Judge, negative_examples
from recipes.moods import MOODS
from recipes.patterns import fit_colourlovers

FOLDS = 4
MOST_COLORINGS = 40
Figures = dict[tuple[str, str], list[float]]
"""For each measure and each model: one value a template."""


def arrangement_ranks(graph: FactorGraph, colorings: Bytes) -> Floats:
    """For each colouring: the share of the other arrangements of its palette that score higher."""
    orders = np.array(list(permutations(range(graph.template.groups))))
    scores = graph.score(colorings[:, orders].reshape(-1, *colorings.shape[1:])).reshape(
        len(colorings), -1
    )
    own, others = scores[:, :1], scores[:, 1:]
    return floats((others > own).mean(1) + (others == own).mean(1) / 2)


def wins(first: Floats, second: Floats) -> float:
    return float((first[:, None] > second).mean())


def looks(template: Template, colorings: Bytes) -> dict[str, float]:
    lab = bytes_to_lab(colorings)
    first, second = template.pairs[template.touching > 0.1].T
    closest = np.linalg.norm(lab[:, first] - lab[:, second], axis=2).min(1)
    apart = [template.areas @ np.linalg.norm(a - b, axis=1) for a, b in combinations(lab, 2)]
    return {
        "Distance among four": float(np.mean(apart)),
        "Mean lightness": float((lab[..., 0] @ template.areas).mean()),
        "Mean chroma": float((np.hypot(lab[..., 1], lab[..., 2]) @ template.areas).mean()),
        "With neighbours under 10 apart": float((closest < 10).mean()),
    }


def measure_fold(data: Path, fold: int) -> tuple[Figures, list[Bytes]]:
    everything, rng = datasets.patterns(data), np.random.default_rng(fold)
    unseen = everything[fold::FOLDS]
    figures: Figures = defaultdict(list)
    strips = []
    with threadpool_limits(1):
        models = dict(
            zip(
                ("paper", "ours"),
                fit_colourlovers(data, everything, {p.id for p in unseen}),
                strict=True,
            )
        )
        judge = Judge([pattern for pattern in everything if pattern not in unseen])
        for pattern in unseen:
            template, real = pattern.template, pattern.colorings[:MOST_COLORINGS]
            others = negative_examples(np.resize(real, (20, *real.shape[1:])), rng)
            others["compatibility-only"] = compatible_colorings(
                FactorGraph(template, models["paper"]), 6, rng
            )
            # A label map carries traces of the colourings that it was traced from.
            untraced = real[~pattern.pictured[:MOST_COLORINGS]]
            fours = {"artists": real[:4]}
            for model, style in models.items():
                graph = FactorGraph(template, style)
                if len(untraced):
                    rank = float(arrangement_ranks(graph, untraced).mean())
                    figures["Artist's rank", model].append(rank)
                for kind, colorings in others.items():
                    figures[f"Artists beat {kind}", model].append(
                        wins(graph.score(real), graph.score(colorings))
                    )
                suggested = np.stack([s.colors for s in suggest(template, 8, style=style)])
                fours[model] = suggested[:4]
            for model, four in fours.items():
                figures["Judge's rating", model].append(judge.rate(template, four))
                for measure, value in looks(template, four).items() if len(four) == 4 else ():
                    figures[measure, model].append(value)
            if pattern.clean and len(real) >= 3:
                shown = np.concatenate([suggested, real[:3], others["random"][:2]])
                tiles = np.pad(
                    shown[:, np.resize(template.labels, (100, 100))],
                    ((0, 0), (2, 2), (2, 2), (0, 0)),
                )
                strips.append(np.hstack(list(tiles)))
    return dict(figures), strips


def measure_open_styles(data: Path) -> None:
    """They saw no template. Every third was also set aside while their recipe was chosen."""
    everything = datasets.patterns(data)
    for name in ("open", *MOODS):
        style, ranks = PatternStyle.load(name), {}
        for number, pattern in enumerate(everything):
            untraced = pattern.colorings[:MOST_COLORINGS][~pattern.pictured[:MOST_COLORINGS]]
            if len(untraced):
                graph = FactorGraph(pattern.template, style)
                ranks[number] = float(arrangement_ranks(graph, untraced).mean())
        aside = [rank for number, rank in ranks.items() if number % 3 == 2]
        print(
            f"Artist's rank by {name}: {np.mean(list(ranks.values())):.1%} on {len(ranks)} "
            f"templates, {np.mean(aside):.1%} on the {len(aside)} set aside"
        )


def measure_trained_styles(data: Path) -> None:
    """Train on half of each artist's thumbnails, leaning on `open`, which saw none of them."""
    base, folder = PatternStyle.load("open"), data / "colourlovers/images"
    works = {
        artist: [read_example(folder / f"{name}.png") for name in sorted(names)]
        for artist, names in datasets.style_sets(data).items()
        if artist not in MOODS
    }

    def scores(style: PatternStyle, examples: list[Example]) -> Floats:
        return np.concatenate([FactorGraph(e.template, style).score(e.colorings) for e in examples])

    for own, other in permutations(works):
        shares = []
        for half in (0, 1):
            with threadpool_limits(1):
                style = adapt_style(base, works[own][half::2], np.random.default_rng(0))
            unseen = works[own][1 - half :: 2]
            shares.append([wins(scores(s, unseen), scores(s, works[other])) for s in (style, base)])
        trained, before = np.mean(shares, axis=0)
        print(f"Unseen {own} beats {other}: {trained:.0%} once trained, {before:.0%} before")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--sheet", type=Path, help="rows of 8 suggestions, 3 artists' and 2 random colourings"
    )
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        folds = list(pool.map(partial(measure_fold, arguments.data), range(FOLDS)))
    print(f"{'':45}{'paper':>9}{'ours':>9}{'artists':>9}")
    for measure in dict.fromkeys(measure for measure, _ in folds[0][0]):
        columns = [
            [v for figures, _ in folds for v in figures.get((measure, model), ())]
            for model in ("paper", "ours", "artists")
        ]
        print(
            f"{measure:45}" + "".join(f"{np.mean(values):9.3f}" for values in columns if values),
            flush=True,
        )
    if arguments.sheet:
        Image.fromarray(np.vstack([strip for _, strips in folds for strip in strips[:5]])).save(
            arguments.sheet
        )
    measure_open_styles(arguments.data)
    measure_trained_styles(arguments.data)


if __name__ == "__main__":
    main()
