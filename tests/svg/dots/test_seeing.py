"""Stipple paints an object as it is seen, in the page's measure."""

import re
from urllib.parse import quote

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from scipy.ndimage import gaussian_filter
from support import data_uri, document, encoded, on_page, premultiplied, quadrants, render, svg

import huedot
from huedot import HuedotError
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.stipple_options import StippleOptions

URI = data_uri(quadrants(80, 120))
BOX = 'x="15" y="20" width="60" height="60"'


def image(attributes=BOX, name="photo"):
    return f'<image id="{name}" {attributes} xlink:href="{URI}"/>'


def stippled(data, **options):
    return stipple_content(
        document(data),
        StippleOptions(**{"dots": 4000, "fidelity": 1, "division": 0, "halo": 0, **options}),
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
    "switch": svg(f"<switch>{image()}</switch>"),
    "symbol": svg(
        f'<symbol id="s" viewBox="0 0 100 100">{image()}</symbol><use href="#s" width="70" height="90"/>'
    ),
    "cloned group": svg(
        f'<g id="g" transform="scale(.5)">{image()}</g><use href="#g" x="50" y="40"/>'
    ),
    "faded wrapper": svg(f'<g opacity=".6"><g>{image()}</g></g>'),
    "faded group": svg(f'<g opacity=".6">{image()}<rect width="9" height="9"/></g>'),
    "masked group": svg(
        '<mask id="m"><rect width="50" height="99" fill="#999"/></mask>'
        f'<g mask="url(#m)">{image()}<rect width="9" height="9"/></g>'
    ),
    "filter": svg(
        '<filter id="f"><feColorMatrix type="hueRotate" values="120"/></filter>'
        + image(f'{BOX} filter="url(#f)"')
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
    assert twice.count(b"<ellipse") == once.count(b"<ellipse") == 4000
    assert not etree.fromstring(twice).xpath("//*[local-name() = 'defs']//*[@data-dot]")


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
    original, layer, _ = root
    assert URI in original.values()
    assert original.get("style") == "display:none"
    assert {"layer", "Stipple: a <b>"} <= set(layer.values())


def centres(data):
    """Of the dots, on the page."""
    dots = list(etree.fromstring(data).iter("{*}ellipse"))
    return np.array(
        [on_page(dot.getparent()) @ [float(dot.get("cx")), float(dot.get("cy")), 1] for dot in dots]
    )[:, :2]


CROP = '<clipPath id="c"><rect x="30" y="35" width="20" height="15"/></clipPath>'


@pytest.mark.parametrize(
    "body",
    [
        image(f'{BOX} clip-path="url(#c)"'),
        f'<g clip-path="url(#c)">{image()}</g>',
        f'<g clip-path="url(#c)">{image()}<rect width="9" height="9"/></g>',
        f'<svg x="30" y="35" width="20" height="15" viewBox="30 35 20 15">{image()}</svg>',
    ],
)
def test_every_dot_is_spent_inside_a_crop(body):
    spots = centres(stippled(svg(CROP + body), inks=1, dots=500))
    assert len(spots) == 500
    assert (spots.min(0) > [30, 35]).all()
    assert (spots.max(0) < [50, 50]).all()
    assert (np.ptp(spots, axis=0) > [18, 13]).all()


@pytest.mark.parametrize("inks", [None, 1])
def test_no_dot_lies_outside_a_selected_shape(inks):
    data = svg('<circle id="ball" cx="50" cy="50" r="30" fill="#345"/><rect width="9" height="9"/>')
    result = stippled(data, select=["ball"], inks=inks, dots=800)
    reach = np.hypot(*(centres(result) - 50).T)
    assert len(reach) == 800
    assert 29 < reach.max() < 30.3
    assert render(result)[4, 4].tolist() == [0, 0, 0, 255]


@pytest.mark.parametrize("place", ["figma's pattern", "symbol", "mm", "nested svg"])
def test_a_dots_size_is_in_the_pages_measure(place):
    dot = next(etree.fromstring(stippled(PLACES[place], inks=1, dot_size="2px")).iter("{*}ellipse"))
    scale = np.sqrt(np.linalg.det(on_page(dot.getparent())))
    assert 2 * float(dot.get("rx")) * scale == pytest.approx(2, rel=0.03)


def test_inks_see_a_brightening_filter():
    bright = '<filter id="f"><feComponentTransfer>{}</feComponentTransfer></filter>'.format(
        "".join(f'<feFunc{c} type="linear" intercept=".4"/>' for c in "RGB")
    )
    plain, brightened = (
        stippled(svg(bright + image(f"{BOX} {effect}")), inks=["black", "red"], dot_size="1px")
        for effect in ("", 'filter="url(#f)"')
    )
    assert brightened.count(b"<ellipse") < 0.7 * plain.count(b"<ellipse")
    assert b"filter" not in brightened.partition(b"Stipple:")[2]


@pytest.mark.parametrize(("inks", "black"), [(None, 1), (["black"], 0.86)])
def test_a_fade_becomes_thinner_grain(inks, black):
    fade = '<linearGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></linearGradient>'
    data = svg(f'{fade}<rect id="r" width="100" height="100" fill="url(#g)"/>')
    cover = render(stippled(data, select=["r"], inks=inks), 400)[..., 3].reshape(400, 4, 100)
    assert cover.mean((0, 2)) / 255 / black == pytest.approx([7 / 8, 5 / 8, 3 / 8, 1 / 8], abs=0.1)


def test_a_group_is_one_picture_even_with_a_part_off_the_page():
    data = svg('<g id="g"><rect width="40" height="40"/><rect x="300" width="40" height="40"/></g>')
    x = centres(stippled(data, select=["g"], dots=600))[:, 0]
    assert ((x < 41) | (x > 299)).all()
    assert (x > 299).mean() == pytest.approx(0.5, abs=0.1)


def test_clones_of_the_selected_object_stay_as_they_were():
    result = stippled(PLACES["clone"], select=["photo"], dots=50)
    assert (render(result)[50:, 50:] == render(PLACES["clone"])[50:, 50:]).all()
    assert stippled(result, select=["photo"], dots=70).count(b"<ellipse") == 70


def test_what_cannot_be_rendered_is_refused_by_name():
    data = svg(
        '<meshgradient id="m"><meshrow><meshpatch><stop stop-color="red"/></meshpatch></meshrow></meshgradient>'
        '<rect id="r" width="50" height="50" fill="url(#m)"/>'
    )
    with pytest.raises(HuedotError, match="mesh"):
        stippled(data, select=["r"])


def test_a_drawing_with_no_image_says_how_to_choose_a_shape():
    with pytest.raises(HuedotError, match="--select ID"):
        stippled(svg('<rect id="r" width="50" height="50"/>'))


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
    [
        "写真 é%.png",
        quote("写真 é%.png"),
        "{}/写真 é%.png",
        "file://{}/" + quote("写真 é%.png"),
        "file://{}\\写真 é%.png",
    ],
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
        ("notes.txt", "not a PNG"),
        (URI[:120], "damaged"),
    ],
)
def test_bad_links_are_named(tmp_path, link, cause):
    (tmp_path / "notes.txt").write_text("words")
    (tmp_path / "in.svg").write_bytes(svg(f'<image {BOX} href="{link}"/>'))
    with pytest.raises(HuedotError, match=cause):
        huedot.stipple_file(tmp_path / "in.svg", tmp_path / "out.svg")
    assert not (tmp_path / "out.svg").exists()
