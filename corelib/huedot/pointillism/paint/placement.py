"""Where dots go: multi-class Poisson-disk sampling (Wu et al. 4.1, after Wei 2010)."""

from dataclasses import dataclass

import numpy as np

from huedot.arrays import Floats, Ints, floats, ints
from huedot.kernels.poisson import Board
from huedot.pointillism.strata import one_in_each_part

# The share of the plane that discs of half the least distance cover. Random darts jam at 0.547.
UNION_PACKING = 0.42
CLASS_PACKING = 0.21
ROUNDS = 60
WIDEST_SPACING = 12  # times the narrowest; bounds how far a dart must look
KEPT_DENSITY = 0.042  # however fine a focus is, so that a fade beside it does not end early
# The kernel's search cells and mask grains, set by timing.
CELL_SPACINGS, GRAINS_A_SPACING = 1.8, 4  # by the narrowest spacing
MOST_GRAINS_A_DOT, LEAST_GRAINS_A_CELL = 60, 5
# When the dots do not all fit, distances shrink by a little more than the shortfall.
RETRY_SHRINK, LEAST_FILL = 0.98, 0.25


@dataclass(frozen=True)
class Samples:
    x: Floats
    y: Floats
    kind: Ints
    spacing: Floats
    """The side of the square that each sample has to itself, on average."""
    clearance: float
    """No two samples are closer than this times the lesser of their spacings."""


def distance_matrices(shares: Floats) -> Floats:
    """Wei's R for each row of class shares, in units of the mean spacing.

    Equation 8 prints r = c / d, but density goes with 1 / r**2, so r = c / sqrt(d). Two classes
    keep the distance of all the classes that are no commoner than the commoner of them, taken
    together. A floor on every distance closes the gaps that would otherwise show the ground.
    """
    commoner = np.maximum(shares[:, :, None], shares[:, None, :])
    together = ((shares[:, None, None, :] <= commoner[..., None]) * shares[:, None, None, :]).sum(3)
    diagonal = np.arange(shares.shape[1])
    together[:, diagonal, diagonal] = shares
    return floats(np.sqrt(4 / np.pi * np.maximum(CLASS_PACKING / together, UNION_PACKING)))


def spacings(density: Floats, count: int) -> Floats:
    """The side of the square that each of `count` samples has to itself; 0 where none goes."""
    faintest = min(float(density.max() / WIDEST_SPACING**2), KEPT_DENSITY)
    density = np.where(density >= faintest, density, 0)
    share = density.sum(dtype=float) / count
    return floats(np.sqrt(share / np.where(density > 0, density, np.inf)))


def place(
    density: Floats,
    count: int,
    rng: np.random.Generator,
    shares: Floats,
    mixture: Ints | None = None,
) -> Samples:
    """Exactly `count` samples in proportion to `density`, in its pixels' coordinates.

    Each pixel's `mixture` is a row of `shares`, which gives the classes' proportions there.
    A density of 1 is that of calm, solid paint.
    """
    mixture = ints(np.zeros(density.shape) if mixture is None else mixture)
    shares = floats(shares)
    spacing = spacings(density, count)
    density = np.where(spacing > 0, density, 0)
    # Aiming once at each equal part of the density makes every part fill at the same pace.
    aimed = one_in_each_part(density, rng.random(count))
    rows, columns = np.divmod(aimed, density.shape[1])
    aims = floats(np.c_[columns + 0.5, rows + 0.5, 0.5 + spacing.ravel()[aimed]])
    narrowest = float(spacing[spacing > 0].min())
    # This floor keeps the kernel's grids in step with `count`.
    least_grain = np.sqrt(density.size / count / MOST_GRAINS_A_DOT)
    cell = max(CELL_SPACINGS * narrowest, LEAST_GRAINS_A_CELL * least_grain)
    grain = max(narrowest / GRAINS_A_SPACING, least_grain)
    calm = float(np.sqrt(density.sum(dtype=float) / count))
    distances = distance_matrices(shares)
    while True:
        board = Board(spacing, mixture, shares, distances, count, cell, grain, calm)
        x, y, kind = board.fill(aims, ROUNDS, int(rng.integers(2**63)))
        if len(x) == count:
            return Samples(
                x, y, kind, spacing[y.astype(int), x.astype(int)], float(distances.min())
            )
        # Slivers of density, as on a ragged rim, have less room than their area suggests.
        distances *= RETRY_SHRINK * np.sqrt(max(len(x) / count, LEAST_FILL))
