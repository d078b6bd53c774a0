"""A plotter: vpype reads the drawing, and a round pen follows its lines."""

import io

import numpy as np
import pytest
from support import render

vpype = pytest.importorskip("vpype", reason="vpype does not run on the newest Python")
MM = 96 / 25.4


def read(data):
    return vpype.read_multilayer_svg(io.BytesIO(data), 0.1 * MM, crop=False)


def names(plot):
    return {number: layer.property("vp_name") for number, layer in plot.layers.items()}


def points(layer):
    return np.concatenate(layer.lines)


def inked(plot, pen):
    """All that the pens cover, as a shape."""
    import shapely

    lines = [np.c_[line.real, line.imag] for layer in plot.layers.values() for line in layer]
    return shapely.union_all([shapely.LineString(line).buffer(pen / 2) for line in lines])


def shown_area(data, plot, width=1000):
    return render(data, width)[..., 3].mean() / 255 * np.prod(plot.page_size)
