from huedot.arrays import Floats, Ints

class Sweep:
    def __init__(self, rows: Ints, columns: Ints, channels: int) -> None: ...

class PaintSweep(Sweep):
    def choose(
        self, colors: Floats, areas: Floats, paints: Floats, gain: float, most_error: float
    ) -> Ints: ...

class InkSweep(Sweep):
    def choose(self, shares: Floats) -> Ints: ...
