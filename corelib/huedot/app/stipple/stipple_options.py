"""Stipple's options, for files and documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from huedot.app.scope import Scope
from huedot.app.stipple.finish import Finish
from huedot.app.stipple.lengths import RANGE, Length, length_option
from huedot.color.spelling import as_rgb, to_hex
from huedot.options import kinds
from huedot.options.option import Option
from huedot.pointillism.dot_options import DotOptions


@dataclass(frozen=True, kw_only=True)
class StippleOptions(Finish, DotOptions, Scope):
    dot_size: Annotated[
        Length | tuple[Length, Length] | None,
        length_option(
            "a dot's width, such as 0.8mm or 4px; with inks, 0.5..2mm grows dots with tone",
            "SIZE|A..B",
            or_range=True,
        ),
    ] = None
    pen: Annotated[
        Length | None,
        length_option("for a plotter: strokes of this width, and a layer for each ink", "WIDTH"),
    ] = None
    gap: Annotated[
        Length | None, length_option("at least this much paper between any two dots", "GAP")
    ] = None
    paper: Annotated[
        str | None,
        Option(
            "the paper that inks are chosen and mixed for; it is not drawn",
            "COLOUR",
            "a colour",
            kinds.is_color,
            convert=lambda color: to_hex(as_rgb(color)),
        ),
    ] = None
    page: Annotated[
        str | None,
        kinds.text("fit a bitmap on this page: A0 to A6, letter, 300x200mm, 8x10in...", "SIZE"),
    ] = None
    margin: Annotated[
        Length | None,
        length_option("round the picture; by default a twentieth of the page's short side", "SIZE"),
    ] = None
    focus: Annotated[
        Sequence[str],
        kinds.texts("finer dots under this shape, and coarser elsewhere; it is not painted", "ID"),
    ] = ()
    no_overlap: Annotated[bool, kinds.switch("keep every dot apart from the others")] = False
    again: Annotated[
        bool, kinds.switch("rerun earlier dots with their own settings, but for any given")
    ] = False

    @property
    def is_inked(self) -> bool:
        return super().is_inked or self.pen is not None or RANGE in str(self.dot_size)

    @property
    def shows_paper(self) -> bool:
        return self.is_inked or self.no_overlap or self.gap is not None

    @property
    def drawn_ground(self) -> str:
        """In an SVG, where paper that was named is not drawn."""
        is_paper = self.paper and self.shows_paper and self.ground.lower() == "auto"
        return "none" if is_paper else self.ground

    @property
    def is_sized(self) -> bool:
        """Whether the dots' size is set, so that their number is only a ceiling."""
        return self.dot_size is not None or self.pen is not None
