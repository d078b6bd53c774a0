"""What plates need of translucent inks, which multiply where they overlap."""

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.spaces import bytes_to_lab, from_bytes, srgb_to_lab
from huedot.color.spelling import to_hex
from huedot.errors import HuedotError
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.ink.multiplying import separate_multiplied
from huedot.pointillism.ink.separation import DARK_PAPER
from huedot.pointillism.ink.translucent_inks import choose_multiplied

FAINTEST_INK = 2  # in Lab: a solid that changes the paper by less leaves no mark


def translucent_inks(canvas: Canvas, count: int, paper: Bytes, rng: np.random.Generator) -> Bytes:
    if bytes_to_lab(paper)[0] < DARK_PAPER:
        raise HuedotError(
            "Overprinted inks can only darken the paper, and this one is dark already; "
            "choose a lighter paper, or leave out overprint."
        )
    if count == 1:
        return np.zeros((1, 3), np.uint8)
    inks = choose_multiplied(canvas.opaque_lab, count, paper, rng)
    marking = inks[_marks(inks, paper) >= FAINTEST_INK]
    return marking if len(marking) else np.zeros((1, 3), np.uint8)


def refuse_unseen(inks: Bytes, paper: Bytes) -> None:
    """Yellow shows on a cream that is darker than itself, but no light ink shows on dark paper."""
    paper_lightness = bytes_to_lab(paper)[0]
    for ink, mark in zip(inks, _marks(inks, paper), strict=True):
        light_on_dark = paper_lightness < min(DARK_PAPER, bytes_to_lab(ink)[0])
        if light_on_dark or mark < FAINTEST_INK:
            raise HuedotError(
                f"Overprinted inks can only darken the paper, so {to_hex(ink)} would not show on "
                f"{to_hex(paper)}; choose a darker ink or a lighter paper, or leave out overprint."
            )


def own_covers(lab: Floats, canvas: Canvas, inks: Bytes, paper: Bytes) -> Floats:
    """(cells, inks). `lab` is the canvas with the user's brightness, which sets no range."""
    return separate_multiplied(lab.reshape(-1, 3), inks, paper, canvas.opaque_lab)


def _marks(inks: Bytes, paper: Bytes) -> Floats:
    """How far each ink's solid is from the bare paper, in Lab."""
    solids = srgb_to_lab(from_bytes(inks) * from_bytes(paper))
    return floats(np.linalg.norm(solids - bytes_to_lab(paper), axis=1))
