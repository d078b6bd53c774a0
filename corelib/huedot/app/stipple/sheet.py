"""The page that a bitmap's dots are laid on."""

from typing import NamedTuple, Self

from huedot.app.stipple.lengths import Length, ends, one_length, pixels, unit_of
from huedot.errors import HuedotError
from huedot.svg import Box

NAMED = {
    "a0": "841x1189mm",
    "a1": "594x841mm",
    "a2": "420x594mm",
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
}
USUAL_MARGIN = 0.05  # of the shorter side: about 10 mm on A4
_BY = r"(?<!p)x|\N{MULTIPLICATION SIGN}"


class Sheet(NamedTuple):
    """In CSS pixels."""

    picture: tuple[float, float]
    """Its size."""
    page: Box
    """From the picture's top left corner."""

    @classmethod
    def of(cls, page: str, margin: Length | None, shape: tuple[float, float]) -> Self:
        """With a picture of this shape as large as it fits, in the middle."""
        width, height = _page_size(page, is_wide=shape[0] > shape[1])
        border = USUAL_MARGIN * min(width, height)
        if margin is not None:
            border = one_length(margin, "a margin", "15mm", or_zero=True)
        scale = min((width - 2 * border) / shape[0], (height - 2 * border) / shape[1])
        if 2 * border + 1 > min(width, height):
            raise HuedotError(f"The margin leaves no room on a page of {page}; make it smaller.")
        across, down = shape[0] * scale, shape[1] * scale
        return cls((across, down), Box((across - width) / 2, (down - height) / 2, width, height))


def _page_size(page: str, is_wide: bool) -> tuple[float, float]:
    named = NAMED.get(page.strip().lower())
    texts = ends(named or page, _BY)
    sides = [pixels(text) or 0.0 for text in texts]
    if len(sides) != 2 or not all(sides) or not unit_of(texts[0]):
        raise HuedotError(
            f"{page!r:.60} is not a page size; write A0 to A6, letter, legal, tabloid, or one "
            "with its unit, like 300x200mm or 8x10in."
        )
    width, height = sides
    return (height, width) if named and is_wide else (width, height)
