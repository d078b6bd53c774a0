"""One colourway as a page for a client: its name, the artwork, and its colours."""

from huedot.arrays import Floats
from huedot.color.naming import one_line
from huedot.color.spelling import WHITE
from huedot.svg.document import INKSCAPE, LABEL, Document, Element
from huedot.svg.geometry import Box, affine, format_matrix
from huedot.svg.sheet.arrangement import HEAD, LABEL_SIZE, MARGIN, TITLE_SIZE, Arrangement
from huedot.svg.sheet.chips import chips_group
from huedot.svg.sheet.content import CardContent
from huedot.svg.sheet.editable import editable_copy
from huedot.svg.sheet.marks import CAPTION, CARD, FRAME, TITLE
from huedot.svg.sheet.stationery import PLAIN, SOFT_INK, line, patch, size_to_fit


def make_card(
    document: Document, colorway: CardContent, places: Arrangement, matrix: Floats, page: str
) -> Element:
    """`matrix` takes the arrangement's lengths to the document's, and `page` is its page's id."""
    card = document.make(
        "g", {f"{{{INKSCAPE}}}groupmode": "layer", LABEL: colorway.title, CARD: page}
    )
    card.append(_caption(document, colorway, places, matrix))
    for exhibit, box in zip(colorway.exhibits, places.exhibits, strict=True):
        frame, scale = exhibit.frame, box.width / exhibit.frame.width
        to_box = affine(scale, 0, 0, scale, box.x - scale * frame.x, box.y - scale * frame.y)
        clip = document.make("clipPath")
        clip.append(document.make("rect", frame.attributes()))
        window = document.make(
            "g",
            {
                LABEL: one_line(exhibit.label) or "Artwork",
                FRAME: str(frame),
                "transform": format_matrix(matrix @ to_box),
                "clip-path": f"url(#{document.name_anew(clip, 'huedot-frame')})",
            },
        )
        document.name_anew(window, "colourway")
        if exhibit.ground and b"pattern" in exhibit.markup:
            # PDF viewers leave hairlines between a pattern's tiles, where the paper would show.
            window.append(ground := patch(document, frame, exhibit.ground))
            ground.set(LABEL, "Ground")
        window.append(editable_copy(document, exhibit, colorway))
        card.extend([clip, window])
    return card


def _caption(
    document: Document, colorway: CardContent, places: Arrangement, matrix: Floats
) -> Element:
    caption = document.make(
        "g", {CAPTION: "", LABEL: "Caption", "transform": format_matrix(matrix), "style": PLAIN}
    )
    caption.append(patch(document, Box(0, 0, *places.size), WHITE))
    size = size_to_fit(colorway.title, TITLE_SIZE, places.size[0] - 2 * MARGIN)
    title = line(document, colorway.title, MARGIN, HEAD - TITLE_SIZE, size)
    title.set(TITLE, one_line(colorway.theme))
    caption.append(title)
    for exhibit, box in zip(colorway.exhibits, places.exhibits, strict=True):
        # The outline shows where a pale ground ends.
        caption.append(patch(document, box, exhibit.paper, outlined=exhibit.ground is not None))
        if places.labelled and (label := one_line(exhibit.label)):
            size = size_to_fit(label, LABEL_SIZE, box.width)
            bottom = box.y + box.height + 1.6 * LABEL_SIZE
            caption.append(line(document, label, box.x, bottom, size, SOFT_INK))
    caption.append(chips_group(document, colorway.colors, places.chips))
    return caption
