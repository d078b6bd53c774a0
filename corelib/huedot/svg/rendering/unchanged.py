"""A document as it stands, ready for rendering."""

from huedot.svg.document import Document
from huedot.svg.rendering.purpose import Purpose
from huedot.svg.repaint.repainter import copy_repainter
from huedot.svg.scene.expansion import check_clones
from huedot.svg.scene.scene import KEPT, Scene


def unchanged_markup(document: Document) -> bytes:
    check_clones(document)
    repainter = copy_repainter(Scene(document, {document.root: KEPT}), (), Purpose.PREVIEW)
    return repainter.paint(lambda swatch: swatch.rgb, str)
