"""Run by vpype's own Python: for each line of JSON that holds an SVG, one with what vpype read."""

import io
import json
import sys

import vpype

for request in sys.stdin:
    svg = io.StringIO(json.loads(request))
    plot = vpype.read_multilayer_svg(svg, vpype.convert_length("0.1mm"), crop=False)
    pens = {
        number: {
            "name": layer.property("vp_name"),
            "width": layer.property("vp_pen_width"),
            "color": str(layer.property("vp_color")),
            "down": layer.length(),
            "up": layer.pen_up_length()[0],
            "lines": [[line.real.tolist(), line.imag.tolist()] for line in layer],
        }
        for number, layer in plot.layers.items()
    }
    print(json.dumps({"page_size": plot.page_size, "pens": pens}), flush=True)
