import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

from huedot.pointillism.paint.placement import distance_matrices, place

SHARES = np.array([[0.3, 0.2, 0.14, 0.12, 0.1, 0.07, 0.07]], np.float32)
SIDE, COUNT = 100, 10_000  # so the mean spacing is 1


@pytest.fixture(scope="module")
def throws():
    density = np.ones((SIDE, SIDE), np.float32)
    return [place(density, COUNT, np.random.default_rng(seed), SHARES) for seed in range(8)]


@pytest.fixture(scope="module")
def samples(throws):
    return throws[0]


def spectrum(samples, kind, steps):
    """Frequencies, in cycles a mean spacing, and their power. White noise has 1 everywhere."""
    chosen = slice(None) if kind is None else samples.kind == kind
    x, y = samples.x[chosen], samples.y[chosen]
    across, down = (np.exp(-2j * np.pi * np.outer(steps, values) / SIDE) for values in (x, y))
    return np.hypot(*np.meshgrid(steps, steps)) / np.sqrt(len(x)), abs(across @ down.T) ** 2 / len(
        x
    )


def test_radii_go_with_the_root_of_the_share():
    radii = distance_matrices(SHARES)[0].diagonal()
    assert radii**2 * SHARES[0] == pytest.approx(radii[0] ** 2 * SHARES[0, 0])


def test_every_pair_keeps_its_classes_distance(samples):
    points = np.c_[samples.x, samples.y]
    first, second = KDTree(points).query_pairs(3, output_type="ndarray").T
    wanted = distance_matrices(SHARES)[0, samples.kind[first], samples.kind[second]]
    assert (np.linalg.norm(points[first] - points[second], axis=1) >= wanted - 1e-4).all()
    # Discs as wide as the least distance, one to each unit of area, cover 42% of the plane:
    # about three quarters of the 54.7% at which darts jam, and so quickly reached.
    assert wanted.min() == pytest.approx(2 * np.sqrt(0.42 / np.pi))


def test_classes_get_their_shares(samples):
    assert np.bincount(samples.kind) / COUNT == pytest.approx(SHARES[0], abs=0.01)


@pytest.mark.parametrize("kind", [None, *range(7)])
def test_each_class_and_their_union_is_blue_noise(throws, kind):
    # A rare class has only some 50 low frequencies, so one throw's mean is out by a seventh.
    spectra = [spectrum(samples, kind, np.arange(1, 36)) for samples in throws]
    assert np.mean([power[frequency < 0.35].mean() for frequency, power in spectra]) < 0.4
    frequency, power = spectrum(throws[0], kind, np.arange(1, 200))
    assert power[(frequency > 0.9) & (frequency < 1.4)].mean() > 0.9
    assert power.max() < 30  # a lattice would have peaks in the hundreds


@given(st.integers(1, 1500), st.integers(1, 40), st.integers(1, 40))
def test_exactly_the_count_and_only_where_there_is_density(count, height, width):
    density = np.random.default_rng(count).integers(3, size=(height, width)).astype(np.float32)
    density[0, 0] = 1
    placed = place(density, count, np.random.default_rng(0), shares=SHARES)
    assert len(placed.x) == count
    assert density[placed.y.astype(int), placed.x.astype(int)].all()
