"""Drawings as recognition sees them, with their model-labelled skin."""

import csv
import re
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from huedot.app.loading import load
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.sighting import Sighting
from huedot.app.recolor.subject import subject_of
from huedot.arrays import Flags
from huedot.color.color_map import ColorMap
from huedot.color.spelling import to_hex
from huedot.errors import HuedotError

OPENCLIPART = Path("/usr/share/openclipart/svg")
"""Debian's openclipart-svg."""
CLIPART_WITHOUT_PEOPLE = ("animals", "food", "buildings", "people/clothing", "tools", "containers")
DRAWINGS = ("flowbite", "illlustrations", "flat_color_icons", "fluent_emoji_flat")
LABELS = Path(__file__).with_name("skin_labels.csv")
UNSURE = "?"
MOST_BYTES = 150_000  # clip art that is larger is mostly traced from photos
FOLDS = 4


@dataclass(frozen=True, eq=False)
class Sample:
    source: str
    name: str
    seen: ColorMap
    skin: Flags
    family: str
    """Near-copies share it, and so are held out together."""

    @property
    def fold(self) -> int:
        return zlib.crc32(self.family.encode()) % FOLDS


def seen_in(path: Path) -> ColorMap | None:
    """None if the file has nothing to recolour."""
    try:
        return Sighting(subject_of(load(path), Grouping()), Grouping()).seen
    except HuedotError:
        return None


def family_of(name: str) -> str:
    """The first word that tells what is drawn."""
    words = re.findall("[a-z]+", name.lower())
    vague = {"man", "woman", "person", "men", "women", "people", "day", "pattern", "ocal"}
    return next((word for word in words if word not in vague), "person")


def samples_of(source: str, paths: list[Path], skin: tuple[str, ...] = ()) -> list[Sample]:
    samples = []
    for path in paths:
        if seen := seen_in(path):
            flags = np.isin([to_hex(color)[1:] for color in seen.colors], skin)
            # An artist of clip art gives all their people one skin.
            family = skin[0] if skin and source == "openclipart" else family_of(path.stem)
            samples.append(Sample(source, path.stem, seen, flags, family))
    return samples


@cache
def drawings(data: Path) -> list[Sample]:
    """Permissively licensed illustrations, icons and clip art."""
    if not OPENCLIPART.is_dir():
        raise SystemExit(f"{OPENCLIPART} is missing; install Debian's openclipart-svg.")
    with LABELS.open(encoding="utf-8") as stream:
        labels = {row["drawing"]: row["skin"].split() for row in csv.DictReader(stream)}
    paths = {
        f"{source}/{path.stem}": path
        for source in DRAWINGS
        for path in sorted((data / "open_art" / source).glob("*.svg"))
    }
    for folder in (*CLIPART_WITHOUT_PEOPLE, "people", "recreation"):
        for path in sorted((OPENCLIPART / folder).rglob("*.svg")):
            name = f"openclipart/{path.relative_to(OPENCLIPART).with_suffix('').as_posix()}"
            plain = not path.is_symlink() and path.stat().st_size < MOST_BYTES
            if name in labels or (plain and folder in CLIPART_WITHOUT_PEOPLE):
                paths[name] = path
    return [
        sample
        for name, path in paths.items()
        if UNSURE not in labels.get(name, ())
        for sample in samples_of(name.split("/")[0], [path], tuple(labels.get(name, ())))
    ]


@cache
def tiles(data: Path) -> list[Sample]:
    """Public-domain patterns."""
    return samples_of(
        "tiles", sorted((data / "open_art/openclipart_patterns").glob("pattern-*.svg"))
    )
