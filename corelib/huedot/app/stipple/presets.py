"""Settings to start from, with tools that suit the picture's size and the page's colour."""

import math
from typing import NamedTuple

from huedot.app.stipple.lengths import in_mm
from huedot.arrays import octets
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import WHITE, Rgb, to_hex
from huedot.pointillism.ink.separation import DARK_PAPER

BLACK = "#000000"
RISO = "#ffe800,#f15060,#3255a4"  # yellow, bright red and medium blue, which can mix skin and hair
PENS = "#ffd700,#dc143c,#000080,#000000"
USUAL_SIZES = 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1, 1.5, 2, 3, 4, 5, 8, 10  # of pens and drills, in mm
# Set by eye on portraits: how many pens, or smallest holes, span the picture.
TOOLS_A_SIDE = 280
HOLE_GROWTH, WEB = 2.5, 0.7  # times the smallest hole


class Preset(NamedTuple):
    use: str
    title: str
    tip: str
    settings: dict[str, str]


def presets(size: tuple[float, float], page: Rgb) -> list[Preset]:
    """`size` is the picture's, in CSS pixels."""
    side = in_mm(math.sqrt(size[0] * size[1]))
    tool = _usual(side / TOOLS_A_SIDE)
    pen = {"pen": f"{tool}mm"}
    holes = {"dot_size": f"{tool}..{HOLE_GROWTH * tool:.1f}mm", "gap": f"{WEB * tool:.1f}mm"}
    is_dark = bytes_to_lab(octets(page))[0] < DARK_PAPER
    on_page = {} if page == WHITE else {"paper": to_hex(page)}
    on_light = {"paper": to_hex(WHITE)} if is_dark else on_page
    on_dark = {"inks": to_hex(WHITE), "paper": to_hex(page) if is_dark else BLACK}
    black = on_light | {"inks": BLACK}
    return [
        Preset("painting", "Seurat", "Small oval touches", {"style": "seurat"}),
        Preset("painting", "Signac", "Bricks, with canvas between them", {"style": "signac"}),
        Preset("painting", "Cross", "Long, close bricks", {"style": "cross"}),
        Preset("painting", "Faithful", "Dots that fuse to your own colours", {"fidelity": "1"}),
        Preset(
            "painting",
            "Mosaic",
            "Signac's bricks in your own colours",
            {"style": "signac", "fidelity": "1", "dots": "6000", "division": "0.3"},
        ),
        Preset(
            "painting",
            "Bold",
            "Large dots of strongly divided colour",
            {"fidelity": "0.6", "dots": "8000", "division": "0.8", "whole_dots": "true"},
        ),
        Preset("print", "One ink", "A classic stipple", on_dark if is_dark else black),
        Preset("print", "Four inks", "Chosen to suit the picture", on_page | {"inks": "4"}),
        Preset(
            "print",
            "Riso",
            "Three translucent inks, overprinted",
            on_light | {"inks": RISO, "overprint": "true"},
        ),
        Preset("plot", "One pen", "Black, in about two hours", pen | black | {"dots": "20000"}),
        Preset(
            "plot",
            "Four pens",
            "Gold, crimson, navy and black",
            pen | on_light | {"inks": PENS, "dots": "60000"},
        ),
        Preset("plot", "White pen", "On dark paper", pen | on_dark | {"dots": "20000"}),
        Preset("cut", "Holes", "Dark holes draw the shadows", holes | black),
        Preset("cut", "Backlit", "Lit holes draw the highlights", holes | on_dark),
    ]


def _usual(width: float) -> float:
    return min(USUAL_SIZES, key=lambda usual: abs(math.log(usual / width)))
