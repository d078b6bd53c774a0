"""Finding and reading the pictures that a style is learned from."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from huedot import limits
from huedot.arrays import Progress, ignore_progress
from huedot.bitmap import Bitmap
from huedot.errors import HuedotError
from huedot.files import read_file, user_path
from huedot.pointillism.training.brushwork import MOST_PIXELS, Brushwork, read_brushwork
from huedot.recolor.training.examples import Example
from huedot.threads import in_order

Skipped = Callable[[HuedotError], None]
"""Told why each file that cannot be learned from is left out."""


def ignore_skipped(error: HuedotError) -> None:
    pass


def read_example(path: Path) -> Example:
    from huedot.app.recolor.calls import open_artwork

    artwork = open_artwork(path, structure="free")
    if artwork.template.groups < 2:
        raise HuedotError(f"{path} has only one colour, and so teaches nothing.")
    return Example(artwork.template, artwork.present[None])


def read_paintings(
    paths: Sequence[Path], progress: Progress = ignore_progress, skipped: Skipped = ignore_skipped
) -> list[Brushwork]:
    def read(path: Path) -> Brushwork:
        return read_brushwork(Bitmap(read_file(path), str(path)).pixels(MOST_PIXELS))

    return read_all(read, paths, progress, skipped)


def pictures_in(folder: str | Path, suffixes: tuple[str, ...]) -> list[Path]:
    folder = user_path(folder)
    if not folder.is_dir():
        raise HuedotError(f"{folder} is not a folder; give the folder that holds the examples.")
    paths: list[Path] = []
    for path in _visible_files(folder):
        if path.suffix.lower() in suffixes:
            paths.append(path)
        if len(paths) > limits.EXAMPLES:
            raise HuedotError(f"{folder} has over {limits.EXAMPLES:,} pictures; choose fewer.")
    if not paths:
        usual = "SVGs or bitmaps" if ".svg" in suffixes else "bitmaps"
        raise HuedotError(f"{folder} has no {usual} to learn from; choose another.")
    return sorted(paths)


def _visible_files(folder: Path) -> Iterator[Path]:
    return (
        path
        for path in folder.rglob("[!.]*")
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def read_all[Reading](
    read: Callable[[Path], Reading], paths: Sequence[Path], progress: Progress, skipped: Skipped
) -> list[Reading]:
    def attempt(path: Path) -> Reading | HuedotError:
        try:
            return read(path)
        except HuedotError as error:
            return error

    readings, errors = [], []
    for done, outcome in enumerate(in_order(attempt, paths), 1):
        if isinstance(outcome, HuedotError):
            errors.append(outcome)
        else:
            readings.append(outcome)
        progress(done / len(paths))
    if not readings:
        raise HuedotError(f"No picture can be learned from: {errors[0]}")
    for error in errors:
        skipped(error)
    return readings
