import struct

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from huedot.color.palettes import (
    NamedColor,
    colorways_file,
    names_by_color,
    palette_file,
    read_named_colors,
)
from huedot.color.palettes.formats import format_of
from huedot.errors import HuedotError

COLORS = st.lists(st.tuples(*[st.integers(0, 255)] * 3), max_size=9, unique=True)
SUFFIXES = pytest.mark.parametrize("suffix", [".gpl", ".ase"])


def read(data):
    return list(format_of(data).read(data, "test"))


@SUFFIXES
@given(colors=COLORS, text=st.text())
@example(colors=[(1, 2, 3)], text="\0")
@example(colors=[(1, 2, 3)], text="a\n9 9 9 b\rChannels: RGBA\u2028\ud800")
def test_no_name_can_change_the_colours(suffix, colors, text):
    data = palette_file(text, [NamedColor(rgb, text) for rgb in colors], suffix)
    assert [color.rgb for color in read(data)] == colors


@SUFFIXES
@pytest.mark.parametrize("name", ["Crème brûlée", "藍 😀", "<b>&\"'", "50 % # grey", "186 C"])
def test_names_read_back(suffix, name):
    assert read(palette_file("", [NamedColor((1, 2, 3), name)], suffix))[0].name == name


def test_an_ase_has_a_named_group_for_each_colourway():
    colorways = [("A", [NamedColor((255, 0, 0), "Red")]), ("B", [NamedColor((254, 0, 0), "Red")])]
    data, start, blocks = colorways_file("t", colorways, ".ase"), 12, []
    while start < len(data):
        kind, length = struct.unpack_from(">HI", data, start)
        letters = int.from_bytes(data[start + 6 : start + 8]) if length else 0
        blocks.append((kind, data[start + 8 :][: 2 * letters].decode("utf-16-be")))
        start += 6 + length
    assert data[:12] == b"ASEF\0\1\0\0\0\0\0\6"
    assert blocks == [
        (0xC001, "A\0"), (1, "Red\0"), (0xC002, ""),
        (0xC001, "B\0"), (1, "Red #fe0000\0"), (0xC002, ""),
    ]  # fmt: skip


def test_another_suffix_is_refused():
    with pytest.raises(HuedotError, match=r"\.gpl or \.ase"):
        palette_file("t", [], ".aco")


def test_only_real_names_count(tmp_path):
    rows = [
        "1 1 1 Facade",
        "2 2 2 R=2 G=2 B=2",
        "3 3 3 #030303",
        "4 4 4 Untitled",
        "5 5 5",
        "6 6 6 Facade",
    ]
    (tmp_path / "p.gpl").write_text("\n".join(["GIMP Palette", *rows]))
    names = names_by_color(read_named_colors(tmp_path / "p.gpl"))
    assert list(names.values()) == ["Facade", "", "", "", "", "Facade 2"]
