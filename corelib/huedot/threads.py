"""Threads over kernels that release the GIL."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
THREADS = min(os.cpu_count() or 1, 8)


def as_they_finish(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """The results, in order."""
    with ThreadPoolExecutor(THREADS) as pool:
        yield from pool.map(work, items)


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    return list(as_they_finish(work, items))


def in_slices(work: Callable[[slice], Result], count: int) -> list[Result]:
    """Share range(count) out among the threads."""
    parts = max(min(THREADS, count), 1)
    bounds = [count * part // parts for part in range(parts + 1)]
    return in_parallel(work, [slice(*span) for span in pairwise(bounds)])
