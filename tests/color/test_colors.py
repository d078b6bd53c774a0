import contextlib

import coloraide
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import encoded, quadrants

from huedot import HuedotError
from huedot.color.palettes import format_gpl, parse_gpl, read_palette
from huedot.color.shades import follow, merge_shades
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb, to_hex

colors = st.tuples(*[st.integers(0, 255)] * 3)


@given(colors)
def test_lab_agrees_with_coloraide_and_comes_back(rgb):
    lab = bytes_to_lab(rgb)
    assert lab == pytest.approx(coloraide.Color(to_hex(rgb)).convert("lab-d65").coords(), abs=0.1)
    assert tuple(lab_to_bytes(lab)) == rgb


@pytest.mark.parametrize(
    "text",
    [
        "#F00",
        "ff0000",
        " Red ",
        "rgb(100% 0 0 / 50%)",
        "hsl(0,100%,50%)",
        "oklch(.628 .2577 29.23)",
    ],
)
def test_spellings(text):
    assert as_rgb(text) == (255, 0, 0)


@given(
    st.text("#0fe19(),./% -")
    | st.from_regex(r"(rgb|hsl|lab|oklch|color)\([0-9e .,%/-]{0,14}\)", fullmatch=True)
)
def test_any_text_is_a_colour_or_a_message(text):
    with contextlib.suppress(HuedotError):
        assert all(0 <= level <= 255 for level in as_rgb(text))


@given(st.lists(colors, max_size=9), st.text())
def test_gpl_round_trip(palette, name):
    assert parse_gpl(format_gpl(name, palette), "test") == palette


@pytest.mark.parametrize(
    "data",
    [
        b"GIMP Palette\nName: x\nColumns: 2\n#\n255   0   0\tRed\n  0 128 128 Teal 2\n",
        b"\xef\xbb\xbfgimp palette\r\n\r\n# 123456\r\n255,0,0\r\n0;128;128 caf\xe9",
        b"#FF0000\n008080\n",
    ],
)
def test_palette_files_as_people_save_them(tmp_path, data):
    (tmp_path / "P.GPL").write_bytes(data)
    assert read_palette(tmp_path / "P.GPL").tolist() == [[255, 0, 0], [0, 128, 128]]


@pytest.mark.parametrize(
    "text", ["red,teal", " RED ; #008080, ", "rgb(255, 0, 0) 008080", "red,teal,red"]
)
def test_typed_palettes(text):
    assert read_palette(text).tolist() == [[255, 0, 0], [0, 128, 128]]


def test_a_bad_line_is_named():
    with pytest.raises(HuedotError, match="Line 2"):
        parse_gpl("GIMP Palette\n255 0 300", "test")


def test_a_photos_theme_has_its_colours(tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(quadrants()))
    assert (
        sorted(read_palette(tmp_path / "a.png").tolist())
        == np.unique(quadrants().reshape(-1, 3), axis=0).tolist()
    )


def test_shades_merge_by_hue():
    ramps = np.concatenate(
        [
            np.linspace(0.55, 1, 60)[:, None] * hue
            for hue in ([230, 30, 30], [30, 200, 40], [40, 60, 240])
        ]
    )
    labels = merge_shades(ramps.astype(np.uint8), np.ones(180), [], 3, exact=True).reshape(3, 60)
    assert (labels == labels[:, :1]).all()
    assert len(set(labels[:, 0])) == 3


@given(st.tuples(*[st.integers(50, 200)] * 3))
def test_shades_keep_their_order(new):
    shades = np.array([[90, 20, 20], [180, 50, 50], [240, 150, 150]], np.uint8)
    moved = follow(shades, shades[1], np.array(new, np.uint8))
    assert tuple(moved[1]) == new
    assert (np.diff(bytes_to_lab(moved)[:, 0]) > 5).all()
