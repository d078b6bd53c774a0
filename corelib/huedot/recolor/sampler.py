"""Runs the kernel's tempered chains on all cores."""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Bytes, Ints, floats, octets
from huedot.kernels.coloring import Sampler
from huedot.recolor.factor_graph import FactorGraph
from huedot.threads import in_slices


def run_chains(
    graph: FactorGraph,
    starts: Bytes,
    temperatures: Sequence[float],
    steps: int,
    rng: np.random.Generator,
    threaded: bool = True,
    moving: Ints | None = None,
) -> Bytes:
    """The last state of each start's chains: (starts, temperatures, groups, 3).

    `moving` are the groups to change, if not all that are free.
    """
    sampler = Sampler(
        graph.energy,
        graph.constraints.free(graph.template) if moving is None else moving,
        graph.constraints.palette_colors,
        floats(temperatures),
        graph.structure is not None,
    )
    starts, seeds = octets(starts), rng.integers(2**63, size=len(starts), dtype=np.uint64)
    if not threaded:
        return sampler.run(starts, seeds, steps)[0]
    return np.concatenate(
        in_slices(lambda part: sampler.run(starts[part], seeds[part], steps)[0], len(starts))
    )
