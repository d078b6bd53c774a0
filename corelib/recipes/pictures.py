"""Remake the manual's pictures, but for the screenshots: python -m recipes.pictures DATA"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

import huedot
from huedot.arrays import Bytes
from huedot.bitmap import Bitmap, decode_png, on_paper, resized
from huedot.color.spelling import WHITE

ROOT = Path(__file__).parents[2]


def save(name: str, rows: list[list[Bytes]]) -> None:
    framed = [
        [np.pad(p, ((4, 4), (4, 4), (0, 0)), constant_values=255) for p in row] for row in rows
    ]
    sheet = Image.fromarray(np.vstack([np.hstack(row) for row in framed]))
    sheet.save(ROOT / "docs/images" / f"{name}.jpg", quality=84, subsampling=0)


def colorings(example: str, count: int, **wishes: Any) -> list[Bytes]:
    """The original, then its suggestions."""
    artwork = huedot.open_artwork(ROOT / "examples" / f"{example}.svg")
    found = huedot.recolor_artwork(artwork, count, **wishes)
    assert isinstance(found, huedot.Colorings)
    shown = [huedot.Coloring(artwork, artwork.present[: len(artwork.groups)]), *found]
    return [resized(coloring.picture(400**2), (200, 200)) for coloring in shown]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    photos = parser.parse_args().data / "photos"

    def photo(name: str) -> Bytes:
        return Bitmap((photos / name).read_bytes(), name).pixels(10**6)

    def painted(name: str, width: int, count: int | None = None, **choices: Any) -> Bytes:
        return on_paper(
            decode_png(huedot.to_png(huedot.stipple(photo(name), count, **choices), width)), WHITE
        )

    save("recolour", [colorings(example, 5) for example in ("gardener", "meadow")])
    save(
        "styles",
        [colorings("tiles", 6, style=s)[1:] for s in ("light", "dark", "bold", "mellow", "open")],
    )
    dog = "gb82-dog.png"
    detail = painted(dog, 1800)[440:1080, 300:700]
    save("stipple", [[resized(photo(dog), (640, 640)), painted(dog, 640), detail]])
    pier = "unsplash-sunset-by-the-pier.jpg"
    wholes = [painted(pier, 1280, style=style) for style in ("seurat", "signac", "cross")]
    save(
        "painters",
        [[resized(p, (560, 373)) for p in wholes], [p[280:540, 200:760] for p in wholes]],
    )
    a4_width = 190, 190  # mm
    uses: list[dict[str, Any]] = [
        {"count": 20_000, "pen": 0.7},
        {"count": 60_000, "pen": 0.7, "inks": "gold,crimson,navy,black"},
        {"overprint": True, "inks": "#ffe800,#ff48b0,#0078bf"},
    ]
    save("inks", [[painted("astronaut.png", 500, size=a4_width, **use) for use in uses]])


if __name__ == "__main__":
    main()
