from huedot.arrays import Bytes, Floats

FARTHEST: int

def draw_dots(
    dots: Floats, colors: Bytes, first: int, last: int, canvas: Bytes, bricks: bool = False
) -> None: ...
def print_plate(plate: Bytes, first: int, last: int, canvas: Bytes) -> None: ...
