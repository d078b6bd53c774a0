"""Array types, and the shapes that kernels want them in."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Progress = Callable[[float], None]
"""Told what fraction of a long job is done."""


def ignore_progress(done: float) -> None:
    pass


def floats(values: ArrayLike) -> Floats:
    return np.ascontiguousarray(values, np.float32)


def ints(values: ArrayLike) -> Ints:
    return np.ascontiguousarray(values, np.intc)


def octets(values: ArrayLike) -> Bytes:
    return np.ascontiguousarray(values, np.uint8)


def quantile(values: Floats, share: float = 0.5) -> float:
    """NumPy's own imports its masked arrays, which takes a thirtieth of a whole job."""
    place = int(share * (values.size - 1))
    return float(np.partition(values, place, axis=None)[place])


def sum_by(labels: Ints, values: Floats, count: int) -> Floats:
    """Add up the rows of `values` that share a label."""
    return np.stack([np.bincount(labels, column, count) for column in values.T], axis=1)


def mean_by(labels: Ints, values: Floats, count: int) -> Floats:
    sizes = np.bincount(labels, minlength=count)
    return floats(sum_by(labels, values, count) / np.maximum(sizes, 1)[:, None])
