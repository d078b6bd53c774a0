"""Separating colours into shares of a few inks, which mix on paper in linear light."""

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.clusters import kmeans
from huedot.color.spaces import (
    LUMINANCE,
    from_bytes,
    lab_to_srgb,
    linear_to_srgb,
    rgb_grid,
    srgb_to_lab,
    srgb_to_linear,
    to_bytes,
)
from huedot.kernels.lookup import interpolated
from huedot.threads import in_slices

GRID = 13
DARK_PAPER = 50  # lightness
# The rest are set by hand, by the fused error of inked photographs.
OWN_SHARE, GREY_SHARE, SHADOW_LIFT = 0.5, 0.45, 0.01  # of the colour at which slopes are taken
LAB_WEIGHTS = [1.5, 1, 1]
SEPARATING_ROUNDS, TRIAL_ROUNDS, REFINING_ROUNDS = 24, 8, 7
SAMPLE, CLUSTERS = 8000, 160
AREA_POWER = 0.7  # under 1, so that a small accent can win an ink
OVERSHOOT = 1.5


def _lab_slopes(linear: Floats) -> Floats:
    """(n, 3, 3): how Lab changes with linear light at each colour, softened in deep shadow."""
    step = 0.02
    # At a vivid colour's own slopes, an ink that misses its hue would be drowned in black.
    base = OWN_SHARE * linear + GREY_SHARE * (linear @ LUMINANCE)[:, None] + SHADOW_LIFT
    moved = srgb_to_lab(linear_to_srgb(base[:, None] + step * np.eye(3)))
    return floats((moved - srgb_to_lab(linear_to_srgb(base))[:, None]) * LAB_WEIGHTS / step)


def _best_shares(linear: Floats, inks: Floats, rounds: int) -> Floats:
    """The mixture of inks that looks most like each colour, by pairwise Frank-Wolfe steps.

    Starting from the nearest ink and adding one at a time keeps mixtures to few, close inks.
    """
    gaps = (inks - linear[:, None]) @ _lab_slopes(linear)
    rows = np.arange(len(linear))
    closest = (gaps**2).sum(2).argmin(1)
    shares = np.eye(len(inks), dtype=np.float32)[closest]
    error = gaps[rows, closest]
    for _ in range(rounds):
        pull = np.einsum("nkc,nc->nk", gaps, error)
        less = np.where(shares > 0, pull, -np.inf).argmax(1)
        moves = gaps - gaps[rows, less][:, None]
        slope, squared = (
            pull[rows, less][:, None] - pull,
            np.einsum("nkc,nkc->nk", moves, moves) + 1e-6,
        )
        steps = np.clip(slope / squared, 0, shares[rows, less][:, None])
        more = (steps * (2 * slope - steps * squared)).argmax(1)
        step = steps[rows, more]
        shares[rows, more] += step
        shares[rows, less] -= step
        error += step[:, None] * moves[rows, more]
    return floats(shares)


def separate(colors: Bytes, inks: Bytes, paper: Bytes) -> Floats:
    """For each colour: the share of its area that each ink should show. The rest is paper."""
    knots = srgb_to_linear(rgb_grid(GRID))
    mixed = srgb_to_linear(from_bytes(np.vstack([inks, paper])))
    parts = in_slices(lambda part: _best_shares(knots[part], mixed, SEPARATING_ROUNDS), len(knots))
    table = floats(np.concatenate(parts)[:, :-1]).reshape(GRID, GRID, GRID, -1)
    # Interpolating in linear light keeps the mixture's colour exact between the knots.
    levels = srgb_to_linear(from_bytes(np.arange(256).repeat(3).reshape(-1, 3)))[:, 0]
    return interpolated(colors, table, floats(np.interp(levels, knots[:GRID, 2], range(GRID))))


def choose_inks(lab: Floats, count: int, paper: Bytes, rng: np.random.Generator) -> Bytes:
    """Inks whose mixtures span the picture: cluster centres, pushed outwards by least squares."""
    if count == 1:
        dark_paper = srgb_to_lab(from_bytes(paper))[0] < DARK_PAPER
        return np.full((1, 3), 255 if dark_paper else 0, np.uint8)
    colors, labels = kmeans(lab[:: max(len(lab) // SAMPLE, 1)], CLUSTERS, rng, rounds=3)
    weights = np.bincount(labels, minlength=len(colors)) ** AREA_POWER
    linear = srgb_to_linear(lab_to_srgb(colors))
    linear_paper = srgb_to_linear(from_bytes(paper[None]))
    slopes = _lab_slopes(linear)
    metric = slopes @ slopes.swapaxes(1, 2) * weights[:, None, None]
    inks = linear[[colors[:, 0].argmin()]]
    for _ in range(count + REFINING_ROUNDS):
        shares = _best_shares(linear, np.vstack([inks, linear_paper]), TRIAL_ROUNDS)
        error = linear - shares @ np.vstack([inks, linear_paper])
        cost = np.einsum("ni,nij,nj->n", error, metric, error)
        if len(inks) < count and cost.max() > 1:
            inks = np.vstack([inks, linear[cost.argmax()]])
            continue
        for ink, share in zip(inks, shares.T, strict=False):
            stiffness = np.einsum("n,nij->ij", share**2, metric) + np.eye(3)
            move = np.linalg.solve(stiffness, np.einsum("n,nij,nj->i", share, metric, error))
            moved = np.clip(ink + OVERSHOOT * move, 0, 1)
            error -= np.outer(share, moved - ink)
            ink[:] = moved
    return np.unique(to_bytes(linear_to_srgb(inks)), axis=0)
