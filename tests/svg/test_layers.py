"""Stippling lands exactly on the image."""

import re
from urllib.parse import quote

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from scipy.ndimage import gaussian_filter
from support import data_uri, document, encoded, premultiplied, quadrants, render, svg

import huedot
from huedot import HuedotError
from huedot.app.options import StippleOptions
from huedot.app.stippling import stipple_source

URI = data_uri(quadrants(80, 120))
BOX = 'x="15" y="20" width="60" height="60"'


def image(attributes=BOX, name="photo"):
    return f'<image id="{name}" {attributes} xlink:href="{URI}"/>'


def stippled(data, **options):
    return stipple_source(
        document(data), StippleOptions(**{"dots": 4000, "division": 0, "halo": 0, **options})
    ).data


def assert_looks_alike(before, after):
    pictures = [
        gaussian_filter(premultiplied(render(data, 200)), (3, 3, 0)) for data in (before, after)
    ]
    assert pictures[0][..., 3].any()
    assert abs(pictures[0] - pictures[1]).max() < 32
    # With the dots gone, it must differ: otherwise the original is still what shows.
    assert not np.array_equal(
        render(re.sub(rb"<(ellipse|path) [^>]*>", b"", after)), render(before)
    )


PLACES = {
    "mm": svg(
        image('x="5mm" y="4mm" width="1cm" height="30pt"'),
        'width="50mm" height="50mm" viewBox="0 0 90 90"',
    ),
    "percent": svg(image('x="10%" width="70%" height="50%"')),
    "no size": svg(image(""), 'width="150" height="150"'),
    "nested svg": svg(f'<svg x="20" width="70" height="50" viewBox="10 10 70 70">{image()}</svg>'),
    "clip": svg(
        '<clipPath id="c"><circle cx="40" cy="50" r="22"/></clipPath>'
        + image(f'{BOX} clip-path="url(#c)" transform="translate(9)"')
    ),
    "clip by box": svg(
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".3"/></clipPath>'
        + image(f'{BOX} preserveAspectRatio="none" clip-path="url(#c)"')
    ),
    "mask": svg(
        '<mask id="m"><rect width="50" height="99" fill="#999"/></mask>'
        + image(f'{BOX} style="mask:url(#m)"')
    ),
    "opacity by class": svg("<style>image{opacity:.5}</style>" + image()),
    "in front": svg(image() + '<circle cx="45" cy="50" r="12"/>'),
    "inherited paint": svg(
        f'<style>ellipse,path{{fill:red}}</style><g stroke="red" fill-opacity=".1">{image()}</g>'
    ),
    "clone": svg(image('width="45" height="30"') + '<use xlink:href="#photo" x="50" y="50"/>'),
    "two": svg(
        image('width="45" height="30"') + image('x="50" y="50" width="45" height="30"', "other")
    ),
    "figma's pattern": svg(
        '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><use xlink:href="#photo" '
        'transform="scale(.008333 .0125)"/></pattern><rect width="90" height="60" fill="url(#p)"/><defs>'
        + image('width="120" height="80"')
        + "</defs>"
    ),
}


@pytest.mark.parametrize("data", PLACES.values(), ids=PLACES)
def test_the_dots_look_as_the_image_did(data):
    once = stippled(data)
    assert_looks_alike(data, once)
    twice = stippled(once)
    assert_looks_alike(data, twice)
    assert twice.count(b"<") == once.count(b"<")


alignments = st.sampled_from(
    [f"x{x}Y{y}" for x in ("Min", "Mid", "Max") for y in ("Min", "Mid", "Max")]
)
transforms = st.sampled_from(
    ["", "rotate(30 50 50)", "matrix(-1 0 0 1 100 0)", "scale(1.2 .7)", "skewX(15)"]
)


@settings(max_examples=25)
@given(
    st.just("none") | st.tuples(alignments, st.sampled_from([" meet", " slice"])).map("".join),
    transforms,
    transforms,
)
def test_any_fit_under_any_transforms(fit, outer, inner):
    data = svg(
        f'<g transform="{outer}">'
        + image(f'{BOX} preserveAspectRatio="{fit}" transform="{inner}"')
        + "</g>"
    )
    assert_looks_alike(data, stippled(data))


@pytest.mark.parametrize("transform", ["scale(3 .5)", "skewX(40)", "scale(2 1) rotate(30)"])
def test_round_dots_stay_round_on_a_stretched_image(transform):
    data = svg(
        image(f'width="30" height="90" preserveAspectRatio="none" transform="{transform}"'),
        'viewBox="-50 0 200 100"',
    )
    result = etree.fromstring(stippled(data, dots=60, aspect=1, ground="none", no_overlap=True))
    dots = list(result.iter("{*}ellipse"))
    middle = min(
        dots,
        key=lambda dot: np.hypot(
            *(float(dot.get(n)) - np.mean([float(d.get(n)) for d in dots]) for n in ("cx", "cy"))
        ),
    )
    for dot in set(dots) - {middle}:
        dot.getparent().remove(dot)
    spread = np.linalg.eigvalsh(
        np.cov(np.nonzero(render(etree.tostring(result), 1600)[..., 3] > 127))
    )
    assert spread.max() / spread.min() < 1.15


def test_the_original_is_kept_hidden_under_a_named_layer():
    root = etree.fromstring(stippled(svg(image(f'{BOX} inkscape:label="a &lt;b&gt;"'))))
    original, layer = root
    assert URI in original.values()
    assert original.get("style") == "display:none"
    assert {"layer", "Stipple: a <b>"} <= set(layer.values())


def test_running_again_keeps_what_the_user_drew_in_the_layer():
    root = etree.fromstring(stippled(svg(image())))
    root[1].append(etree.Element("{http://www.w3.org/2000/svg}circle", id="mine"))
    again = stippled(etree.tostring(root), dots=100, select=[root[1].get("id")])
    assert again.count(b"<ellipse") == 100
    assert b'id="mine"' in again


def test_only_the_selected_image_is_stippled():
    assert re.findall(rb'source="(\w+)"', stippled(PLACES["two"], select=["other"])) == [b"other"]


def test_paths_and_ellipses_look_the_same():
    ellipses, paths = (
        stippled(svg(image()), division=0.5, shapes=shapes, dots=1200)
        for shapes in ("ellipses", "paths")
    )
    assert [
        len(group) for group in etree.fromstring(ellipses).xpath("//*[*[local-name()='ellipse']]")
    ] == [500, 500, 200]
    assert b"<ellipse" not in paths
    assert abs(render(ellipses, 600) - render(paths, 600)).mean() < 0.3


@pytest.mark.parametrize(
    "link",
    ["写真 é%.png", quote("写真 é%.png"), "{}/写真 é%.png", "file://{}/" + quote("写真 é%.png")],
)
def test_links_are_followed(tmp_path, link):
    (tmp_path / "写真 é%.png").write_bytes(encoded(quadrants()))
    (tmp_path / "in.svg").write_bytes(svg(f'<image {BOX} href="{link.format(tmp_path)}"/>'))
    assert huedot.stipple_file(tmp_path / "in.svg", tmp_path / "out.svg", dots=100).dots == 100


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("gone.png", "missing"),
        ("https://example.invalid/a.png", "network"),
        ("in.svg", "not a PNG"),
        (URI[:120], "damaged"),
    ],
)
def test_bad_links_are_named(tmp_path, link, cause):
    (tmp_path / "in.svg").write_bytes(svg(f'<image {BOX} href="{link}"/>'))
    with pytest.raises(HuedotError, match=cause):
        huedot.stipple_file(tmp_path / "in.svg", tmp_path / "out.svg")
    assert not (tmp_path / "out.svg").exists()
