"""The bundled Stipple styles."""

from collections.abc import Iterator
from pathlib import Path

from huedot.app.training import read_paintings
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.training.fitting import fit_painter
from huedot.styles.store import Source

PAINTERS = {
    "seurat": ("Georges Seurat", "Small, nearly round touches of gently divided colour"),
    "signac": ("Paul Signac", "Oblong touches of vivid, contrasting hues"),
    "cross": ("Henri-Edmond Cross", "Long strokes, strong in light and dark"),
}


def paintings_by(data: Path, name: str) -> list[Path]:
    return sorted((data / "paintings" / name).glob("*.jpg"))


def painters_styles(data: Path) -> Iterator[tuple[str, PainterStyle]]:
    for name, (painter, description) in PAINTERS.items():
        paths = paintings_by(data, name)
        source = Source(f"{len(paths)} photographs of paintings by {painter}", "Public domain")
        yield name, fit_painter(read_paintings(paths), description, (source,))
