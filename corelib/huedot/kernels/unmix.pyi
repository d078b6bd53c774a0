from huedot.arrays import Bytes, Floats, Ints

MOST_COLORS: int
BLEND_STEPS: int

def unmix(pixels: Bytes, nearby: Ints, palette: Floats) -> tuple[Ints, Floats]: ...
