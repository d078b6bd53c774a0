"""The training jobs: a folder of the user's pictures to a style."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from huedot import limits
from huedot.app.output import SVG_SUFFIXES
from huedot.arrays import Progress, ignore_progress
from huedot.bitmap import SUFFIXES, Bitmap
from huedot.errors import HuedotError, check_seed
from huedot.files import is_folder, read_file, user_path
from huedot.inputs import Inputs
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.training.brushwork import MOST_PIXELS, Brushwork, read_brushwork
from huedot.pointillism.training.fitting import fit_painter
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.examples import Example
from huedot.styles.store import Source
from huedot.threads import in_order

Lesson = TypeVar("Lesson")
Skipped = Callable[[HuedotError], None]
"""Told why each file that cannot be learned from is left out."""
OWN_TERMS = "As their owner decides"


def _ignore(error: HuedotError) -> None:
    pass


def train_patterns(
    folder: str | Path,
    *,
    base: str | Path | PatternStyle = "default",
    seed: int = 0,
    progress: Progress = ignore_progress,
    skipped: Skipped = _ignore,
) -> PatternStyle:
    """A Recolour style from SVGs and flat bitmaps. It inherits the terms of `base`."""
    check_seed(seed)
    with Inputs().recording() as inputs:
        prior, paths = PatternStyle.load(base), _pictures(folder, (*SVG_SUFFIXES, *SUFFIXES))
        examples = _read_all(read_example, paths, lambda done: progress(0.4 * done), skipped)
    from huedot.recolor.training.fitting import adapt_style

    with threadpool_limits(1):  # the matrices are too small to share out
        style = adapt_style(
            prior, examples, np.random.default_rng(seed), lambda done: progress(0.4 + 0.6 * done)
        )
    own = Source(f"{len(examples)} of the user's own patterns", OWN_TERMS)
    description = _learned_from(len(examples), "pattern")
    return replace(style, description=description, sources=(own, *prior.sources), inputs=inputs)


def train_paintings(
    folder: str | Path,
    *,
    seed: int = 0,
    progress: Progress = ignore_progress,
    skipped: Skipped = _ignore,
) -> PainterStyle:
    """A Stipple style from photographs of pointillist paintings."""
    check_seed(seed)
    paths = _pictures(folder, SUFFIXES)
    paintings = read_paintings(paths, lambda done: progress(0.85 * done), skipped)
    own = Source(f"{len(paintings)} of the user's own photographs of paintings", OWN_TERMS)
    style = fit_painter(paintings, _learned_from(len(paintings), "painting"), (own,), seed)
    return replace(style, inputs=Inputs(paths))


def train_style(
    kind: str, folder: Path, base: str, seed: int, progress: Progress, skipped: Skipped
) -> PatternStyle | PainterStyle:
    if kind == "patterns":
        return train_patterns(folder, base=base, seed=seed, progress=progress, skipped=skipped)
    return train_paintings(folder, seed=seed, progress=progress, skipped=skipped)


def read_example(path: Path, groups: int | None = None) -> Example:
    from huedot.app.recolor.job import open_artwork

    artwork = open_artwork(path, groups=groups)
    if artwork.template.groups < 2:
        raise HuedotError(f"{path} has only one colour, and so teaches nothing.")
    return Example(artwork.template, artwork.present[None])


def read_paintings(
    paths: Sequence[Path], progress: Progress = ignore_progress, skipped: Skipped = _ignore
) -> list[Brushwork]:
    def read(path: Path) -> Brushwork:
        return read_brushwork(Bitmap(read_file(path), str(path)).pixels(MOST_PIXELS))

    return _read_all(read, paths, progress, skipped)


def _learned_from(count: int, noun: str) -> str:
    return f"Learned from {count} {noun}" if count == 1 else f"Learned from {count} {noun}s"


def _pictures(folder: str | Path, suffixes: tuple[str, ...]) -> list[Path]:
    folder = user_path(folder)
    if not is_folder(folder):
        raise HuedotError(f"{folder} is not a folder; give the folder that holds the examples.")
    paths: list[Path] = []
    for path in _visible_files(folder):
        if path.suffix.lower() in suffixes:
            paths.append(path)
        if len(paths) > limits.EXAMPLES:
            raise HuedotError(f"{folder} has over {limits.EXAMPLES:,} pictures; choose fewer.")
    if not paths:
        raise HuedotError(
            f"{folder} has no {' or '.join(suffixes[:3:2])} files to learn from; choose another."
        )
    return sorted(paths)


def _visible_files(folder: Path) -> Iterator[Path]:
    return (
        path
        for path in folder.rglob("[!.]*")
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _read_all(
    read: Callable[[Path], Lesson], paths: Sequence[Path], progress: Progress, skipped: Skipped
) -> list[Lesson]:
    def attempt(path: Path) -> Lesson | HuedotError:
        try:
            return read(path)
        except HuedotError as error:
            return error

    lessons, errors = [], []
    for done, outcome in enumerate(in_order(attempt, paths), 1):
        if isinstance(outcome, HuedotError):
            errors.append(outcome)
        else:
            lessons.append(outcome)
        progress(done / len(paths))
    if not lessons:
        raise HuedotError(f"No picture can be learned from: {errors[0]}")
    for error in errors:
        skipped(error)
    return lessons
