import numpy as np
from numpy.typing import NDArray

from huedot.arrays import Bytes, Floats, Ints

CUBES: int
GRID: int
GROUP_GUIDE: np.dtype[np.void]
INPUTS: int
KNOTS: int
NAME_RANK: int
PAIR_GUIDE: np.dtype[np.void]
POOLS: int
STEP_KNOTS: int
TERMS: int  # each factor has its place as NAME_TERM: see cext/recolor/terms.pxi
THEME_FEATURES: int
WHEEL_KNOTS: int
WIDTH: int

class Describer:
    def __init__(
        self, names: Floats, wheel: Floats, single: Floats, joint: Floats, adjacent: Floats
    ) -> None: ...
    def colors(self, rgb: Bytes) -> tuple[Floats, Floats, Floats]: ...
    def pairs(self, colorings: Bytes, pairs: Ints) -> tuple[Floats, Floats]: ...
    def themes(self, themes: Bytes) -> Floats: ...

class Energy:
    def __init__(
        self,
        *,
        describer: Describer,
        pairs: Ints,
        theme: Ints,
        group_guides: NDArray[np.void],
        pair_guides: NDArray[np.void],
        **tables: Floats,
    ) -> None: ...
    def terms(self, colorings: Bytes) -> Floats: ...

class Sampler:
    def __init__(
        self,
        energy: Energy,
        free: Ints,
        palette: Bytes,
        temperatures: Floats,
        may_repeat: bool = False,
    ) -> None: ...
    def run(self, starts: Bytes, seeds: Ints, steps: int) -> tuple[Bytes, Floats]: ...
