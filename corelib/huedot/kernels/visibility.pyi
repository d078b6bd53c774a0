from huedot.arrays import Bytes, Floats

def uncovered(
    dots: Floats, picture: Bytes, zoom: int, bricks: bool = False
) -> tuple[Floats, Floats, Floats]: ...
