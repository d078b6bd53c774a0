"""The bundled forests, fitted to all the permissively licensed drawings."""

from collections.abc import Iterator
from pathlib import Path

from huedot.recolor.recognition.forest import Forest
from recipes.recognition.patterns import fit_patterns
from recipes.recognition.samples import drawings, tiles
from recipes.recognition.skin import fit_skin, skin_lessons


def recognition_forests(data: Path) -> Iterator[tuple[str, Forest]]:
    yield "pattern", fit_patterns(drawings(data), tiles(data))
    yield "skin", fit_skin(skin_lessons(drawings(data)))
