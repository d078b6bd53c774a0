"""The kernel's theme features, against O'Donovan et al.'s own for their reference theme."""

import colorsys
import csv

import numpy as np
import pytest
from scipy.interpolate import CubicSpline
from support import DATA, needs

from huedot.arrays import floats
from huedot.kernels.coloring import WHEEL_KNOTS, Describer
from huedot.recolor.style import PatternStyle

THEME = np.array(
    [[30, 137, 33], [22, 70, 174], [234, 202, 8], [176, 28, 8], [22, 70, 174]], np.uint8
)
STYLE = PatternStyle.load("default")


def in_their_order(features):
    """72 for each of CHSV, Lab, HSV and RGB; and the 24 hue statistics."""
    spaces = []
    for rows in np.split(features[:-24].reshape(24, 12), 4, axis=1):
        spaces.append(np.r_[rows[:10].flat, rows[10:14].T.flat, rows[14:18].T.flat, rows[18:].flat])
    return spaces, features[-24:]


def test_the_rgb_features_follow_their_definitions():
    rgb = THEME / 255
    steps = np.diff(rgb, axis=0).T
    summary = [
        rgb.mean(0),
        rgb.std(0, ddof=1),
        np.median(rgb, 0),
        rgb.max(0),
        rgb.min(0),
        np.ptp(rgb, 0),
    ]
    parts = [rgb, rgb[rgb[:, 2].argsort(kind="stable")], steps, -np.sort(-steps), summary]
    spaces, _ = in_their_order(STYLE.describer.themes(THEME[None])[0])
    assert spaces[3] == pytest.approx(np.concatenate([np.ravel(p) for p in parts]), abs=1e-6)


@needs(DATA)
def test_all_features_match_the_reference():
    tables = np.load(DATA / "rated_themes/hue_tables.npz")
    order = tables["kulerX"].argsort()
    # Their spline bends within a degree, finer than the kernel's wheel. So each knot is given
    # the spline's value at the nearest of the hues of their theme, which has four places.
    own = np.array([colorsys.rgb_to_hsv(*rgb)[0] for rgb in (THEME / 255).round(4)])
    nearest = abs(np.linspace(0, 1, WHEEL_KNOTS)[:, None] - own).argmin(1)
    turn = CubicSpline(tables["kulerX"][order], order / 360)(own[nearest])
    wheel = floats([np.cos(2 * np.pi * turn), -np.sin(2 * np.pi * turn)])
    hues = [
        floats(np.stack([tables[name], np.log(tables[name] + 1e-6)], axis=-1))
        for name in ("hueProb", "hueJoint", "hueAdjacency")
    ]
    describer = Describer(STYLE.arrays["names"], wheel, *hues)
    (chsv, lab, hsv, rgb), hue = in_their_order(describer.themes(THEME[None])[0])
    with (DATA / "rated_themes/lin2013_compat_weights.csv").open(encoding="utf-8") as stream:
        *rows, _intercept = csv.DictReader(stream)
    reference = [float(row["test_theme_value"]) for row in rows]
    plane, entropy = np.full(7, np.nan), np.nan  # which Huedot leaves out
    ours = np.r_[chsv, plane, lab, plane, hsv, hue, entropy, rgb, plane]
    kept = ~np.isnan(ours)
    assert kept.sum() == 312
    # The reference gives its theme to four places.
    assert ours[kept] == pytest.approx(np.array(reference)[kept], abs=5e-4)
