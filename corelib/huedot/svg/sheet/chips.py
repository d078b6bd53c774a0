"""A card's colour chips, each with its name and hex value. Lengths are as in `arrangement`."""

import math
from collections.abc import Mapping

from huedot.color.spelling import Rgb, parse_css, to_hex
from huedot.svg.document import LABEL, Document, Element
from huedot.svg.geometry import Box
from huedot.svg.sheet.marks import CHIP, CHIPS, marked
from huedot.svg.sheet.stationery import SOFT_INK, line, patch, size_to_fit, words_of

GAP = 4.0
NAME_SIZE, HEX_SIZE = 6.0, 5.4
WORDS = 16.0  # the height of the two lines under a chip
LEAST, MOST = (32.0, 30.0), (56.0, 54.0)  # for a chip with its words below
COMPACT = 56.0, 14.5  # for one with its words beside it
SMALLEST_NAME = 0.75  # of NAME_SIZE: a name that must be smaller does not shrink the others
PALE = 225  # a chip with no darker channel than this is outlined, to show on white paper


def height_for(count: int, width: float) -> float:
    """The least that so many chips need."""
    rows = math.ceil(count / _most_columns(width))
    if rows <= 2:
        return rows * (LEAST[1] + GAP) - GAP
    return math.ceil(count / (width // COMPACT[0])) * COMPACT[1]


def chips_group(document: Document, colors: Mapping[Rgb, str], box: Box) -> Element:
    group = document.make("g", {CHIPS: str(box), LABEL: "Colours"})
    fill_chips(document, group, colors, box)
    return group


def read_chips(card: Element) -> dict[Rgb, str]:
    return {
        color[0]: next(map(words_of, chip.iter("{*}text")), "")
        for chip in marked(card, CHIP)
        if (color := parse_css(chip.get(CHIP, "")))
    }


def fill_chips(document: Document, group: Element, colors: Mapping[Rgb, str], box: Box) -> None:
    rows = math.ceil(len(colors) / _most_columns(box.width))
    roomy = rows * (LEAST[1] + GAP) - GAP <= box.height + 1e-3
    cells = _large(len(colors), rows, box) if roomy else _compact(len(colors), box)
    room, scale = cells[0][1].width, cells[0][1].height / WORDS
    fitting = min(size_to_fit(name, NAME_SIZE * scale, room) for name in colors.values())
    size = max(fitting, SMALLEST_NAME * NAME_SIZE * scale)
    code_size = min(size, HEX_SIZE * scale)
    for (rgb, name), (swatch, words) in zip(colors.items(), cells, strict=True):
        chip = document.make("g", {CHIP: to_hex(rgb), LABEL: name})
        code, name_size = to_hex(rgb).upper(), size_to_fit(name, size, room)
        chip.append(patch(document, swatch, rgb, outlined=min(rgb) > PALE))
        chip.append(line(document, name, words.x, words.y + 7.2 * scale, name_size))
        chip.append(line(document, code, words.x, words.y + 14.4 * scale, code_size, SOFT_INK))
        group.append(chip)


def _most_columns(width: float) -> int:
    return max(int((width + GAP) // (LEAST[0] + GAP)), 1)


def _large(count: int, rows: int, box: Box) -> list[tuple[Box, Box]]:
    """For each chip, its own box and that of its words."""
    columns = math.ceil(count / rows)
    width = min((box.width + GAP) / columns - GAP, MOST[0])
    height = min((box.height + GAP) / rows - GAP, MOST[1], width + WORDS)
    cells = []
    for row, column in (divmod(number, columns) for number in range(count)):
        x, y = box.x + column * (width + GAP), box.y + row * (height + GAP)
        cells.append((Box(x, y, width, height - WORDS), Box(x, y + height - WORDS, width, WORDS)))
    return cells


def _compact(count: int, box: Box) -> list[tuple[Box, Box]]:
    def scale_with(columns: int) -> float:
        rows = math.ceil(count / columns)
        return min(box.width / columns / COMPACT[0], box.height / rows / COMPACT[1], 1)

    columns = max(range(count, 0, -1), key=scale_with)
    scale, width = scale_with(columns), box.width / columns
    side = (COMPACT[1] - 2) * scale
    cells = []
    for row, column in (divmod(number, columns) for number in range(count)):
        x, y = box.x + column * width, box.y + row * COMPACT[1] * scale
        words = Box(x + 1.2 * side, y - 0.08 * side, width - 1.4 * side, 1.08 * side)
        cells.append((Box(x, y, side, side), words))
    return cells
