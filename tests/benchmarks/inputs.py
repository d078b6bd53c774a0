"""What the benchmarks work on."""

import base64

import numpy as np
from PIL import Image
from support import DATA, EXAMPLES, svg

PHOTO = DATA / "photos/unsplash-sunset-by-the-pier.jpg"  # 20 megapixels
BUSY_PHOTO = DATA / "photos/kde-path.jpg"
PATTERNS = sorted((DATA / "svg/patterns").glob("*.svg"), key=lambda path: path.stat().st_size)
PATTERN = PATTERNS[len(PATTERNS) // 2]
COLLECTION = PATTERNS[len(PATTERNS) // 2 - 1 :][:3]
ILLUSTRATION = EXAMPLES / "gardener.svg"
ILLUSTRATIONS = sorted((DATA / "open_art/illlustrations").glob("*.svg"))[3::10]


def photo(path, size, source=PHOTO):
    with Image.open(source) as image:
        image.resize(size).save(path, quality=92)
    return path


def embedding(path):
    kind = "png" if path.suffix == ".png" else "jpeg"
    link = f"data:image/{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
    path.with_suffix(".svg").write_bytes(
        svg(f'<image width="1280" height="800" xlink:href="{link}"/>', 'width="1280" height="800"')
    )
    return path.with_suffix(".svg")


def squares(folder, count, colors, rules=0):
    """A chequerboard of so many shapes, each a segment, coloured directly or by CSS rules."""
    rng, side = np.random.default_rng(0), int(count**0.5 + 0.999)
    palette = [f"#{code:06x}" for code in rng.integers(2**24, size=colors)]
    sheet = "".join(f"g .c{rule}{{fill:{palette[rule % colors]}}}" for rule in range(rules))
    paints = [f'class="c{rule}"' for rule in range(rules)] or [
        f'fill="{color}"' for color in palette
    ]
    shapes = "".join(
        f'<rect x="{i % side}" y="{i // side}" width=".8" height=".8" {paints[pick]}/>'
        for i, pick in enumerate(rng.integers(len(paints), size=count))
    )
    path = folder / f"squares-{count}-{colors}-{rules}.svg"
    path.write_bytes(svg(f"<style>{sheet}</style><g>{shapes}</g>", f'viewBox="0 0 {side} {side}"'))
    return path
