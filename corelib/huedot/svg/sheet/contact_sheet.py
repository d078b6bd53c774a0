"""A new document of cards. It shows them all at once, and Inkscape exports a page for each."""

import math
from collections.abc import Sequence

from huedot.svg.blank_page import blank_page
from huedot.svg.geometry import PX_IN_UNIT, Box, affine
from huedot.svg.pages import add_page
from huedot.svg.sheet.arrangement import arrange
from huedot.svg.sheet.card import make_card
from huedot.svg.sheet.content import CardContent
from huedot.svg.sheet.editable import share_images
from huedot.svg.sheet.marks import CAPTION
from huedot.svg.sheet.stationery import patch

GAP = 10.0  # mm
DESK = 0xE6, 0xE6, 0xE6
PRINTED = PX_IN_UNIT["mm"]
ON_SCREEN = 2.8  # the fewest pixels in a millimetre at which the hex values are easy to read
MOST_PIXELS = 40e6


def contact_sheet(colorways: Sequence[CardContent], for_screen: bool = False) -> bytes:
    """The pages are A4, unless it is to be a picture."""
    most_colors = max(len(colorway.colors) for colorway in colorways)
    places = [arrange([e.frame for e in c.exhibits], most_colors) for c in colorways]
    across, down = (max(sides) + GAP for sides in zip(*(p.size for p in places), strict=True))
    columns = min(len(colorways), max(round(math.sqrt(len(colorways) * down / across)), 4))
    width, height = columns * across + GAP, math.ceil(len(colorways) / columns) * down + GAP
    scale = min(ON_SCREEN, math.sqrt(MOST_PIXELS / width / height)) if for_screen else PRINTED
    size = round(width * scale), round(height * scale)
    sheet = blank_page(size)
    sheet.root.append(desk := patch(sheet, Box(0, 0, *size), DESK))
    desk.set(CAPTION, "")
    cards = []
    for number, (colorway, place) in enumerate(zip(colorways, places, strict=True)):
        row, column = divmod(number, columns)
        matrix = affine(scale, 0, 0, scale) @ affine(e=GAP + column * across, f=GAP + row * down)
        page = add_page(sheet, Box(0, 0, *place.size).transformed(matrix), colorway.title)
        cards.append(make_card(sheet, colorway, place, matrix, page))
    sheet.root.extend(cards)
    share_images(sheet, cards)
    return sheet.to_bytes()
