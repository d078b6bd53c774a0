"""Measure Stipple: python -m recipes.evaluate_paintings DATA"""

import argparse
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from huedot.app.training import read_paintings
from huedot.arrays import Floats
from huedot.bitmap import SUFFIXES
from huedot.color.spaces import from_bytes, to_bytes
from huedot.pointillism.pipeline import stipple
from huedot.pointillism.raster import rasterise
from huedot.pointillism.training.fitting import fit_painter
from recipes import likeness
from recipes.painters import paintings_by

SETTINGS: dict[str, dict[str, Any]] = {
    # The painter's own tones, even dots of 5 x 2 proportions, and no halos.
    "paper": {"fidelity": 0, "detail": 0, "halo": 0, "aspect": 2.5},
    "ours": {},
}


def painted(picture: Floats, **choices: Any) -> tuple[Floats, float]:
    """The painting, and the share of it that the dots alone cover."""
    dots, size = stipple(to_bytes(picture), **choices), (picture.shape[1], picture.shape[0])
    bare = rasterise(dots, size, None)
    cover = float(bare[..., 3].mean() / 255) if bare.shape[2] == 4 else 1.0
    return from_bytes(rasterise(dots, size, dots.ground)[..., :3]), cover


def measure(data: Path, **choices: Any) -> dict[str, float]:
    rng, seurats = np.random.default_rng(0), paintings_by(data, "seurat")
    originals = [likeness.read_picture(path) for path in seurats]
    regions = [region for picture in originals for region in likeness.regions_of(picture)]
    found: dict[str, list[float]] = defaultdict(list)
    for path in sorted(p for p in (data / "photos").iterdir() if p.suffix in SUFFIXES):
        photo = likeness.read_picture(path)
        painting, cover = painted(photo, **choices)
        found["error"].append(likeness.fused_error(photo, painting))
        found["spread"].append(likeness.chroma_spread(photo, painting))
        found["cover"].append(cover)
        found["fit"] += likeness.goodness_of_fit(painting, regions, rng)
    brushwork = dict(zip(seurats, read_paintings(seurats), strict=True))
    for path, real in zip(seurats, originals, strict=True):
        title = path.stem.removesuffix("-detail")  # a detail goes with its whole
        others = [work for other, work in brushwork.items() if not other.stem.startswith(title)]
        repainted = painted(likeness.fuse(real), style=fit_painter(others, "", ()), **choices)[0]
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
    data = parser.parse_args().data
    columns = [measure(data, **choices) for choices in SETTINGS.values()]
    print(f"{'':28}" + "".join(f"{name:>9}" for name in SETTINGS))
    for name in columns[0]:
        print(f"{name:28}" + "".join(f"{column[name]:9.3f}" for column in columns))


if __name__ == "__main__":
    main()
