"""Checks on what callers of the public functions pass."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

from huedot.arrays import Ints
from huedot.errors import HuedotError, check_range


def check_type(name: str, value: object, kinds: type | tuple[type, ...], wanted: str) -> None:
    if not isinstance(value, kinds):
        raise HuedotError(f"{name} must be {wanted}, not {type(value).__name__}.")


def check_whole(name: str, value: int, low: int, high: int) -> None:
    check_type(name, value, Integral, "a whole number")
    check_range(name, value, low, high)


def check_share(name: str, value: float) -> None:
    check_type(name, value, Real, "a number")
    check_range(name, value, 0, 1)


def as_integers(values: ArrayLike, complaint: str) -> Ints:
    try:
        array = np.asarray(values)
    except ValueError as error:  # rows of unlike lengths
        raise HuedotError(complaint) from error
    if array.dtype.kind not in "iub":
        raise HuedotError(complaint)
    return array
