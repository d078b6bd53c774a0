"""Choosing inks whose overprints span a picture."""

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.clusters import kmeans
from huedot.color.spaces import (
    bytes_to_lab,
    from_bytes,
    lab_to_srgb,
    linear_to_srgb,
    squared_distances,
    srgb_to_linear,
    to_bytes,
)
from huedot.pointillism.ink.multiplying import in_reach
from huedot.pointillism.ink.neugebauer import (
    MOST_ABSORPTION,
    absorption_of,
    best_covers,
    cost_of,
    fused_light,
    lab_error,
    lab_slopes,
    linear_to_lab,
)
from huedot.pointillism.ink.separation import AREA_POWER, CLUSTERS, SAMPLE

PROCESS_INKS = floats([[0, 0.42, 0.86], [0.84, 0, 0.26], [1, 0.89, 0]])  # in linear light
# The rest are set by hand, by the fused error of photographs.
TRIAL_ROUNDS, REFINING_ROUNDS = 6, 10
WORTH_AN_INK = 16  # an error, in squared Lab
INKS_APART = 20  # in Lab


def choose_multiplied(lab: Floats, count: int, paper: Bytes, rng: np.random.Generator) -> Bytes:
    """The better of two sets of inks: grown from the darkest colour, or from the process inks."""
    sample = lab[:: max(len(lab) // SAMPLE, 1)]
    sample = in_reach(sample, sample, bytes_to_lab(paper), black=floats([0, 0, 0]))
    colors, labels = kmeans(sample, CLUSTERS, rng, rounds=3)
    weights = floats(np.bincount(labels, minlength=len(colors)) ** AREA_POWER)
    linear_paper = srgb_to_linear(from_bytes(paper))
    starts = [_ink_for(colors[colors[:, 0].argmin()], linear_paper)]
    if count >= len(PROCESS_INKS):
        starts.append(absorption_of(PROCESS_INKS))
    fits = [_fitted(start, count, colors, weights, linear_paper) for start in starts]
    absorption, _ = min(fits, key=lambda fit: fit[1])
    return np.unique(to_bytes(linear_to_srgb(1 - absorption)), axis=0)


def _fitted(
    absorption: Floats, count: int, colors: Floats, weights: Floats, paper: Floats
) -> tuple[Floats, float]:
    """The inks, added to at the worst colour and refined, and what they cost."""
    covers = best_covers(colors, absorption, paper)
    for _ in range(count + REFINING_ROUNDS):
        misses = (lab_error(covers, absorption, paper, colors) ** 2).sum(1)
        solids = linear_to_lab(paper * (1 - absorption))
        misses[squared_distances(colors, solids).min(1) < INKS_APART**2] = 0
        if len(absorption) < count and misses.max() > WORTH_AN_INK:
            worst = np.where(misses > WORTH_AN_INK, misses * weights, 0).argmax()
            absorption = np.vstack([absorption, _ink_for(colors[worst], paper)])
            covers = np.pad(covers, [(0, 0), (0, 1)])
            covers[worst] = np.eye(len(absorption))[-1]
        else:
            absorption = _refined(absorption, covers, colors, weights, paper)
        covers = best_covers(colors, absorption, paper, covers, TRIAL_ROUNDS)
    return absorption, float(
        weights @ cost_of(lab_error(covers, absorption, paper, colors), covers)
    )


def _refined(
    absorption: Floats, covers: Floats, colors: Floats, weights: Floats, paper: Floats
) -> Floats:
    """Each ink in turn takes a least-squares step, with the covers held."""
    absorption = absorption.copy()
    for ink, cover in zip(absorption, covers.T[..., None], strict=True):
        fused = fused_light(covers, absorption, paper)
        slopes = (-fused * cover / (1 - cover * ink))[..., None] * lab_slopes(fused, colors)
        error = lab_error(covers, absorption, paper, colors)
        stiffness = np.einsum("n,nic,njc->ij", weights, slopes, slopes) + np.eye(3)
        move = np.linalg.solve(stiffness, np.einsum("n,nic,nc->i", weights, slopes, error))
        ink[:] = np.clip(ink + move, 0, MOST_ABSORPTION)
    return absorption


def _ink_for(lab: Floats, paper: Floats) -> Floats:
    """(1, 3): the absorption whose solid is this colour."""
    return absorption_of(srgb_to_linear(lab_to_srgb(lab[None])) / np.maximum(paper, 1e-3))
