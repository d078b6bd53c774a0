"""Separating colours into translucent inks, and choosing such inks.

Plates are independent (Demichel) and an overprint is the product of its inks, so Neugebauer's sum
over all overprints factors into one term an ink: paper * product(1 - cover * absorption).
"""

import numpy as np

from huedot.arrays import Bytes, Floats, floats, mean_by
from huedot.color.clusters import kmeans
from huedot.color.spaces import (
    bytes_to_lab,
    from_bytes,
    lab_to_srgb,
    linear_to_srgb,
    squared_distances,
    srgb_to_lab,
    srgb_to_linear,
    to_bytes,
)
from huedot.pointillism.ink.separation import AREA_POWER, CLUSTERS, SAMPLE
from huedot.threads import in_parallel

MOST_ABSORPTION = 0.9999  # under 1, so that a solid ink can be divided out again
SHADE_STEPS = 1, 3, 3  # in Lab: colours this close share one separation
BLOCK = 4000  # shades; few enough to stay in the cache
# The rest are set by hand, by the look and the fused error of photographs.
# Where a hue is out of reach the drawing must survive, but a vivid colour must not turn pale.
CHROMAS, LIGHTNESS_WEIGHTS = (70, 110), (2.5, 1.0)
INK_COST = 40  # of a solid, in squared Lab: of two ways to a colour, take the one with less ink
FIRST_DAMPING, LEAST_DAMPING, EASING, STIFFENING = 3000, 20, 0.3, 6
SEPARATING_ROUNDS, TRIAL_ROUNDS, REFINING_ROUNDS = 24, 6, 10
TONE_PERCENTILES = 1, 99  # taken for the picture's darkest and lightest
TINT_POWER = 2  # how soon the tints of the paper and of the darkest ink fade in the middle tones
WEAK_BLACKS = 10, 25  # lightnesses between which the inks' black comes to tint the shadows
BEYOND_BLACK = floats([[-25, 0, 0]])  # aimed at for the darkest ink: depth counts more than hue
WORTH_AN_INK = 16  # an error, in squared Lab
INKS_APART = 20  # in Lab
PROCESS_INKS = floats([[0, 0.42, 0.86], [0.84, 0, 0.26], [1, 0.89, 0]])  # in linear light


def separate_multiplied(lab: Floats, inks: Bytes, paper: Bytes, shown: Floats) -> Floats:
    """(n, inks): each ink's own cover of each colour. `shown` are those that set the range."""
    absorption = _absorption(srgb_to_linear(from_bytes(inks)))
    linear_paper = srgb_to_linear(from_bytes(paper))
    deepest = _covers(BEYOND_BLACK, absorption, linear_paper)
    darkest = _lab(_fused(deepest, absorption, linear_paper))[0]
    wanted = _in_reach(lab, shown, bytes_to_lab(paper), darkest)
    steps = np.rint((wanted - wanted.min(0)) / SHADE_STEPS).astype(np.intp)
    keys = np.ravel_multi_index(tuple(steps.T), steps.max(0) + 1)
    distinct, shade = np.unique(keys, return_inverse=True)
    shades = mean_by(shade, wanted, len(distinct))
    blocks = np.array_split(shades, len(shades) // BLOCK + 1)
    covers = in_parallel(lambda block: _covers(block, absorption, linear_paper), blocks)
    return np.concatenate(covers)[shade]


def choose_multiplied(lab: Floats, count: int, paper: Bytes, rng: np.random.Generator) -> Bytes:
    """The better of two sets of inks: grown from the darkest colour, or from the process inks."""
    sample = lab[:: max(len(lab) // SAMPLE, 1)]
    sample = _in_reach(sample, sample, bytes_to_lab(paper), black=floats([0, 0, 0]))
    colors, labels = kmeans(sample, CLUSTERS, rng, rounds=3)
    weights = floats(np.bincount(labels, minlength=len(colors)) ** AREA_POWER)
    linear_paper = srgb_to_linear(from_bytes(paper))
    starts = [_ink_for(colors[colors[:, 0].argmin()], linear_paper)]
    if count >= len(PROCESS_INKS):
        starts.append(_absorption(PROCESS_INKS))
    fits = [_fitted(start, count, colors, weights, linear_paper) for start in starts]
    absorption, _ = min(fits, key=lambda fit: fit[1])
    return np.unique(to_bytes(linear_to_srgb(1 - absorption)), axis=0)


def _in_reach(lab: Floats, shown: Floats, paper: Floats, black: Floats) -> Floats:
    """Squeezed between the paper and the inks' black, if the picture goes beyond them."""
    low, high = np.percentile(shown[:, 0], TONE_PERCENTILES)
    low, high = min(low, black[0]), max(high, paper[0])
    tone = np.clip((lab[:, :1] - low) / max(high - low, 1), 0, 1)
    hues = lab[:, 1:]
    # Otherwise ink would be spent on hiding the paper, and depth given up for a neutral black.
    highlights = tone**TINT_POWER * _lacking(hues, paper[1:])
    weakness = np.interp(black[0], WEAK_BLACKS, [0, 1])
    shadows = weakness * (1 - tone) ** TINT_POWER * _lacking(hues, black[1:])
    return floats(np.c_[black[0] + tone * (paper[0] - black[0]), hues + highlights + shadows])


def _lacking(hues: Floats, tint: Floats) -> Floats:
    """The part of a tint that each hue does not have already."""
    return floats(np.outer(1 - np.clip(hues @ tint / max(tint @ tint, 1), 0, 1), tint))


def _absorption(linear: Floats) -> Floats:
    return floats(np.clip(1 - linear, 0, MOST_ABSORPTION))


def _ink_for(lab: Floats, paper: Floats) -> Floats:
    """(1, 3): the absorption whose solid is this colour."""
    return _absorption(srgb_to_linear(lab_to_srgb(lab[None])) / np.maximum(paper, 1e-3))


def _lab(linear: Floats) -> Floats:
    return srgb_to_lab(linear_to_srgb(linear))


def _passed(covers: Floats, absorption: Floats) -> Floats:
    """(n, inks, 3): the light that each plate lets through."""
    return floats(1 - covers[..., None] * absorption)


def _fused(covers: Floats, absorption: Floats, paper: Floats) -> Floats:
    return floats(paper * _passed(covers, absorption).prod(1))


def _error(covers: Floats, absorption: Floats, paper: Floats, wanted: Floats) -> Floats:
    return (wanted - _lab(_fused(covers, absorption, paper))) * _lab_weights(wanted)


def _lab_weights(wanted: Floats) -> Floats:
    weights = np.ones_like(wanted)
    weights[:, 0] = np.interp(np.hypot(wanted[:, 1], wanted[:, 2]), CHROMAS, LIGHTNESS_WEIGHTS)
    return weights


def _cost(error: Floats, covers: Floats) -> Floats:
    return floats((error**2).sum(1) + INK_COST * covers.sum(1))


def _slopes(linear: Floats, wanted: Floats) -> Floats:
    """(n, 3, 3): how weighted Lab changes with each channel of linear light."""
    step = np.where(linear > 0.5, -0.01, 0.002)[..., None]
    moved = _lab(floats(linear[:, None] + step * np.eye(3)))
    return floats((moved - _lab(linear)[:, None]) * _lab_weights(wanted)[:, None] / step)


def _covers(
    wanted: Floats,
    absorption: Floats,
    paper: Floats,
    start: Floats | None = None,
    rounds: int = SEPARATING_ROUNDS,
) -> Floats:
    """The covers that fuse nearest to each Lab colour, by Levenberg and Marquardt's method."""
    covers = np.zeros((len(wanted), len(absorption)), np.float32) if start is None else start.copy()
    damping = np.full((len(wanted), 1), float(FIRST_DAMPING))
    error = _error(covers, absorption, paper, wanted)
    for _ in range(rounds):
        fused = _fused(covers, absorption, paper)
        darkening = -fused[:, None] * absorption / _passed(covers, absorption)
        slopes = darkening @ _slopes(fused, wanted)
        pull = np.einsum("nkc,nc->nk", slopes, error) - INK_COST / 2
        free = np.where(pull > 0, covers < 1, covers > 0)
        step = _damped_step(np.where(free[..., None], slopes, 0), np.where(free, pull, 0), damping)
        tried = floats(np.clip(covers + step, 0, 1))
        tried_error = _error(tried, absorption, paper, wanted)
        better = _cost(tried_error, tried) <= _cost(error, covers)
        covers[better], error[better] = tried[better], tried_error[better]
        damping *= np.where(better, EASING, STIFFENING)[:, None]
        damping = np.maximum(damping, LEAST_DAMPING)
    return covers


def _damped_step(slopes: Floats, pull: Floats, damping: Floats) -> Floats:
    """By Woodbury's identity, so that the system is 3 by 3 for any number of inks."""
    tall = slopes.astype(float)
    wide = tall.swapaxes(1, 2)
    spent = np.linalg.solve(wide @ tall + damping[..., None] * np.eye(3), wide @ pull[..., None])
    return floats((pull - (tall @ spent)[..., 0]) / damping)


def _fitted(
    absorption: Floats, count: int, colors: Floats, weights: Floats, paper: Floats
) -> tuple[Floats, float]:
    """The inks, added to at the worst colour and refined, and what they cost."""
    covers = _covers(colors, absorption, paper)
    for _ in range(count + REFINING_ROUNDS):
        misses = (_error(covers, absorption, paper, colors) ** 2).sum(1)
        solids = _lab(paper * (1 - absorption))
        misses[squared_distances(colors, solids).min(1) < INKS_APART**2] = 0
        if len(absorption) < count and misses.max() > WORTH_AN_INK:
            worst = np.where(misses > WORTH_AN_INK, misses * weights, 0).argmax()
            absorption = np.vstack([absorption, _ink_for(colors[worst], paper)])
            covers = np.pad(covers, [(0, 0), (0, 1)])
            covers[worst] = np.eye(len(absorption))[-1]
        else:
            absorption = _refined(absorption, covers, colors, weights, paper)
        covers = _covers(colors, absorption, paper, covers, TRIAL_ROUNDS)
    return absorption, float(weights @ _cost(_error(covers, absorption, paper, colors), covers))


def _refined(
    absorption: Floats, covers: Floats, colors: Floats, weights: Floats, paper: Floats
) -> Floats:
    """Each ink in turn takes a least-squares step, with the covers held."""
    absorption = absorption.copy()
    for ink, cover in zip(absorption, covers.T[..., None], strict=True):
        fused = _fused(covers, absorption, paper)
        slopes = (-fused * cover / (1 - cover * ink))[..., None] * _slopes(fused, colors)
        error = _error(covers, absorption, paper, colors)
        stiffness = np.einsum("n,nic,njc->ij", weights, slopes, slopes) + np.eye(3)
        move = np.linalg.solve(stiffness, np.einsum("n,nic,nc->i", weights, slopes, error))
        ink[:] = np.clip(ink + move, 0, MOST_ABSORPTION)
    return absorption
