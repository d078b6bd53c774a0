from huedot.arrays import Floats, Ints

class Board:
    def __init__(
        self,
        spacing: Floats,
        mixture: Ints,
        shares: Floats,
        distances: Floats,
        bands: int,
        room: int,
        cell: float,
        grain: float,
        calm: float,
    ) -> None: ...
    def throw(self, band: int, aims: Floats, most: int, seed: int) -> int: ...
    def samples(self) -> tuple[Floats, Floats, Ints]: ...
