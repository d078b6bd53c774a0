"""Measure Stipple: python -m recipes.evaluate_paintings DATA"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from huedot.app.training_folder import read_paintings
from huedot.arrays import Floats
from huedot.bitmap import SUFFIXES
from huedot.color.spaces import from_bytes, to_bytes
from huedot.pointillism.pipeline import stipple
from huedot.pointillism.raster import rasterise
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.training.fitting import fit_painter
from recipes import likeness
from recipes.painters import paintings_by

FAITHFUL: dict[str, Any] = {"fidelity": 1, "dots": 60_000}
NIGHT = "gb82-night.png"


def painted(picture: Floats, **choices: Any) -> tuple[Floats, float]:
    """The painting, and the share of it that the dots alone cover."""
    dots, size = stipple(to_bytes(picture), **choices), (picture.shape[1], picture.shape[0])
    bare = rasterise(dots, size, None)
    cover = float(bare[..., 3].mean() / 255) if bare.shape[2] == 4 else 1.0
    return from_bytes(rasterise(dots, size, dots.ground)[..., :3]), cover


def photos_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix in SUFFIXES)


def styles_without(paintings: list[Path]) -> Iterator[PainterStyle]:
    """For each painting, a style trained on the others. A detail goes with its whole."""
    brushwork = dict(zip(paintings, read_paintings(paintings), strict=True))
    for path in paintings:
        title = path.stem.removesuffix("-detail")
        others = [work for other, work in brushwork.items() if not other.stem.startswith(title)]
        yield fit_painter(others, "", ())


def measure_light(photos: list[Path]) -> dict[str, list[float]]:
    found: dict[str, list[float]] = defaultdict(list)
    for path in photos:
        photo = likeness.read_picture(path)
        for name, figure in likeness.light_figures(photo, painted(photo)[0]).items():
            found[name].append(figure)
    return found


def seurats_moved(data: Path) -> list[float]:
    """How far each one's fused colours move in a light that was learned from the others."""
    seurats = paintings_by(data, "seurat")
    originals = (likeness.read_picture(path) for path in seurats)
    return [
        likeness.fused_error(real, painted(real, style=style)[0])
        for real, style in zip(originals, styles_without(seurats), strict=True)
    ]


def measure(data: Path, **choices: Any) -> dict[str, float]:
    rng, seurats = np.random.default_rng(0), paintings_by(data, "seurat")
    originals = [likeness.read_picture(path) for path in seurats]
    regions = [region for picture in originals for region in likeness.regions_of(picture)]
    found: dict[str, list[float]] = defaultdict(list)
    for path in photos_in(data / "photos"):
        photo = likeness.read_picture(path)
        painting, cover = painted(photo, **choices)
        found["error"].append(likeness.fused_error(photo, painting))
        found["spread"].append(likeness.chroma_spread(photo, painting))
        found["cover"].append(cover)
        found["fit"] += likeness.goodness_of_fit(painting, regions, rng)
    for real, style in zip(originals, styles_without(seurats), strict=True):
        repainted = painted(likeness.fuse(real), style=style, **choices)[0]
        found["repaint"].append(likeness.repaint_energy(real, repainted, rng))
    return {
        "Fused error, mean": float(np.mean(found["error"])),
        "Chroma spread, median": float(np.median(found["spread"])),
        "Cover, least": min(found["cover"]),
        "Repaint energy, mean": float(np.mean(found["repaint"])),
        "Goodness of fit, mean": float(np.mean(found["fit"])),
        "Goodness of fit, deviation": float(np.std(found["fit"])),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--photos", type=Path, help="other daylight photos, for the light")
    options = parser.parse_args()
    photos = photos_in(options.photos or options.data / "photos")
    figures = measure_light([path for path in photos if path.name != NIGHT])
    figures["A Seurat's move"] = seurats_moved(options.data)
    print(f"{'Defaults':28}{'least':>9}{'median':>9}{'most':>9}")
    for name, values in figures.items():
        print(f"{name:28}" + "".join(f"{v:9.3f}" for v in np.percentile(values, [0, 50, 100])))
    print("At a fidelity of 1")
    for name, figure in measure(options.data, **FAITHFUL).items():
        print(f"{name:28}{figure:9.3f}")


if __name__ == "__main__":
    main()
