from huedot.arrays import Bytes, Floats

RY: int
MOST_DECIMALS: int
MOST_DIGITS: int

def paths(dots: Floats, colors: Bytes, decimals: int) -> bytes: ...
def ellipses(dots: Floats, colors: Bytes, decimals: int) -> bytes: ...
