import contextlib

import coloraide
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from huedot import HuedotError
from huedot.color.merging.by_likeness import merge_by_likeness
from huedot.color.merging.usage import Usage
from huedot.color.shading import follow
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb, is_transparent, to_hex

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
        "rgb(100% 0 0 / 100%)",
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


@pytest.mark.parametrize(
    "text", ["transparent", " TRANSPARENT", "#0000", "ff000000", "rgba(9,9,9,0)"]
)
def test_transparent_is_never_black(text):
    assert is_transparent(text)
    with pytest.raises(HuedotError, match="is transparent"):
        as_rgb(text)


def test_a_faint_colour_is_not_made_solid():
    assert not is_transparent("#ff000080")
    with pytest.raises(HuedotError, match=r"partly transparent.*#ff0000\."):
        as_rgb("#ff000080")


def test_shades_merge_by_hue():
    ramps = np.concatenate(
        [
            np.linspace(0.55, 1, 60)[:, None] * hue
            for hue in ([230, 30, 30], [30, 200, 40], [40, 60, 240])
        ]
    )
    areas, none = np.ones(180), np.zeros(180, bool)
    usage = Usage(ramps.astype(np.uint8), areas, areas, none, none)
    labels = merge_by_likeness(usage, 3, exact=True).reshape(3, 60)
    assert (labels == labels[:, :1]).all()
    assert len(set(labels[:, 0])) == 3


@given(st.tuples(*[st.integers(50, 200)] * 3))
def test_shades_keep_their_order(new):
    shades = np.array([[90, 20, 20], [180, 50, 50], [240, 150, 150]], np.uint8)
    moved = follow(shades, shades[1], np.array(new, np.uint8))
    assert tuple(moved[1]) == new
    assert (np.diff(bytes_to_lab(moved)[:, 0]) > 5).all()
