import contextlib
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import encoded, quadrants

from huedot import HuedotError
from huedot.app.recolor.constraints import read_pairs
from huedot.color.palettes import read_named_colors, read_palette

RED_TEAL = [[255, 0, 0], [0, 128, 128]]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "P.TXT").write_bytes(data)
        return str(tmp_path / "P.TXT")

    return save


@pytest.mark.parametrize(
    "data",
    [
        b"GIMP Palette\nName: x\nColumns: 2\n#\n255   0   0\tRed\n  0 128 128 Teal 2\n",
        b"\xef\xbb\xbfgimp palette\r\n\r\n# 123456\r\n255,0,0\r\n0;128;128 caf\xe9",
        b"GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n255 0 0 255 a\n0 128 128 255 b",
        b"GIMP Palette\rChannels: RGBA\r0 0 0 0\r255 0 0 255\r0 128 128 255",
        b"GIMP Palette\n255 0 0 0\n0 128 128 100",
        b"#FF0000\n008080\n",
        b"# Brand colours\n#f00\r// note\n\n#008080 # the 2nd\n",
        b"red\nteal\n",
        b"red, #008080",
        b"255,0,0\n0,128,128\n",
        b"1. #f00\n2. #008080\n",
        b"- #f00\n- #008080 Green 500\n",
        b"Name,Hex,R,G,B\nFire,#ff0000,255,0,0\nSea,008080,0,128,128\n,,,,\n",
        b"BMW red #f00 rgb(255, 0, 0)\nSea #008080 rgb(0, 128, 128)",
        b"JASC-PAL\r\n0100\r\n2\r\n255 0 0\r\n0 128 128\r\n",
        b";paint.net Palette File\n;Colors: 2\nFFff0000\nFF008080\n",
        b'[\n  "#f00",\n  "#008080"\n]',
        b"https://coolors.co/ff0000-008080\n",
    ],
)
def test_palette_files_as_people_save_them(saved, data):
    assert read_palette(saved(data)).tolist() == RED_TEAL


@pytest.mark.parametrize(
    "data",
    [
        b"#f00 fire\n#008080\tnavy blue",
        b"fire: #f00\nnavy blue = 008080",
        b'"fire","#f00"\n"navy blue","#008080"',
        b"255 0 0 fire\nnavy blue 0, 128, 128",
        b"GIMP Palette\n255 0 0 fire\n0 128 128\tnavy blue",
        b'{"fire": "f00", "navy blue": "#008080"}',
        b'[{"name": "fire", "hex": "ff0000", "cmyk": [0, 100, 100, 0]}, {"name": "navy blue", "rgb": [0, 128, 128]}]',
    ],
)
def test_names_are_kept_and_are_not_colours(saved, data):
    found = [color[:2] for color in read_named_colors(saved(data))]
    assert found == [((255, 0, 0), "fire"), ((0, 128, 128), "navy blue")]


@pytest.mark.parametrize(
    "text",
    [
        "red,teal",
        "red teal",
        " RED ; #008080, ",
        "rgb(255, 0, 0) 008080",
        "red,teal,red",
        "255,0,0; 0 128 128",
        "(255, 0, 0), (0, 128, 128)",
        "https://coolors.co/palette/ff0000-008080?ref=x",
        "coolors.co/ff0000-008080",
        "https://colorhunt.co/palette/ff0000008080",
        "ff0000-008080",
        "['#f00', '#008080']",
        "[[255, 0, 0], [0, 128, 128]]",
        '{"name": "tan", "colors": ["ff0000", "008080"]}',
        ":root { --blue: #ff0000ff; /* was #123 */ --sea: teal; --gap: 100; }",
        "#add { color: red } .b { fill: #008080 }",
        "$a: #f00; $b: hsla(180, 100%, 25.1%, 1);",
        "linear-gradient(90deg, #f00 0%, rgb(0 128 128) 100%)",
    ],
)
def test_typed_palettes(text):
    assert read_palette(text).tolist() == RED_TEAL


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("navy blue, gold", "'navy blue'"),
        ("Navy Blue", "'Navy Blue'"),
        ("light blue", "write lightblue"),
        ("111,222,000", "one colour or three"),
        ("255,128,300", "not a colour"),
        ("255,128", "not a colour"),
        ("red, transparent", "is transparent"),
        ("https://coolors.co/u/someone", "never uses the network"),
        ('{"a": "#f00", "b": "#12345"}', "#12345"),
        ("brand", "no such file"),
        ("brand.ase", "Cannot read brand.ase"),
        ("brand.gpll", "Cannot read brand.gpll"),
        ("palettes/brand", "Cannot read"),
        ("~nobody-at-all/x", "Cannot read"),
        pytest.param("x" * 100_000, "not a colour", id="overlong"),
    ],
)
def test_a_doubtful_palette_is_named(text, message):
    with pytest.raises(HuedotError, match=message):
        read_palette(text)


@pytest.mark.parametrize(
    "data",
    [
        b"GIMP Palette\n255 0 300",
        b"#f00\n#12345 sea",
        b"#f00\n#2a9d8g",
        b"#f00\nnavy blue",
        b"#f00\n0 0 0 0",
        b"#f00\nsea",
    ],
)
def test_a_bad_line_is_named(saved, data):
    with pytest.raises(HuedotError, match="Line 2"):
        read_palette(saved(data))


def test_what_is_left_out_is_told(saved, caplog):
    assert read_palette(saved(b"Sunset\n#f00\ntransparent\n#00808080")).tolist() == RED_TEAL
    assert all(word in caplog.text for word in ("'Sunset'", "left out", "taken as solid"))


@given(st.lists(st.sampled_from([*'#{}[]()":;,-/\\~.=\0\n ', "red", "255", "f00", "rgb(", "--a"])))
def test_any_text_is_a_palette_or_a_message(pieces):
    with contextlib.suppress(HuedotError):
        assert read_palette("".join(pieces)).shape[1] == 3


def test_pairs_are_typed_in_the_same_way():
    assert list(read_pairs(["red=255,128,100"])) == [("red", (255, 128, 100))]
    assert [old for old, _ in read_pairs(["red=teal green=gold"])] == ["red", "green"]
    with pytest.raises(HuedotError, match="navy blue"):
        list(read_pairs(["red=navy blue"]))


def block(kind, name, model=b"", *values):
    label = (name + "\0").encode("utf-16-be")
    body = (
        struct.pack(
            f">H{len(label)}s{len(model)}s{len(values)}f", len(label) // 2, label, model, *values
        )
        + b"\0\2"
    )
    return struct.pack(">HI", kind, len(body)) + body


def test_adobe_swatches(saved, caplog):
    blocks = [
        block(0xC001, "Brand"),
        block(1, "赤", b"RGB ", 1, 0, 0),
        block(1, "Cyan", b"CMYK", 1, 0, 0, 0.2),
        struct.pack(">HI", 0xC002, 0),
        block(1, "Blue", b"LAB ", 0.29568, 68.287, -112.03),
        block(1, "Ash", b"Gray", 0.2),
    ]
    data = b"ASEF\0\1\0\0" + struct.pack(">I", len(blocks)) + b"".join(blocks)
    assert {color.name: color.rgb for color in read_named_colors(saved(data))} == {
        "赤": (255, 0, 0),
        "Cyan": (0, 204, 204),
        "Blue": (0, 0, 255),
        "Ash": (51, 51, 51),
    }
    assert "CMYK" in caplog.text
    with pytest.raises(HuedotError, match="cut short"):
        read_palette(saved(data[:-8]))


def test_a_photos_theme_has_its_colours(tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(quadrants()))
    assert (
        sorted(read_palette(tmp_path / "a.png").tolist())
        == np.unique(quadrants().reshape(-1, 3), axis=0).tolist()
    )
