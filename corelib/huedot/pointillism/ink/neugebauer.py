"""The colour that covers of translucent inks fuse to, and the covers for a colour.

Plates are independent (Demichel) and an overprint is the product of its inks, so Neugebauer's sum
over all overprints factors into one term an ink: paper * product(1 - cover * absorption).
Light is linear here, and wanted colours are in Lab.
"""

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import (
    linear_to_srgb,
    srgb_to_lab,
)

MOST_ABSORPTION = 0.9999  # under 1, so that a solid ink can be divided out again
# The rest are set by hand, by the look and the fused error of photographs.
# Where a hue is out of reach the drawing must survive, but a vivid colour must not turn pale.
CHROMAS, LIGHTNESS_WEIGHTS = (70, 110), (2.5, 1.0)
INK_COST = 40  # of a solid, in squared Lab: of two ways to a colour, take the one with less ink
FIRST_DAMPING, LEAST_DAMPING, EASING, STIFFENING = 3000, 20, 0.3, 6
SEPARATING_ROUNDS = 24
SETTLED = 5e-4  # of cover: after a smaller step, a colour is left as it is


def absorption_of(linear: Floats) -> Floats:
    return floats(np.clip(1 - linear, 0, MOST_ABSORPTION))


def linear_to_lab(linear: Floats) -> Floats:
    return srgb_to_lab(linear_to_srgb(linear))


def _passed(covers: Floats, absorption: Floats) -> Floats:
    """(n, inks, 3): the light that each plate lets through."""
    return floats(1 - covers[..., None] * absorption)


def fused_light(covers: Floats, absorption: Floats, paper: Floats) -> Floats:
    return floats(paper * _passed(covers, absorption).prod(1))


def lab_error(covers: Floats, absorption: Floats, paper: Floats, wanted: Floats) -> Floats:
    return (wanted - linear_to_lab(fused_light(covers, absorption, paper))) * _lab_weights(wanted)


def _lab_weights(wanted: Floats) -> Floats:
    weights = np.ones_like(wanted)
    weights[:, 0] = np.interp(np.hypot(wanted[:, 1], wanted[:, 2]), CHROMAS, LIGHTNESS_WEIGHTS)
    return weights


def cost_of(error: Floats, covers: Floats) -> Floats:
    return floats((error**2).sum(1) + INK_COST * covers.sum(1))


def lab_slopes(linear: Floats, wanted: Floats) -> Floats:
    """(n, 3, 3): how weighted Lab changes with each channel of linear light."""
    step = np.where(linear > 0.5, -0.01, 0.002)[..., None]
    moved = linear_to_lab(floats(linear[:, None] + step * np.eye(3)))
    return floats((moved - linear_to_lab(linear)[:, None]) * _lab_weights(wanted)[:, None] / step)


def best_covers(
    wanted: Floats,
    absorption: Floats,
    paper: Floats,
    start: Floats | None = None,
    rounds: int = SEPARATING_ROUNDS,
) -> Floats:
    """The covers that fuse nearest to each Lab colour, by Levenberg and Marquardt's method."""
    covers = np.zeros((len(wanted), len(absorption)), np.float32) if start is None else start.copy()
    damping = np.full((len(wanted), 1), float(FIRST_DAMPING))
    error = lab_error(covers, absorption, paper, wanted)
    best, unsettled = covers.copy(), np.arange(len(wanted))
    for _ in range(rounds):
        fused = fused_light(covers, absorption, paper)
        darkening = -fused[:, None] * absorption / _passed(covers, absorption)
        slopes = darkening @ lab_slopes(fused, wanted)
        pull = np.einsum("nkc,nc->nk", slopes, error) - INK_COST / 2
        free = np.where(pull > 0, covers < 1, covers > 0)
        step = _damped_step(np.where(free[..., None], slopes, 0), np.where(free, pull, 0), damping)
        tried = floats(np.clip(covers + step, 0, 1))
        tried_error = lab_error(tried, absorption, paper, wanted)
        better = cost_of(tried_error, tried) <= cost_of(error, covers)
        covers[better], error[better] = tried[better], tried_error[better]
        damping *= np.where(better, EASING, STIFFENING)[:, None]
        damping = np.maximum(damping, LEAST_DAMPING)
        best[unsettled] = covers
        moving = abs(step).max(1) > SETTLED
        if not moving.any():
            break
        covers, error, damping = covers[moving], error[moving], damping[moving]
        wanted, unsettled = wanted[moving], unsettled[moving]
    return best


def _damped_step(slopes: Floats, pull: Floats, damping: Floats) -> Floats:
    """By Woodbury's identity, so that the system is 3 by 3 for any number of inks."""
    tall = slopes.astype(float)
    wide = tall.swapaxes(1, 2)
    spent = np.linalg.solve(wide @ tall + damping[..., None] * np.eye(3), wide @ pull[..., None])
    return floats((pull - (tall @ spent)[..., 0]) / damping)
