"""From the shapes that mark the focus to each picture's mask."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from huedot.app.stipple.stipple_options import StippleOptions
from huedot.arrays import Floats, floats
from huedot.errors import HuedotError
from huedot.pointillism.focus import focus_grid

if TYPE_CHECKING:
    from huedot.svg import Sight, Stage, Target


def focused(
    stage: Stage, target: Target, sight: Sight, options: StippleOptions
) -> tuple[StippleOptions, Floats | None]:
    """The options with only the shapes that lie on this picture, and their mask."""
    masks = stage.focus_masks(options.focus, target, sight, focus_grid(sight.size))
    union = floats(np.max(list(masks.values()), axis=0) / 255) if masks else None
    return replace(options, focus=tuple(masks)), union


def refuse_missed(shapes: Sequence[str], used: Sequence[StippleOptions]) -> None:
    for name in shapes:
        if not any(name in options.focus for options in used):
            raise HuedotError(
                f"The focus {name!r} lies outside what is stippled; move it over the picture."
            )
