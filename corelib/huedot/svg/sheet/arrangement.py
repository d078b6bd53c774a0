"""Where things go on a card. Lengths are the millimetres of an A4 page, and were set by eye."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from huedot.svg.geometry import Box
from huedot.svg.sheet.chips import COMPACT, height_for

A4 = 210.0, 297.0
MARGIN = 16.0
TITLE_SIZE = 10.0
HEAD = 34.0  # from the top of the page to the artwork
GAP = 9.0
LABEL_SIZE = 4.0
MOST_LABELLED = 30
BESIDE = 0.6  # chips look better below, so the artwork's area counts for less with them beside


class Arrangement(NamedTuple):
    size: tuple[float, float]
    exhibits: list[Box]
    chips: Box

    @property
    def labelled(self) -> bool:
        return _footing(self.exhibits) > 0


def arrange(frames: Sequence[Box], colors: int) -> Arrangement:
    """Upright or wide, with the chips below or beside: whichever shows the artwork largest."""
    choices: list[tuple[float, Arrangement]] = []
    for size in (A4, A4[::-1]):
        width, height = size[0] - 2 * MARGIN, size[1] - HEAD - MARGIN
        room = Box(MARGIN, HEAD, width, max(height - GAP - height_for(colors, width), height / 3))
        boxes = _grid(frames, room)
        top = max(box.y + box.height for box in boxes) + GAP + _footing(frames)
        chips = Box(MARGIN, top, width, HEAD + height - top)
        choices.append((_area(boxes), Arrangement(size, boxes, chips)))

        columns = min(math.ceil(colors * COMPACT[1] / height), 2)
        chips = Box(MARGIN + width - columns * COMPACT[0], HEAD, columns * COMPACT[0], height)
        boxes = _grid(frames, Box(MARGIN, HEAD, width - chips.width - GAP, height))
        choices.append((BESIDE * _area(boxes), Arrangement(size, boxes, chips)))
    return max(choices, key=lambda choice: choice[0])[1]


def _area(boxes: Sequence[Box]) -> float:
    return sum(box.width * box.height for box in boxes)


def _footing(frames: Sequence[Box]) -> float:
    """The room for a label under each."""
    return 2 * LABEL_SIZE if 1 < len(frames) <= MOST_LABELLED else 0


def _grid(frames: Sequence[Box], room: Box) -> list[Box]:
    most = min(len(frames), 2 * math.isqrt(len(frames)) + 2)
    return max((_rows(frames, room, columns) for columns in range(1, most + 1)), key=_area)


def _rows(frames: Sequence[Box], room: Box, columns: int) -> list[Box]:
    rows, gap = math.ceil(len(frames) / columns), GAP / math.sqrt(len(frames))
    width = (room.width + gap) / columns - gap
    height = max((room.height + gap) / rows - gap - _footing(frames), 0.01)
    boxes, top = [], room.y
    for first in range(0, len(frames), columns):
        for column, frame in enumerate(frames[first : first + columns]):
            scale = min(width / frame.width, height / frame.height)
            left = room.x + column * (width + gap) + (width - scale * frame.width) / 2
            boxes.append(Box(left, top, scale * frame.width, scale * frame.height))
        top += max(box.height for box in boxes[first:]) + gap + _footing(frames)
    return boxes
