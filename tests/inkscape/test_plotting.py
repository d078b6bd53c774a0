"""From real Inkscape to vpype."""

import subprocess

import numpy as np
import pytest
from inkscape_host import PROGRAMS
from lxml import etree
from PIL import Image
from plotter import MM, inked, names, needs_vpype, read
from support import data_uri, needs, quadrants, svg

pytestmark = [needs(*PROGRAMS), needs_vpype]
STIPPLE = "org.huedot.stipple.noprefs"
DRAWING = svg(
    '<clipPath id="crop"><rect x="20" y="20" width="60" height="40"/></clipPath>'
    '<g id="layer1" inkscape:groupmode="layer" inkscape:label="Layer 1">'
    f'<image id="photo" width="105" height="70" clip-path="url(#crop)" xlink:href="{data_uri(quadrants())}"/>'
    '<text id="word" x="20" y="100" font-size="30" font-family="DejaVu Sans" fill="navy">Hi</text>'
    '<rect id="bar" x="70" y="80" width="10" height="20" fill="navy"/></g>',
    'width="105mm" height="148mm" viewBox="0 0 105 148"',
)


def exported(path):
    png = path.with_suffix(".png")
    subprocess.run(["inkscape", path, "-w", "1200", "-o", png], check=True, capture_output=True)
    return np.asarray(Image.open(png).convert("RGBA"))


def test_a_plot_is_read_as_inkscape_shows_it_and_reruns_where_it_was_moved(inkscape, tmp_path):
    path = tmp_path / "in.svg"
    path.write_bytes(DRAWING)
    inkscape.prefer("stipple", purpose="plot", plot_pen="1", plot_inks="navy,gold,crimson")
    steps = ["select-by-id:word,bar", STIPPLE, "select-clear", "select-by-id:photo", STIPPLE]
    path.write_bytes(inkscape.batch(path, *steps))

    plot = read(path.read_bytes())
    assert plot.page_size == pytest.approx((105 * MM, 148 * MM), rel=1e-4)
    assert names(plot) == {1: "1 navy", 2: "2 gold", 3: "3 crimson"}
    taps = np.array(plot.lines) / MM
    assert taps.shape[1] == 2
    photo = taps[taps.imag < 70]
    assert (abs(photo.real - 50) < 29.6).all()
    assert (abs(photo.imag - 40) < 19.6).all()
    ink = inked(plot, MM)
    shown = exported(path)[..., 3].mean() / 255 * np.prod(plot.page_size)
    assert ink.area == pytest.approx(shown, rel=0.03)

    parts = etree.parse(path).xpath("//*[@data-huedot-part]/@id")
    move = [f"select-by-id:{','.join(parts)}", "transform-translate:20,0"]
    moved = read(inkscape.batch(path, *move, STIPPLE))
    assert names(moved) == names(plot)
    assert inked(moved, MM).bounds == pytest.approx(np.add(ink.bounds, [20, 0, 20, 0]), abs=3)
    assert len(moved.lines) == pytest.approx(len(plot.lines), rel=0.02)


def test_inkscape_multiplies_overprinted_pens(inkscape, tmp_path):
    path = tmp_path / "in.svg"
    path.write_bytes(svg('<rect id="r" width="100" height="100" fill="lime"/>'))
    inkscape.prefer(
        "stipple", purpose="plot", plot_pen="1", plot_inks="cyan,yellow", plot_overprint="true"
    )
    path.write_bytes(inkscape.batch(path, "select-by-id:r", STIPPLE))
    assert (exported(path) == [0, 255, 0, 255]).all(2).mean() > 0.5
