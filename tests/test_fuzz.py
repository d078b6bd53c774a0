"""Mutated files give a result or a message, never a crash. FUZZ_SECONDS sets how long for each."""

import contextlib
import itertools
import os
import random
import re
import time

import pytest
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
    result = huedot.recolor_artwork(path, 1, palette="red, navy")[0].to_bytes()
    assert result.startswith(b"\x89PNG") or Document(result, "result")


def stipple(path):
    assert Document(huedot.stipple_file(path, path.with_suffix(".svg"), dots=50).data, "result")


@pytest.mark.parametrize(
    ("seeds", "job"),
    [
        (drawings, recolor),
        (placed_images, stipple),
        (bitmaps, stipple),
        (bitmaps, recolor),
        (lambda: [PALETTE], read_palette),
    ],
)
def test_mutants(tmp_path, seeds, job):
    rng, seeds, path = random.Random(0), seeds(), tmp_path / "mutant"
    deadline = time.monotonic() + float(os.environ.get("FUZZ_SECONDS", 1.5))
    for _ in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count()):
        path.write_bytes(mutated(rng.choice(seeds), seeds, rng))
        with contextlib.suppress(huedot.HuedotError):
            job(path)
