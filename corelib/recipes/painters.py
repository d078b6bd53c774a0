"""The bundled Stipple styles."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from huedot.app.training_folder import read_paintings
from huedot.arrays import floats
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.training.fitting import fit_painter
from huedot.styles.store import Source

PAINTERS = {
    "seurat": ("Georges Seurat", "Small, nearly round touches of gently divided colour"),
    "signac": ("Paul Signac", "Bricks of vivid, contrasting hues, in rows on pale canvas"),
    "cross": ("Henri-Edmond Cross", "Long strokes, strong in light and dark"),
}
# Set by eye beside the paintings, whose photographs are too soft to show a touch's ends.
# `bricks` is a touch's length over its width, and the share of canvas left bare in the lights.
STATED_TOUCHES = {
    "signac": {"bricks": floats([2.0, 0.22]), "usual_dots": floats([11_000])},
    "cross": {"bricks": floats([4.2, 0.06]), "usual_dots": floats([10_000])},
}


def with_stated_touch(name: str, style: PainterStyle) -> PainterStyle:
    return replace(style, arrays={**style.arrays, **STATED_TOUCHES.get(name, {})})


def paintings_by(data: Path, name: str) -> list[Path]:
    return sorted((data / "paintings" / name).glob("*.jpg"))


def painters_styles(data: Path) -> Iterator[tuple[str, PainterStyle]]:
    for name, (painter, description) in PAINTERS.items():
        paths = paintings_by(data, name)
        source = Source(f"{len(paths)} photographs of paintings by {painter}", "Public domain")
        fitted = fit_painter(read_paintings(paths), description, (source,))
        yield name, with_stated_touch(name, fitted)
