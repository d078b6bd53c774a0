"""Threads over kernels that release the GIL."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import pairwise

THREADS = min(os.cpu_count() or 1, 8)
# Kept for good, as starting a thread takes as long as many of the tasks.
_helpers = ThreadPoolExecutor(max(THREADS - 1, 1))


def meanwhile[Result](work: Callable[[], Result]) -> Callable[[], Result]:
    """Start the work, and return what fetches its result, however often.

    Work that no helper has begun by then is done by the caller, so nesting cannot deadlock.
    """
    future = _helpers.submit(work)
    return cache(lambda: work() if future.cancel() else future.result())


def in_parallel[Item, Result](
    work: Callable[[Item], Result], items: Iterable[Item]
) -> list[Result]:
    first, *others = items
    # Fetched from the far end, where the helpers come last.
    fetches = [meanwhile(partial(work, item)) for item in others]
    return [work(first), *[fetch() for fetch in reversed(fetches)][::-1]]


def in_slices[Result](work: Callable[[slice], Result], count: int) -> list[Result]:
    """Share range(count) out among the threads."""
    parts = max(min(THREADS, count), 1)
    bounds = [count * part // parts for part in range(parts + 1)]
    return in_parallel(work, [slice(*span) for span in pairwise(bounds)])


def in_order[Item, Result](
    work: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Result]:
    """The results of long tasks, in order. Those not begun are dropped if the caller stops."""
    with ThreadPoolExecutor(THREADS) as pool:
        yield from pool.map(work, items)
