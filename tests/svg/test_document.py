"""Files as people save them, bad ones, and strangers'."""

import contextlib
import gzip
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import EXAMPLES, data_uri, document, inverted, quadrants, svg

import huedot
from huedot import HuedotError
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.grouping import Grouping
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.stipple_options import StippleOptions

BODY = '<title>é</title>\n<style>\n.a{fill:red}\n</style>\n<rect class="a" width="60" height="100"/><rect x="60" width="40" height="100"/>'
CLEAN = svg(BODY).decode()
FORMS = {
    "utf-16": f'<?xml version="1.0" encoding="UTF-16"?>{CLEAN}'.encode("utf-16"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "latin-1": f'<?xml version="1.0" encoding="ISO-8859-1"?>{CLEAN}'.encode("latin-1"),
    "svgz": gzip.compress(CLEAN.encode()),
    "blank first line": f'\n<?xml version="1.0"?>{CLEAN}'.encode(),
    "illustrator": (
        '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "http://www.w3.org/2000/svg">'
        '<!ENTITY st "fill:red">]>'
        + CLEAN.replace("http://www.w3.org/2000/svg", "&ns;").replace('class="a"', 'style="&st;"')
    ).encode(),
    "prefixed": re.sub(r"<(/?)", r"<\1s:", CLEAN).replace("xmlns=", "xmlns:s=").encode(),
    "no namespace": CLEAN.replace('xmlns="http://www.w3.org/2000/svg"', "").encode(),
}


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
def test_every_form_reads_as_the_clean_one(data):
    groups = Artwork(document(data), Grouping()).groups
    assert [(group.name, round(group.area, 2)) for group in groups] == [
        ("#ff0000", 0.6),
        ("#000000", 0.4),
    ]
    result = inverted(data)
    assert "é" in result.decode()
    assert [group.name for group in Artwork(document(result), Grouping()).groups] == [
        "#00ffff",
        "#ffffff",
    ]


def laughs(levels):
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(levels))
    return f'<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]>'.encode() + svg(
        f"<text>&e{levels};</text>"
    )


def multiplied(opening, reference, closing):
    levels = "".join(opening.format(i + 1) + reference.format(i) * 10 + closing for i in range(12))
    return svg(
        f'<defs>{opening.format(0)}<rect width="1" height="1"/>{closing}{levels}</defs>{reference.format(12)}'
    )


BAD = {
    "cut short": (CLEAN.encode()[:-20], "cut short"),
    "cut short svgz": (gzip.compress(CLEAN.encode())[:-20], "cut short"),
    "text": (b"hello", "not an SVG"),
    "html": (b"<html><body/></html>", "not an SVG"),
    "undeclared encoding": (CLEAN.encode("latin-1"), "encoding"),
    "utf-8 labelled utf-16": (
        f'<?xml version="1.0" encoding="utf-16"?>{CLEAN}'.encode(),
        "encoding",
    ),
    "unlabelled utf-16": (CLEAN.encode("utf-16-le"), "encoding"),
    "entity bomb": (laughs(10), "entities"),
    "clone bomb": (multiplied('<g id="n{}">', '<use href="#n{}"/>', "</g>"), "limit"),
    "pattern bomb": (
        multiplied(
            '<pattern id="n{}" width="1" height="1">',
            '<rect width="9" height="9" fill="url(#n{})"/>',
            "</pattern>",
        ),
        "limit",
    ),
    "mask bomb": (
        multiplied('<mask id="n{}">', '<rect width="9" height="9" mask="url(#n{})"/>', "</mask>"),
        "limit",
    ),
    "marker bomb": (
        svg(
            f'<marker id="m">{"<rect/>" * 500}</marker><path marker-mid="url(#m)" d="M0 0{"l1 1" * 9000}"/>'
        ),
        "limit",
    ),
    "selector bomb": (
        svg(f"<style>{'a ~ rect{fill:red}' * 2000}</style>{'<g/>' * 2000}<rect/>"),
        "intricate",
    ),
    "vast tile": (
        svg(
            '<pattern id="p" width="1e6" height="1e6"><rect width="9" height="9"/></pattern><rect width="9" height="9" fill="url(#p)"/>'
        ),
        "tile",
    ),
    "deep": (svg("<g>" * 300 + "</g>" * 300), "deep"),
    "very deep": (svg("<g>" * 30000 + "</g>" * 30000), "deep"),
    "many": (svg("<g/>" * 2_100_000), "elements"),
}


@pytest.mark.parametrize(("data", "cause"), BAD.values(), ids=BAD)
def test_bad_files_are_refused_with_their_cause(data, cause):
    with pytest.raises(HuedotError, match=cause):
        Artwork(document(data), Grouping())


def test_outside_entities_and_dtds_are_never_read(tmp_path):
    (tmp_path / "secret.txt").write_text("SECRET")
    (tmp_path / "outer.dtd").write_text('<!ENTITY e "SECRET">')
    for doctype in (
        f'[<!ENTITY e SYSTEM "{tmp_path.as_posix()}/secret.txt">]',
        f'SYSTEM "{tmp_path.as_posix()}/outer.dtd"',
        f'[<!ENTITY % p SYSTEM "{tmp_path.as_posix()}/outer.dtd"> %p;]',
    ):
        with pytest.raises(HuedotError, match="entity") as refusal:
            document(f"<!DOCTYPE svg {doctype}>".encode() + svg("<text>&e;</text>"))
        assert "SECRET" not in str(refusal.value)


def test_a_parameter_entity_carries_no_file_into_the_drawing(tmp_path):
    (tmp_path / "secret.txt").write_text("SECRET")
    (tmp_path / "outer.dtd").write_text(
        f'<!ENTITY % file SYSTEM "{tmp_path.as_posix()}/secret.txt"><!ENTITY e "%file;">'
    )
    doctype = f'<!DOCTYPE svg [<!ENTITY % p SYSTEM "{tmp_path.as_posix()}/outer.dtd"> %p;]>'
    with pytest.raises(HuedotError, match="entity"):
        document(doctype.encode() + svg("<text>&e;</text>"))


def test_a_linked_file_that_is_no_picture_is_not_shown(tmp_path):
    (tmp_path / "private.txt").write_text("SECRET")
    link = f'href="{tmp_path}/private.txt"'
    plain = '<rect width="10" height="10" fill="red"/>'
    (tmp_path / "a.svg").write_bytes(svg(f'<image {link} width="90" height="90"/>{plain}'))
    (tmp_path / "b.svg").write_bytes(svg(plain))
    linking, without = (
        huedot.recolor_artwork(tmp_path / name, 1, palette="blue") for name in ("a.svg", "b.svg")
    )
    assert linking[0].to_bytes(".png") == without[0].to_bytes(".png")
    assert b"SECRET" not in linking.sheet(".svg")


SEEDS = [
    (EXAMPLES / "meadow.svg").read_bytes(),
    svg(
        "<style>@media screen{.a{--c:#123;fill:var(--c,red)!important}}</style>"
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle r="1"/></clipPath><svg x="5%" viewBox="0 0 50 50">'
        '<rect class="a" width="20" height="20" style="stroke:url(#n) hsl(10,20%,30%)"/><image width="40" height="30" '
        f'clip-path="url(#c)" transform="rotate(20 5 5) scale(-1,2)" href="{data_uri(quadrants(4, 4))}"/></svg>',
        'width="10mm" height="1in" viewBox="0 0 100 100"',
    ),
]
noise = st.sampled_from(
    [*"0-.%#(){};:!/*\\, e", "", "1e30", "1e-30", "nan", "var(--c)", "url(#c)", "none", "&#10;"]
)


@settings(max_examples=200)
@given(
    st.sampled_from(SEEDS),
    st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 6), noise), min_size=1, max_size=4),
)
def test_mangled_values_give_a_result_or_a_message(seed, edits):
    text = seed.decode()
    for where, length, new in edits:
        places = [
            i
            for m in re.finditer(r'="([^"h][^"]{0,60})"|<style>([^<]*)', text)
            for i in range(*m.span(m.lastindex))
        ]
        start = places[where % len(places)]
        text = text[:start] + new + re.sub(f'^[^"<]{{0,{length}}}', "", text[start:])
    with contextlib.suppress(HuedotError):
        assert document(
            huedot.recolor_artwork(Artwork(document(text.encode()), Grouping()), 1)[0].to_bytes()
        )
    with contextlib.suppress(HuedotError):
        assert document(stipple_content(document(text.encode()), StippleOptions(dots=50)).data)
