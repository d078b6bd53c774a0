"""A strip of colours, with a padlock on each locked one."""

from __future__ import annotations

from typing import Sequence

from huedot_picture import Picture, pixbuf_of

_PADLOCK = (
    "  ####  ",
    " ##  ## ",
    " #    # ",
    " #    # ",
    *["########"] * 2,
    *["###  ###"] * 2,
    *["########"] * 2,
)
_EDGE = 128  # a grey, blended into the outline, so that white and black show on any theme


class Swatches(Picture):
    _look: tuple[list[str], list[bool]] = [], []

    def set(self, colors: Sequence[str], locked: Sequence[bool] = ()) -> None:
        look = list(colors), list(locked) or [False] * len(colors)
        if look != self._look:
            self._look = look
            self._draw()

    def _draw(self) -> None:
        (width, height), (colors, locked) = self.size, self._look
        if not (colors and width and height):
            self._place(None)
            return
        rows = [bytearray() for _ in range(height)]
        for number, color in enumerate(colors):
            span = width * (number + 1) // len(colors) - width * number // len(colors)
            marks = _enlarged(_PADLOCK, self.widget.get_scale_factor()) if locked[number] else []
            for row, part in zip(rows, _swatch(bytes.fromhex(color[1:]), marks, span, height)):
                row += part
        for row in rows[1:-1]:
            row[:3], row[-3:] = _edged(row[:3]), _edged(row[-3:])
        rows[0], rows[-1] = _edged(rows[0]), _edged(rows[-1])
        self._place(pixbuf_of(b"".join(rows), width, height))


def _swatch(rgb: bytes, marks: list[str], width: int, height: int) -> list[bytes]:
    ink = bytes(3) if 2 * rgb[0] + 5 * rgb[1] + rgb[2] > 1000 else b"\xff" * 3
    rows = [rgb * width] * height
    for y, line in enumerate(marks[:height], max(height - len(marks), 0) // 2):
        rows[y] = b"".join(ink if mark == "#" else rgb for mark in line.center(width)[:width])
    return rows


def _enlarged(marks: Sequence[str], times: int) -> list[str]:
    return ["".join(mark * times for mark in line) for line in marks for _ in range(times)]


_TOWARDS_EDGE = bytes((2 * level + _EDGE) // 3 for level in range(256))


def _edged(pixels: bytearray) -> bytearray:
    return pixels.translate(_TOWARDS_EDGE)
