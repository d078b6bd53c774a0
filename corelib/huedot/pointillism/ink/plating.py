"""From the picture's tones and colours to what each ink has to cover."""

import numpy as np

from huedot import limits
from huedot.arrays import Floats, floats, octets
from huedot.color.palettes import as_palette
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb
from huedot.errors import HuedotError, check_range
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.cover import FAINTEST, layers_to_cover
from huedot.pointillism.exposure import adjusted
from huedot.pointillism.filters import blur
from huedot.pointillism.ink.overprint import own_covers, refuse_unseen, translucent_inks
from huedot.pointillism.ink.plates import Plates
from huedot.pointillism.ink.separation import choose_inks, separate
from huedot.pointillism.paint.mixing import halos
from huedot.pointillism.technique import Technique

APART_COVER = 0.66  # the most that dots which may not touch can be made to cover
TONAL_RANGE = 25  # of lightness: the least that is stretched to the whole range of cover
# For one ink, set by eye on portraits.
TONE_PERCENTILES = 1, 98  # taken for the picture's darkest and lightest
DARK, LIGHT = 25, 75  # the stretched range takes in these lightnesses at least
SHARPENING, SHARPENING_CELLS = 1.6, 2.5
MOST_COVER = 0.86  # so that dots still show as dots in the darks
TONE_POWER = 1.6


class NothingToInk(HuedotError):
    """Among other pictures, such a one is only left bare."""


def make_plates(canvas: Canvas, technique: Technique, rng: np.random.Generator) -> Plates:
    assert technique.inks is not None
    paper = octets(as_rgb(technique.paper))
    if isinstance(technique.inks, int) and technique.overprint:
        inks = translucent_inks(canvas, technique.inks, paper, rng)
    elif isinstance(technique.inks, int):
        inks = choose_inks(canvas.opaque_lab, technique.inks, paper, rng)
    else:
        inks = as_palette(technique.inks)
        check_range("The number of inks", len(inks), 1, limits.INKS)
    inks = inks[(inks != paper).any(1)]
    if not len(inks):
        raise HuedotError("The only ink is the paper's colour; choose another ink or paper.")
    if technique.overprint:
        refuse_unseen(inks, paper)
    paper_lightness = bytes_to_lab(paper)[0]
    if not technique.pen or isinstance(technique.inks, int):
        inks = inks[abs(bytes_to_lab(inks)[:, 0] - paper_lightness).argsort()]
    lab = adjusted(canvas, technique.brightness, technique.contrast).lab.copy()
    lab[..., 0] += technique.halo * halos(lab[..., 0])
    if len(inks) == 1:
        light_ink = bytes_to_lab(inks)[0, 0] > paper_lightness
        shares = _tonal_cover(lab[..., 0], canvas, paper_lightness, light_ink, technique.detail)
        shares = shares.reshape(-1, 1)
    else:
        # Colour is as the photo has it at the usual detail, and crisper or softer at any other.
        lab[..., 0] = _sharpened(lab[..., 0], technique.detail - Technique.detail)
        if technique.overprint:
            shares = own_covers(lab, canvas, inks, paper)
        else:
            shares = separate(lab_to_bytes(lab).reshape(-1, 3), inks, paper)
    screens = shares.T if technique.overprint else np.einsum("nk->n", shares)
    # Ink is never translucent, so a faint picture gets fewer dots.
    cover = screens.reshape(-1, *canvas.alpha.shape) * canvas.alpha * canvas.opacity
    cover[cover < np.clip(cover.max() / 4, FAINTEST / 8, FAINTEST)] = 0
    if not cover.any():
        raise NothingToInk("The picture is all the paper's colour, so there is nothing to ink.")
    layers = layers_to_cover(cover) if technique.overlap else cover * APART_COVER
    return Plates(inks, shares, floats(layers))


def _tonal_cover(
    lightness: Floats, canvas: Canvas, paper: float, light_ink: bool, detail: float
) -> Floats:
    """As a stippler draws: the whole range of tone, crisp features, and dots that stay apart."""
    # The range is the canvas's own, as stretching would undo the user's brightness and contrast.
    low, high = np.percentile(canvas.lab[..., 0][canvas.opaque], TONE_PERCENTILES)
    # The end nearest the paper is left bare, unless that is all there is to the picture.
    if light_ink:
        low, high = min(low, DARK, max(high - TONAL_RANGE, paper)), max(high, LIGHT)
    else:
        low, high = min(low, DARK), max(high, LIGHT, min(low + TONAL_RANGE, paper))
    tone = np.clip((_sharpened(lightness, detail) - low) / (high - low), 0, 1)
    return floats(MOST_COVER * (tone if light_ink else 1 - tone) ** TONE_POWER)


def _sharpened(lightness: Floats, detail: float) -> Floats:
    if not detail:
        return lightness
    return lightness + SHARPENING * detail * (lightness - blur(lightness, SHARPENING_CELLS))
