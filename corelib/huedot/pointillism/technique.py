"""The choices that a painting is made with."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, floats
from huedot.color.spelling import Color, as_rgb
from huedot.errors import HuedotError
from huedot.options import kinds
from huedot.options.option import Option
from huedot.pointillism.dot_options import DotOptions, read_inks

UNIT = "the units of size"
SAME_WIDTH = 1e-4  # widths that were typed in different units may differ by this share


def _is_size(value: Any) -> bool:
    return isinstance(value, Collection) and len(value) == 2 and all(map(kinds.is_positive, value))


def _is_dot_size(value: Any) -> bool:
    return kinds.is_positive(value) or (_is_size(value) and list(value) == sorted(value))


def _as_dot_size(value: Any) -> Any:
    return value if kinds.is_number(value) else tuple(value)


def _length(help: str, metavar: str) -> Option:
    return Option(help, metavar, "a number above zero", kinds.is_positive, unit=UNIT)


def _is_mask(value: Any) -> bool:
    if not isinstance(value, np.ndarray) or value.ndim != 2 or value.dtype.kind not in "biuf":
        return False
    return bool(value.any() and value.min() >= 0 and value.max() <= 1)


@dataclass(frozen=True, kw_only=True)
class Technique(DotOptions):
    """With the options that are for pixels alone."""

    size: Annotated[
        tuple[float, float] | None,
        Option(
            "the width and height to show the pixels at; by default, their own",
            "W,H",
            "two numbers above zero",
            _is_size,
            convert=tuple,
        ),
    ] = None
    dot_size: Annotated[
        float | tuple[float, float] | None,
        Option(
            "a typical dot's width, or the widths between which dots of ink grow with tone",
            "SIZE",
            "a number above zero, or two with the smaller first",
            _is_dot_size,
            convert=_as_dot_size,
            unit=UNIT,
        ),
    ] = None
    pen: Annotated[float | None, _length("the width of a plotter's pen", "WIDTH")] = None
    gap: Annotated[float | None, _length("the least paper between any two dots", "GAP")] = None
    paper: Annotated[
        Color,
        Option(
            "what shows between dots of ink", "COLOUR", "a colour", kinds.is_color, convert=as_rgb
        ),
    ] = "#ffffff"
    inks: Annotated[int | Iterable[Color] | None, DotOptions.definitions()["inks"]] = None
    """A typed list or a palette file has been read by now."""
    overlap: Annotated[bool, kinds.switch("whether dots may overlap")] = True
    focus: Annotated[
        Floats | Flags | None,
        Option(
            "where dots are to be finer, at the cost of coarser ones elsewhere",
            "MASK",
            "an array of shape (height, width), of Booleans or numbers from 0 to 1, not all zero",
            _is_mask,
            convert=floats,
        ),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "inks", read_inks(self.inks))
        if self.inks is None and (self.pen or isinstance(self.dot_size, tuple)):
            object.__setattr__(self, "inks", 1)
        if self.dot_size is None:
            object.__setattr__(self, "dot_size", self.pen)
        if self.gap:
            object.__setattr__(self, "overlap", False)
        self._refuse_conflicts()

    @property
    def dot_widths(self) -> tuple[float, float]:
        """The least and the most, if there is a dot size."""
        assert self.dot_size is not None
        return self.dot_size if isinstance(self.dot_size, tuple) else (self.dot_size,) * 2

    def size_of(self, pixels: Bytes) -> tuple[float, float]:
        return self.size or (pixels.shape[1], pixels.shape[0])

    def _refuse_conflicts(self) -> None:
        """Options that contradict each other, or of which one would do nothing."""
        if self.focus is not None and self.pen:
            raise HuedotError(
                "A focus needs smaller dots, but a pen fixes their dot size; leave out one of them."
            )
        if self.focus is not None and self.inks is not None and self.dot_size is not None:
            raise HuedotError(
                "A focus needs smaller dots, but with inks a dot size fixes them all; "
                "give a number of dots instead, or leave out the focus."
            )
        if self.pen and self.dot_widths[0] < self.pen * (1 - SAME_WIDTH):
            raise HuedotError(
                "A pen cannot make a dot narrower than itself; "
                "make the dot size at least the pen's width, or leave it out."
            )
        if self.pen and self.aspect not in (None, 1):
            raise HuedotError("A pen makes round dots; leave out the aspect, or the pen.")
        if self.inks is not None and self.division not in (0, Technique.division):
            raise HuedotError(
                "Division is for paint, and does nothing to inks; leave it out, or the inks."
            )
        if self.overprint and self.inks is None:
            raise HuedotError("Only inks can overprint; give some inks, or leave out overprint.")
        if self.overprint and not self.overlap:
            raise HuedotError(
                "Dots that are kept apart cannot overprint; "
                "let them overlap, with no gap, or leave out overprint."
            )
