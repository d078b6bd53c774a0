from huedot.arrays import Bytes, Floats

RY: int
MOST_DECIMALS: int
MOST_DIGITS: int

def paths(dots: Floats, colors: Bytes, decimals: int, bricks: bool = False) -> bytes: ...
def elements(dots: Floats, colors: Bytes, decimals: int, bricks: bool = False) -> bytes: ...
