"""Mutated files give a sound result or a message. FUZZ_MUTANTS sets how many of each."""

import io
import math
import os
import random
import re

import pytest
from PIL import Image
from support import DATA, EXAMPLES, data_uri, encoded, quadrants, svg

import huedot
from huedot.color.palettes import read_palette
from huedot.svg.document import Document

TOKEN = re.compile(rb"[\w#.-]+|\W")
ODD = [
    b"",
    b"0",
    b"-1",
    b"1e38",
    b"1e-38",
    b"nan",
    b"99999999",
    b"100%",
    b"none",
    b"inherit",
    b"\\",
    b"url(#a)",
    b"var(--a)",
]
MUTANTS = int(os.environ.get("FUZZ_MUTANTS", 60))
# Most mutations break a tag or a header; a fifth to a third leave a file that can be read.
LEAST_ACCEPTED = 0.15
PALETTE = b"GIMP Palette\nName: A\n# note\n 10 20 30 Ink\n200 100 0\n"


def mutated(data, others, rng):
    if b"<svg" not in data and b"GIMP" not in data:
        place = rng.randrange(min(len(data), 200))
        return data[:place] + rng.randbytes(rng.randrange(3)) + data[place + rng.randrange(3) :]
    tokens = TOKEN.findall(data)
    words = [i for i, token in enumerate(tokens) if len(token) > 1 or token.isdigit()]
    for place in rng.choices(words, k=rng.randint(1, 3)):
        tokens[place] = rng.choice(ODD if rng.random() < 0.6 else TOKEN.findall(rng.choice(others)))
    return b"".join(tokens)


def drawings():
    paths = [*EXAMPLES.glob("*.svg"), *(DATA / "svg/spec").glob("*.svg")]
    return [path.read_bytes() for path in sorted(paths) if path.stat().st_size < 20_000]


def placed_images():
    image = f'<image id="a" x="5" width="60" height="40" transform="rotate(9 1 2) scale(1 2)" href="{data_uri(quadrants(4, 6))}"/>'
    return [
        svg(
            f'<svg x="2" width="90" viewBox="0 0 80 80">{image}</svg><use href="#a" y="9"/>',
            'width="10cm" viewBox="0 0 99 99"',
        )
    ]


def bitmaps():
    return [encoded(quadrants(), name) for name in ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP")]


def recolor(path):
    return huedot.recolor_artwork(path, 1, palette="red, navy")[0].to_bytes()


def stipple(path):
    return huedot.stipple_file(path, path.with_suffix(".svg"), dots=50).data


def check_picture(data):
    if data.startswith(b"\x89PNG"):
        Image.open(io.BytesIO(data)).load()
    else:
        assert Document(data, "result").root.tag.endswith("svg")


def check_dots(data):
    dots = Document(data, "result").root.xpath("//*[@data-dot][@rx]")
    assert dots
    for dot in dots:
        assert all(math.isfinite(float(dot.get(name))) for name in ("cx", "cy", "rx", "ry"))
        assert re.match("fill:#[0-9a-f]{6};", dot.get("style"))


def check_palette(colors):
    assert colors.dtype == "uint8"
    assert colors.shape[1:] == (3,)
    assert len(colors) > 0


@pytest.mark.parametrize(
    ("seeds", "job", "check"),
    [
        (drawings, recolor, check_picture),
        (placed_images, stipple, check_dots),
        (bitmaps, stipple, check_dots),
        (bitmaps, recolor, check_picture),
        (lambda: [PALETTE], read_palette, check_palette),
    ],
)
def test_mutants(tmp_path, seeds, job, check):
    rng, seeds, path = random.Random(0), seeds(), tmp_path / "mutant"
    for seed in seeds:
        path.write_bytes(seed)
        check(job(path))
    accepted = 0
    for _ in range(MUTANTS):
        path.write_bytes(mutated(rng.choice(seeds), seeds, rng))
        try:
            result = job(path)
        except huedot.HuedotError:
            continue
        check(result)
        accepted += 1
    assert accepted >= LEAST_ACCEPTED * MUTANTS
