"""The size of a PNG of a page."""

import math

from huedot import limits
from huedot.errors import HuedotError, check_range


def png_size(size: tuple[float, float], width: int | None) -> tuple[int, int]:
    """For a page of `size` CSS pixels: its own, or the one `width` pixels wide."""
    if len(size) != 2 or not all(0 < side < math.inf for side in size):
        raise HuedotError("A picture's size must be a width and a height, both more than zero.")
    if width is not None:
        check_range("The PNG's width", width, 1, limits.PNG_SIDE)
    scale = 1 if width is None else width / size[0]
    across, down = (max(math.floor(side * scale + 0.5), 1) for side in size)
    if across * down > limits.PIXELS or max(across, down) > limits.PNG_SIDE:
        raise HuedotError(
            f"A PNG of {across:,} x {down:,} pixels is over the limit; ask for a smaller width."
        )
    return across, down
