"""The attributes by which a later run knows Huedot's own work. All else is the user's."""

import json
from typing import NamedTuple, Self

from huedot.svg.document import INKSCAPE, Element

ORIGINAL = "data-huedot-source"
"""On the layer, or on a part: the id of the object that it stands for."""
KEY = "data-huedot-key"
"""On that object. Unlike an id, it survives renaming and does not recur in other documents."""
MADE = "data-huedot-made"
"""On the result: its Record. Empty in documents of 0.1.0."""
SETTINGS = "data-huedot-settings"
"""On the result: its options, as a JSON object of texts."""
FOCUS = "data-huedot-focus"
"""On the result: the Pin of each shape that has marked its focus, by id."""
INK = "data-huedot-ink"
"""On an ink's layer: its number, or "paper"."""
PEN = "data-huedot-pen"
"""On a pen's layer: the pen's width."""
PART = "data-huedot-part"
"""On one pen's part of a result: the id that it was given. It has a result's marks, and INK."""
OVERPRINT = "data-huedot-overprint"
"""On a layer whose blend mode Huedot has set."""
BATCH = "data-huedot-batch"
"""On a group of dots: the Record's `run`, and the id that it was given. A duplicate has another."""
DOT = "data-dot"
"""On a dot, or a path of dots: a serial number within its batch."""
RESULT_MARKS = MADE, SETTINGS, FOCUS, PART, INK, ORIGINAL

DOTS_LABEL, PAGE_LABEL = "Dots", "Stipple"
GROUP_MODE = f"{{{INKSCAPE}}}groupmode"
LAYER = {GROUP_MODE: "layer"}
FRAME_CLIP = "huedot-frame"
"""How the ids of the clips that trim dots begin."""


class Record(NamedTuple):
    """Where a result came from."""

    key: str
    """Its object's KEY. Empty if it was made from a bitmap file."""
    photo: str
    """That file's name, without its folder, which is private."""
    first_id: str
    """The result's id when it was made. A duplicate has another."""
    run: str
    """Tells its batches from those pasted in from other results."""
    frame: tuple[float, ...]
    """The matrix, in SVG's order, from the dots' units to those of the object's parent."""
    size: tuple[float, float]
    """In the dots' units."""

    @classmethod
    def on(cls, element: Element) -> Self | None:
        """None if there is none that can be read."""
        try:
            key, photo, first_id, run, frame, (width, height) = json.loads(element.get(MADE, ""))
            a, b, c, d, e, f = map(float, frame)
            size = float(width), float(height)
        except ValueError, TypeError, OverflowError, RecursionError:
            return None
        if not 1e-18 < abs(a * d - b * c) < 1e18 or not all(1e-9 < side < 1e12 for side in size):
            return None
        return cls(str(key), str(photo), str(first_id), str(run), (a, b, c, d, e, f), size)

    def write(self, element: Element) -> None:
        element.set(MADE, json.dumps(self))
