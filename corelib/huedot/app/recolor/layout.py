"""Colourings as named colourways, each on a page of its own."""

from collections.abc import Sequence
from itertools import zip_longest

from huedot.app.output import packed
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.drawing import Drawing
from huedot.color.naming import name_colors
from huedot.svg import (
    CardContent,
    Document,
    Exhibit,
    Purpose,
    contact_sheet,
    lay_out_pages,
    render_png,
)

GLOW = 0.2  # how far a filter may reach, as a share of the artwork's size


def lay_out(colorings: Sequence[Coloring]) -> bytes:
    """Their document, with a page for each."""
    drawing = colorings[0].artwork.subject
    assert isinstance(drawing, Drawing)
    original = drawing.document
    document = Document(original.to_bytes(), original.name, original.folders)
    lay_out_pages(document, _colorways([[coloring] for coloring in colorings], Purpose.EDITING))
    return document.to_bytes()


def sheet(
    colorways: Sequence[Sequence[Coloring]], suffix: str, labels: Sequence[str] = ()
) -> bytes:
    """Each colourway has a colouring for each piece of a collection, which `labels` name."""
    if suffix == ".png":
        cards = _colorways(colorways, Purpose.PREVIEW, labels)
        return render_png(contact_sheet(cards, for_screen=True))
    return packed(contact_sheet(_colorways(colorways, Purpose.EDITING, labels)), suffix)


def _colorways(
    colorways: Sequence[Sequence[Coloring]], purpose: Purpose, labels: Sequence[str] = ()
) -> list[CardContent]:
    found = []
    titles = Colorings(pieces[0] for pieces in colorways).titles
    for title, pieces in zip(titles, colorways, strict=True):
        named = [item for piece in pieces for item in piece.named_colors.items()]
        colors = [color for color, _ in named]
        names = name_colors(colors, dict(reversed(named)))
        exhibits = [
            _exhibit(piece, purpose, label or "") for piece, label in zip_longest(pieces, labels)
        ]
        chips = dict(zip(colors, names, strict=True))
        found.append(CardContent(title, pieces[0].theme, chips, exhibits))
    return found


def _exhibit(coloring: Coloring, purpose: Purpose, label: str) -> Exhibit:
    artwork, subject = coloring.artwork, coloring.artwork.subject
    swatches = subject.swatch_colors if isinstance(subject, Drawing) else {}
    markup, ground = coloring.markup(purpose), None
    # The outermost pixels may be partly off the artwork.
    if (artwork.seen.rgba[1:-1, 1:-1, 3] == 255).all():
        largest = artwork.groups[0]
        ground = coloring._recolor()(max(largest.swatches, key=lambda s: s.rgb == largest.color))
    frame = artwork.frame
    if b"filter:url" in markup:  # the frame was found without the shadows and glows
        frame = frame.padded(GLOW).within(frame.union(subject.page))
    return Exhibit(markup, frame, subject.paper, swatches, label, ground)
