"""What can be recoloured: a drawing or a flat bitmap, behind one interface."""

from collections.abc import Callable, Collection, Sequence

from huedot.app.loading import Content
from huedot.app.output import SVG_SUFFIXES
from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.flat_bitmap import FlatBitmap
from huedot.app.recolor.grouping import Grouping
from huedot.bitmap import SUFFIXES
from huedot.color.spelling import Rgb, to_hex
from huedot.errors import HuedotError, notify
from huedot.svg import KEPT, Document, Swatch

Subject = Drawing | FlatBitmap


def suffixes_for(content: Content) -> tuple[str, ...]:
    """The formats that it can be saved in, the usual one first."""
    return (*SVG_SUFFIXES, ".png") if isinstance(content, Document) else SUFFIXES


def subject_of(
    content: Content,
    grouping: Grouping,
    matters: Callable[[Rgb], bool] = lambda _: True,
    named: Collection[Rgb] = (),
) -> Subject:
    """Only colours for which `matters` is true can be changed afterwards.

    `named` are colours that the user gave, which bitmaps keep apart however rare they are.
    """
    subject = (
        Drawing(content, grouping, matters, named)
        if isinstance(content, Document)
        else FlatBitmap(content, grouping, named)
    )
    if all(swatch.part == KEPT for swatch in subject.swatches):
        where = "The selection" if grouping.select else content.name
        raise HuedotError(
            f"{where} has no colours to change; draw, unlock or select some shapes first."
        )
    _check_reach(subject.swatches, named, content.name)
    return subject


def _check_reach(swatches: Sequence[Swatch], named: Collection[Rgb], name: str) -> None:
    """A colour may be painted only where it must be kept, and setting it then changes nothing."""
    present = {swatch for swatch in swatches if swatch.rgb in named}
    changing = {swatch.rgb for swatch in present if swatch.part != KEPT}
    if kept := {swatch.rgb for swatch in present} - changing:
        colors = ", ".join(map(to_hex, sorted(kept)))
        message = (
            f"In {name}, only locked or unselected objects have {colors}; "
            "unlock or select them to change it."
        )
        if not changing:
            raise HuedotError(message)
        notify(message)
