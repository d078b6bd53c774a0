"""What a list of suggestions looks like as a whole, and what leads it."""

from functools import cache

import numpy as np
import pytest

from huedot import Template, suggest
from huedot.color.spaces import bytes_to_lab

STYLES = ["open", "colourlovers"]


def spots():
    """Sixteen squares in four colours, on a ground."""
    labels = np.zeros((96, 96), int)
    for row, column in np.ndindex(4, 4):
        labels[24 * row + 5 : 24 * row + 19, 24 * column + 5 : 24 * column + 19] = (
            1 + (row + column) % 4
        )
    return Template.from_labels(labels)


@cache
def lists(style):
    """Lab: (seeds, suggestions, groups, 3)."""
    template = spots()
    return bytes_to_lab(
        [[s.colors for s in suggest(template, 20, seed, style=style)] for seed in range(5)]
    )


@pytest.mark.parametrize("style", STYLES)
def test_light_and_deep_grounds_both_get_their_share(style):
    grounds = lists(style)[:, :, 0, 0]
    assert 0.2 <= (grounds >= 85).mean() <= 0.55
    assert 0.2 <= (grounds < 36).mean() <= 0.6


@pytest.mark.parametrize("style", STYLES)
def test_the_first_suggestion_has_no_middling_ground(style):
    grounds = lists(style)[:, 0, 0, 0]
    assert ((grounds < 36) | (grounds > 80)).all()


@pytest.mark.parametrize("style", STYLES)
def test_red_and_lime_do_not_recur(style):
    lightness, a, b = np.moveaxis(lists(style), 3, 0)
    vivid, hue = np.hypot(a, b) > 50, np.degrees(np.arctan2(b, a))
    assert (vivid & (abs(hue - 30) < 15) & (lightness < 62)).any(2).mean() < 0.33
    assert (vivid & (abs(hue - 116) < 18) & (lightness > 65)).any(2).mean() < 0.12


def test_a_dark_style_is_not_given_light_grounds_for_balance():
    assert lists("dark")[:, :, 0, 0].max() < 60
