from huedot.arrays import Floats, Ints

def throw_darts(
    spacing: Floats,
    mixture: Ints,
    shares: Floats,
    distances: Floats,
    aims: Floats,
    wanted: int,
    rounds: int,
    cell: float,
    grain: float,
    calm: float,
    seed: int,
) -> tuple[Floats, Floats, Ints]: ...
