"""The training jobs: a folder of the user's pictures to a style."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from huedot.app.output import SVG_SUFFIXES
from huedot.app.training_folder import (
    Skipped,
    ignore_skipped,
    pictures_in,
    read_all,
    read_example,
    read_paintings,
)
from huedot.app.training_options import TrainingOptions
from huedot.arrays import Progress, ignore_progress
from huedot.bitmap import SUFFIXES
from huedot.errors import HuedotError, without_remarks
from huedot.inputs import Inputs
from huedot.options.keywords import documents
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.training.fitting import fit_painter
from huedot.recolor.style import PatternStyle
from huedot.styles.store import Source

OWN_TERMS = "As their owner decides"


@documents(TrainingOptions)
def train_patterns(
    folder: str | Path,
    *,
    base: str | Path | PatternStyle = TrainingOptions.base,
    seed: int = TrainingOptions.seed,
    progress: Progress = ignore_progress,
    skipped: Skipped = ignore_skipped,
) -> PatternStyle:
    """Learn a Recolour style.

    Parameters
    ----------
    folder : str or Path
        SVGs and flat bitmaps. Its subfolders are read too.
    {options}
    progress : callable
        Told what fraction of the work is done.
    skipped : callable
        Given a HuedotError for each file that is left out.

    Returns
    -------
    PatternStyle
        To pass as a `style`, or to `save`. It inherits the terms of `base`.

    Raises
    ------
    HuedotError
        If a value is wrong, or no picture in the folder can be learned from.

    References
    ----------
    .. [1] Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers: Suggesting Pattern
       Colorizations Using Factor Graphs", ACM Transactions on Graphics 32(4), 2013.
    """
    TrainingOptions(base=base, seed=seed)  # checks them
    _check_callable(progress=progress, skipped=skipped)
    with Inputs().recording() as inputs, without_remarks():  # those are about recolouring
        prior, paths = PatternStyle.load(base), pictures_in(folder, (*SVG_SUFFIXES, *SUFFIXES))
        examples = read_all(read_example, paths, lambda done: progress(0.4 * done), skipped)
    from huedot.recolor.training.fitting import adapt_style

    with threadpool_limits(1):  # the matrices are too small to share out
        style = adapt_style(
            prior, examples, np.random.default_rng(seed), lambda done: progress(0.4 + 0.6 * done)
        )
    own = Source(f"{len(examples)} of the user's own patterns", OWN_TERMS)
    description = _learned_from(len(examples), "pattern")
    return replace(style, description=description, sources=(own, *prior.sources), inputs=inputs)


@documents(TrainingOptions)
def train_paintings(
    folder: str | Path,
    *,
    seed: int = TrainingOptions.seed,
    progress: Progress = ignore_progress,
    skipped: Skipped = ignore_skipped,
) -> PainterStyle:
    """Learn a Stipple style.

    Parameters
    ----------
    folder : str or Path
        Photographs of pointillist paintings. Its subfolders are read too.
    {options}
    progress : callable
        Told what fraction of the work is done.
    skipped : callable
        Given a HuedotError for each file that is left out.

    Returns
    -------
    PainterStyle
        To pass as a `style`, or to `save`.

    Raises
    ------
    HuedotError
        If a value is wrong, or no picture in the folder can be learned from.

    References
    ----------
    .. [1] Wu, Tsai, Lin and Li, "Generating Pointillism Paintings Based on Seurat's Color
       Composition", Computer Graphics Forum 32(4), 2013.
    """
    TrainingOptions(seed=seed)  # checks it
    _check_callable(progress=progress, skipped=skipped)
    paths = pictures_in(folder, SUFFIXES)
    paintings = read_paintings(paths, lambda done: progress(0.85 * done), skipped)
    own = Source(f"{len(paintings)} of the user's own photographs of paintings", OWN_TERMS)
    style = fit_painter(paintings, _learned_from(len(paintings), "painting"), (own,), seed)
    return replace(style, inputs=Inputs(paths))


def train_style(
    kind: str, folder: Path, options: TrainingOptions, progress: Progress, skipped: Skipped
) -> PatternStyle | PainterStyle:
    if kind == "patterns":
        return train_patterns(
            folder, base=options.base, seed=options.seed, progress=progress, skipped=skipped
        )
    return train_paintings(folder, seed=options.seed, progress=progress, skipped=skipped)


def _check_callable(**callbacks: object) -> None:
    for name, callback in callbacks.items():
        if not callable(callback):
            raise HuedotError(f"{name} must be a function, not {type(callback).__name__}.")


def _learned_from(count: int, noun: str) -> str:
    return f"Learned from {count} {noun}" if count == 1 else f"Learned from {count} {noun}s"
