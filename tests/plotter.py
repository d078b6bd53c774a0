"""A plotter: vpype reads the drawing, and a round pen follows its lines."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from support import needs, render

needs_vpype = needs("vpype")
MM = 96 / 25.4


class Pen(NamedTuple):
    name: str
    width: float
    color: str
    down: float
    up: float
    lines: list


class Plot(NamedTuple):
    page_size: list
    pens: dict

    @property
    def lines(self):
        return [line for pen in self.pens.values() for line in pen.lines]


@cache
def _vpype():
    """It has a Python of its own, as it does not run on the versions that Huedot does."""
    python = Path(shutil.which("vpype")).resolve().with_name("python")
    reader = Path(__file__).with_name("vpype_reader.py")
    return subprocess.Popen(
        [python, reader], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def read(data):
    print(json.dumps(data.decode()), file=_vpype().stdin, flush=True)
    plot = json.loads(_vpype().stdout.readline())
    for pen in plot["pens"].values():
        pen["lines"] = [np.array(x) + 1j * np.array(y) for x, y in pen["lines"]]
    return Plot(
        plot["page_size"], {int(number): Pen(**pen) for number, pen in plot["pens"].items()}
    )


def names(plot):
    return {number: pen.name for number, pen in plot.pens.items()}


def points(pen):
    return np.concatenate(pen.lines)


def inked(plot, pen):
    """All that the pens cover, as a shape."""
    lines = [np.c_[line.real, line.imag] for line in plot.lines]
    return shapely.union_all([shapely.LineString(line).buffer(pen / 2) for line in lines])


def shown_area(data, plot, width=1000):
    return render(data, width)[..., 3].mean() / 255 * np.prod(plot.page_size)
