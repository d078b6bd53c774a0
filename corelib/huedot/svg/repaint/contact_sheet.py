"""Colourings side by side, as labelled and editable copies."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from huedot.color.spelling import Rgb, to_hex
from huedot.svg.blank_page import blank_page
from huedot.svg.document import HREFS, INKSCAPE, Document, Element, href, parse_markup
from huedot.svg.geometry import Box, affine, format_matrix, user_to_page
from huedot.svg.repaint.copies import rename_ids
from huedot.svg.repaint.parts import COPIES

CELL = 300.0
GAP = 24.0
CAPTION = 44.0
_VIEWPORT = (*Box._fields, "viewBox", "preserveAspectRatio", "version", "baseProfile", "transform")
_IMAGE_CONTENT = (*HREFS, *Box._fields, "preserveAspectRatio")
_SHARED_FROM = 20_000  # characters; smaller images stay as they are, which is easier to edit
_PLACED = tuple(f"{{*}}{n}" for n in ("rect", "image", "use", "text", "circle", "ellipse", "line"))
_COORDINATES = (*Box._fields, "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2")


class SheetEntry(NamedTuple):
    label: str
    markup: bytes
    """From a flattened copy."""
    colors: Sequence[Rgb]


def contact_sheet(entries: Sequence[SheetEntry], frame: Box, page: Rgb) -> bytes:
    columns = min(len(entries), max(math.ceil(math.sqrt(len(entries) * 1.2)), 4))
    rows = math.ceil(len(entries) / columns)
    pitch = _pitch(frame)
    size = columns * pitch[0] + GAP, rows * pitch[1] + GAP
    sheet = blank_page(size)
    sheet.root.append(sheet.make("rect", {**Box(0, 0, *size).attributes(), "fill": "#ffffff"}))
    sheet.root.append(_grid(sheet, entries, frame, page, columns))
    return sheet.to_bytes()


def lay_beside(
    document: Document, entries: Sequence[SheetEntry], frame: Box, taken: Box, page: Rgb
) -> None:
    """Add a layer of copies, at the artwork's own size, to the right of `taken`."""
    grid = _grid(document, entries, frame, page, math.ceil(math.sqrt(len(entries))))
    scale = max(frame.width, frame.height) / CELL
    placed = affine(scale, 0, 0, scale, taken.x + taken.width, frame.y - GAP * scale)
    grid.set("transform", format_matrix(np.linalg.inv(user_to_page(document.root)) @ placed))
    grid.set(COPIES, "")
    document.root.append(grid)


def _pitch(frame: Box) -> tuple[float, float]:
    scale = CELL / max(frame.width, frame.height)
    return max(frame.width * scale, CELL / 2) + GAP, frame.height * scale + CAPTION + GAP


def _grid(
    document: Document, entries: Sequence[SheetEntry], frame: Box, page: Rgb, columns: int
) -> Element:
    make, pitch = document.make, _pitch(frame)
    scale = CELL / max(frame.width, frame.height)
    width, height = frame.width * scale, frame.height * scale
    grid = make(
        "g", {f"{{{INKSCAPE}}}groupmode": "layer", f"{{{INKSCAPE}}}label": "Huedot colourings"}
    )
    for number, entry in enumerate(entries):
        x, y = GAP + number % columns * pitch[0], GAP + number // columns * pitch[1]
        cell = make(
            "g", {f"{{{INKSCAPE}}}label": entry.label, "transform": f"translate({x:.9g} {y:.9g})"}
        )
        clip = make("clipPath")
        clip.append(make("rect", frame.attributes()))
        to_cell = affine(scale, 0, 0, scale, -frame.x * scale, -frame.y * scale)
        window = make(
            "g",
            {
                "transform": format_matrix(to_cell),
                "clip-path": f"url(#{document.name_anew(clip, 'huedot-frame')})",
            },
        )
        window.append(
            make("rect", {**frame.attributes(), "style": f"fill:{to_hex(page)};stroke:none"})
        )
        window.append(_editable(document, entry.markup))
        caption = make(
            "text",
            {
                "y": f"{height + 38:.9g}",
                "style": "font-size:13px;font-family:sans-serif;fill:#333333;stroke:none",
            },
        )
        caption.text = entry.label
        cell.extend([clip, window, caption])
        step = max(width, CELL / 2) / len(entry.colors)
        for place, rgb in enumerate(entry.colors):
            box = Box(place * step, height + 6, step, 16)
            cell.append(
                make("rect", {**box.attributes(), "style": f"fill:{to_hex(rgb)};stroke:none"})
            )
        grid.append(cell)
    _share_images(document, grid)
    return grid


def _share_images(document: Document, grid: Element) -> None:
    """Hold each large embedded image once, and clone it into the copies."""
    alike: dict[tuple[str | None, ...], list[Element]] = defaultdict(list)
    for image in grid.iter("{*}image"):
        if len(href(image)) > _SHARED_FROM:
            alike[tuple(map(image.get, _IMAGE_CONTENT))].append(image)
    defs = document.make("defs")
    for images in (images for images in alike.values() if len(images) > 1):
        shared = document.make("image", {n: v for n, v in images[0].items() if n in _IMAGE_CONTENT})
        defs.append(shared)
        link = "#" + document.name_anew(shared, "huedot-image")
        for image in images:
            for name in _IMAGE_CONTENT:
                image.attrib.pop(name, None)
            image.tag = document.make("use").tag
            image.set(HREFS[1], link)
    if len(defs):
        grid.append(defs)


def _editable(document: Document, markup: bytes) -> Element:
    """The copy with ids of its own, and with plain groups for its layers."""
    top = parse_markup(markup)
    rename_ids(top, lambda element, _: document.name_anew(element, "copy"), relink=True)
    for element in top.iter("{*}g"):
        element.attrib.pop(f"{{{INKSCAPE}}}groupmode", None)
    if any("%" in element.get(name, "") for element in top.iter(*_PLACED) for name in _COORDINATES):
        return top  # percentages need the viewport, though a nested <svg> is harder to edit
    group = document.make("g", {"transform": format_matrix(user_to_page(top))})
    group.attrib.update({n: v for n, v in top.items() if n not in _VIEWPORT and "}" not in n})
    group.extend(top)
    return group
