"""Replace every colour by its inverse; librsvg must then show the inverse picture."""

import io
import random
import re
import subprocess
from pathlib import Path

import numpy as np
from lxml import etree
from PIL import Image
from support import DATA, difference, inverted, needs, negative

from huedot import HuedotError
from huedot.threads import in_parallel

OPENCLIPART = Path("/usr/share/openclipart/svg")
# Bitmaps and filters make colours of their own, and locked objects must be left alone.
ASIDE = re.compile(
    rb"<(\w+:)?(image|fe(?!GaussianBlur|Offset|Merge)\w+)\b|mix-blend-mode: *[^n ]|insensitive="
)


LIBRSVG_FAULTS = {
    "fill--icc-color.svg": "it paints black where Inkscape takes the sRGB colour",
    "style--invalid-type.svg": "it applies a stylesheet that is not CSS",
    "pattern--with-patternTransform.svg": "its resampling overshoots",
    "pattern--patternContentUnits-objectBoundingBox.svg": "its resampling overshoots",
}


def picture(data):
    run = subprocess.run(
        ["rsvg-convert", "-a", "-w", "200", "-h", "200"], input=data, capture_output=True
    )
    return (
        None
        if run.returncode
        else np.asarray(Image.open(io.BytesIO(run.stdout)).convert("RGBA")).astype(int)
    )


def outcome(path):
    data = path.read_bytes()
    before = None if ASIDE.search(data) or path.name in LIBRSVG_FAULTS else picture(data)
    if before is None:
        return "aside"
    try:
        result = inverted(data)
    except HuedotError as error:
        return str(error) if before[..., 3].any() else "aside"
    ids = [[e.get("id") for e in etree.fromstring(d).iter(etree.Element)] for d in (data, result)]
    wrong = (difference(negative(before), picture(result)) > 12).mean()
    return f"{wrong:.1%} wrong" if wrong > 0.002 else "ok" if ids[0] == ids[1] else "ids changed"


def check(paths, least):
    outcomes = dict(zip(paths, in_parallel(outcome, paths), strict=True))
    assert {str(path): said for path, said in outcomes.items() if said not in ("ok", "aside")} == {}
    print(list(outcomes.values()).count("ok"), "of", len(paths), "checked")
    assert list(outcomes.values()).count("ok") >= least


@needs(DATA, "rsvg-convert")
def test_reference_drawings():
    check(sorted((DATA / "svg").rglob("*.svg")), 150)


@needs(OPENCLIPART, "rsvg-convert")
def test_openclipart_sample():
    check(random.Random(0).sample(sorted(OPENCLIPART.rglob("*.svg")), 500), 450)
