"""What many tests need: small documents, an independent look at them, and the outside world."""

import base64
import csv
import io
import os
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from PIL import Image

from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.replacement import with_replaced
from huedot.app.recolor.subject import subject_of
from huedot.svg.document import Document
from huedot.svg.geometry import user_space
from huedot.svg.scene.scene import KEPT

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
DATA = Path(os.environ.get("HUEDOT_DATA", ROOT.parent / "shared" / "data"))
NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
    'xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"'
)
WINDOWS = sys.platform == "win32"
needs_symlinks = pytest.mark.skipif(WINDOWS, reason="symbolic links take a privilege on Windows")


def alias(name, target):
    """Another name for a file: a symbolic link, or a hard one on Windows, where anyone may."""
    (Path.hardlink_to if WINDOWS else Path.symlink_to)(Path(name), target)


def needs(*things):
    """Skip without these programs or folders; in CI, where all are installed, fail instead."""
    missing = [
        str(t) for t in things if not (t.exists() if isinstance(t, Path) else shutil.which(t))
    ]
    return pytest.mark.skipif(
        bool(missing) and not os.environ.get("CI"), reason=f"needs {', '.join(missing)}"
    )


def real_drawings():
    """Saved by many programs. The sources say which draw nothing."""
    with (DATA / "svg/SOURCES.csv").open(encoding="utf-8") as stream:
        rows = [row for row in csv.reader(stream) if row[0].startswith("wild/")]
    return [DATA / "svg" / row[0] for row in rows if "renders blank" not in row[-1]]


def svg(body, attributes='width="100" height="100"'):
    return f"<svg {NAMESPACES} {attributes}>{body}</svg>".encode()


def document(data):
    return Document(data, "test.svg")


def render(data, width=100):
    """RGBA as integers, by resvg with none of Huedot in between."""
    png = resvg_py.svg_to_bytes(
        svg_string=data.decode(), dpi=96, width=width, skip_system_fonts=True
    )
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA")).astype(int)


def premultiplied(rgba):
    return np.dstack([rgba[..., :3] * rgba[..., 3:] / 255, rgba[..., 3]])


def negative(rgba):
    return np.dstack([255 - rgba[..., :3], rgba[..., 3]])


def difference(first, second):
    """At each pixel, the largest difference that could be seen."""
    return abs(premultiplied(first) - premultiplied(second)).max(2)


def inverted(data, **grouping):
    grouping = Grouping(**grouping)
    swatches = subject_of(document(data), grouping).swatches
    colors = {s.rgb for s in swatches if s.part != KEPT or s.glaze}
    changes = {rgb: tuple(255 - level for level in rgb) for rgb in colors}
    return with_replaced(document(data), grouping, changes, ".svg")


def encoded(pixels, format="PNG", **settings):
    stream = io.BytesIO()
    image = (
        pixels if isinstance(pixels, Image.Image) else Image.fromarray(np.asarray(pixels, np.uint8))
    )
    image.save(stream, format, **settings)
    return stream.getvalue()


def data_uri(pixels):
    return "data:image/png;base64," + base64.b64encode(encoded(pixels)).decode()


def quadrants(height=40, width=60):
    """A picture whose every turn and mirror image differs."""
    corners = np.array([[[200, 50, 50], [50, 170, 70]], [[50, 70, 200], [220, 200, 60]]], np.uint8)
    return corners.repeat(height // 2, 0).repeat(width // 2, 1)


def photo():
    from sklearn.datasets import load_sample_image

    return load_sample_image("china.jpg")


def rings(groups, side=90):
    """A label map with a background and concentric rings."""
    radius = np.hypot(*(np.indices((side, side)) - side / 2))
    return np.clip((side * 0.48 - radius) / (side * 0.48) * groups + 0.5, 0, groups - 1).astype(int)


def on_page(element):
    """The matrix from the element's units to the page's."""
    return user_space(element)[0]
