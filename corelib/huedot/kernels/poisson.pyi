from huedot.arrays import Floats, Ints

class Board:
    def __init__(
        self,
        spacing: Floats,
        mixture: Ints,
        shares: Floats,
        distances: Floats,
        wanted: int,
        cell: float,
        grain: float,
        calm: float,
    ) -> None: ...
    def fill(self, aims: Floats, rounds: int, seed: int) -> tuple[Floats, Floats, Ints]: ...
