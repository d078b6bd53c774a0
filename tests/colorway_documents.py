"""Small documents for the tests of favourites and laid-out colourways."""

import subprocess

from support import document, svg

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.grouping import Grouping
from huedot.arrays import octets
from huedot.color.spelling import as_rgb

WARM = ["#fbe3b0", "#b5381c", "#5a2a10"]
COOL = ["#cfe8f5", "#1f7a8c", "#1b1f5e"]
GREEN = ["#e2f0c0", "#4c8c2b", "#10301c"]
SHAPES = (
    '<rect id="ground" width="100" height="100" fill="#f4ecd8"/>'
    '<circle id="sun" cx="40" cy="40" r="30" fill="#d9604c"/>'
    '<path id="leaf" d="M60 70h30v20H60z" fill="#2f5d62"/>'
)
PLAIN = svg(SHAPES)
SWATCHED = svg(
    "<style>.leaf{fill:url(#Pine)}</style><defs>"
    + "".join(
        f'<linearGradient id="{name}" inkscape:swatch="solid"><stop stop-color="{color}"/>'
        "</linearGradient>"
        for name, color in [("Background", "#f4ecd8"), ("Coral", "#d9604c"), ("Pine", "#2f5d62")]
    )
    + '<linearGradient id="link" xlink:href="#Coral"/></defs>'
    '<rect width="100" height="100" fill="url(#Background)"/>'
    '<circle cx="40" cy="40" r="30" fill="url(#link)"/><path class="leaf" d="M60 70h30v20H60z"/>'
)


def opened(data, **grouping):
    return Artwork(document(data), Grouping(**grouping))


def colored(artwork, colors, title="", **fields):
    return Coloring(artwork, octets([as_rgb(color) for color in colors]), title=title, **fields)


def exported(data, folder, suffix):
    """By Inkscape."""
    (folder / "in.svg").write_bytes(data)
    out = folder / f"out{suffix}"
    command = ["inkscape", folder / "in.svg", f"--export-filename={out}"]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    return out
