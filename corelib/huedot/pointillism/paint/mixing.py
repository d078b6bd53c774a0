"""Dots' colours: the painter's mixtures, re-centred on the picture and corrected to fuse to it."""

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, ints, quantile
from huedot.color.clusters import roughly_nearest
from huedot.color.spaces import from_bytes, lab_to_srgb, srgb_to_lab
from huedot.kernels import scatter
from huedot.kernels.diffusion import PaintSweep
from huedot.pointillism.filters import blur, relief
from huedot.pointillism.light import dark_skin
from huedot.pointillism.paint.pigments import set_palette
from huedot.pointillism.style import PainterStyle
from huedot.threads import meanwhile

PAINT_SAMPLE = 8000  # dots; enough to choose the paints from
# The numbers below are set by hand, by eye and by the measures of recipes/evaluate_paintings.py.
# Of L, a and b. A photograph blends neighbouring dots' hues, and adds the canvas's own shading.
GAINS = np.array([0.8, 1.75, 1.3])
PAINTERLY_GAINS = floats([1.5, 1.3, 2.1])  # further, in the painter's light
USUAL_RELIEF, LEAST_BOLDNESS, MOST_BOLDNESS = 1.0, 0.5, 1.7  # lightness a cell, and two factors
BRICK_EVENNESS = 0.5  # of the division of lightness, at which bricks would look like mosaic
SKIN_CALM = 0.6
ROOM_LEVELS = 55, 80, 91  # lightnesses
ROOM = (40, 20, 6), (45, 16, 5), (60, 28, 9)  # the most that L, a and b depart at each
EVENING = 0.6  # how far each mixture's spread of chroma is drawn towards the usual, from 0 to 1
BOLDEST = 2.4  # times a mixture's usual departure; bolder dots would look like flaws
MIXTURE_JITTER = 5.0  # a standard deviation, in Lab
MIXTURE_STEP = 4  # in Lab: colours this close share a search for their mixture
FUSING_CELLS = 1.0
BALANCING_ROUNDS = 5
WHITES, MOST_DEEPENING = 88, 0.015  # a lightness, and a share of sRGB's range
OVERCORRECTION = 1.6  # blurring weakens the error that is measured
DIFFUSION_GAIN, MOST_DIFFUSED = 0.8, 0.06  # the share of an error that a dot takes, and its bound
HALO_BLURS = 1.0, 4.0  # cells
HALO_HEIGHT, HALO_FULL, HALO_FAINT = 14, 8, 2  # of lightness: the most, and two levels of contrast
LUMA = floats([0.25, 0.67, 0.08])
HEADROOM = 0.022  # at each end of sRGB's range, so that whites and blacks have room for tints


def choose_mixtures(modes: Floats, style: PainterStyle, rng: np.random.Generator) -> Ints:
    """Each cell's mixture: the one whose representative is nearest to its colour.

    That is jittered, so that neighbouring mixtures mingle and no seam shows between them.
    """
    colors = modes.reshape(-1, 3)
    jitter = (rng.random(colors.shape, np.float32) - 0.5) * (MIXTURE_JITTER * 12**0.5)
    chosen = roughly_nearest(colors + jitter, style.representatives, MIXTURE_STEP)
    return chosen.reshape(modes.shape[:2])


def painterly_gains(lightness: Floats, bricks: bool) -> Floats:
    """Of L, a and b. In a misty picture dots keep close in lightness, or they would drown it."""
    boldness = np.clip(relief(lightness) / USUAL_RELIEF, LEAST_BOLDNESS, MOST_BOLDNESS)
    return floats(PAINTERLY_GAINS * [boldness * (BRICK_EVENNESS if bricks else 1), 1, 1])


def lit(departures: Floats, targets: Floats, gains: Floats, faithfulness: float) -> Floats:
    """Bolder in the painter's light, but not as flecks in whites, nor drowning a dark face."""
    room = floats([np.interp(targets[:, 0], ROOM_LEVELS, most) for most in ROOM]).T
    calm = 1 - SKIN_CALM * dark_skin(targets)[:, None]
    bolder = calm * room * np.tanh(departures * gains / room)
    return floats(bolder + faithfulness * (departures - bolder))


def halos(lightness: Floats) -> Floats:
    """The change in lightness that heightens contrast on both sides of contours."""
    near, far = (blur(lightness, sigma) for sigma in HALO_BLURS)
    contrast = near - far
    # Gentle shading gets none, and the hardest edges no more than a painter would give.
    level = contrast * abs(contrast) / (HALO_FULL * (abs(contrast) + HALO_FAINT))
    return floats(HALO_HEIGHT * np.tanh(level))


def divide(
    style: PainterStyle,
    mixture: Ints,
    kind: Ints,
    division: float,
    scatter_share: float,
    rng: np.random.Generator,
) -> Floats:
    """Each dot's Lab departure from the local colour, drawn from its composite (equation 2)."""
    variance = style.offsets**2 + (style.roots**2).sum(3)
    spread = np.sqrt((variance[..., 1:].sum(2) * style.densities).sum(1)) + 1e-3
    # Photographs of paintings differ much in saturation, so spreads are drawn towards the usual.
    evened = (quantile(spread) / spread) ** EVENING
    gain = 2 * division * GAINS * np.c_[np.ones(len(spread)), evened, evened]
    usual = np.sqrt((variance * style.densities[..., None]).sum(1)) * gain + 1e-3
    composite = mixture * style.offsets.shape[1] + kind
    offsets = floats(style.offsets * gain[:, None]).reshape(-1, 3).take(composite, axis=0)
    roots = floats(style.roots * gain[:, None, :, None]).reshape(-1, 3, 3).take(composite, axis=0)
    noise = scatter_share * rng.standard_normal(offsets.shape, np.float32)
    bound = floats(BOLDEST * usual).take(mixture, axis=0)
    return floats(bound * np.tanh((offsets + np.einsum("nij,nj->ni", roots, noise)) / bound))


def mix_paints(
    centres: Floats,
    areas: Floats,
    targets: Floats,
    departures: Floats,
    style: PainterStyle,
    faithfulness: float,
    rng: np.random.Generator,
) -> tuple[Bytes, Ints]:
    """A finite set of paints, and each dot's. `targets` are the Lab colours to fuse to."""
    colors = lab_to_srgb(targets + departures)
    sample = srgb_to_lab(colors[:: len(colors) // PAINT_SAMPLE + 1])
    hues, purity = style.arrays["pigments"], style.arrays["purity"]
    choice = meanwhile(lambda: set_palette(sample, hues, purity, faithfulness, rng))
    balanced = _balanced(centres, areas, colors, lab_to_srgb(targets).clip(HEADROOM, 1 - HEADROOM))
    # Pigments have no pale greys, so a white that is deepened further would become a pink fleck.
    whites = np.flatnonzero(targets[:, 0] > WHITES)
    deepest = colors[whites] - (MOST_DEEPENING + faithfulness)  # free paints need no bound
    balanced[whites] = np.maximum(balanced[whites], deepest)
    paints = choice()
    # What each dot loses to the finite set, its neighbours make up.
    sweep = PaintSweep(ints(centres[:, 1]), ints(centres[:, 0]), 3)
    wanted, offered = (_by_luma(rgb, faithfulness) for rgb in (balanced, from_bytes(paints)))
    return paints, sweep.choose(wanted, areas, floats(offered.T), DIFFUSION_GAIN, MOST_DIFFUSED)


def _by_luma(rgb: Floats, faithfulness: float) -> Floats:
    """Luma and two weaker colour differences, in 0 to 1: a wrong hue shows less than a blotch."""
    luma = rgb @ LUMA
    weight = 0.38 + 0.12 * faithfulness
    red, blue = ((rgb[:, channel] - luma) * weight + 0.5 for channel in (0, 2))
    return floats(np.stack([luma, red, blue], axis=1))


def _balanced(centres: Floats, areas: Floats, colors: Floats, fused: Floats) -> Floats:
    """Chance, overlap and the gamut all bend the fused colour: measure that, and take it out."""
    width, height = (int(places.max()) + 1 + 2 * scatter.MARGIN for places in centres.T)
    colors = colors.copy()
    for _ in range(BALANCING_ROUNDS):
        error = np.zeros((height, width, 3), np.float32)
        scatter.splat(centres, areas, fused - colors, error)
        scatter.gather(centres, OVERCORRECTION * blur(error, FUSING_CELLS), colors)
        colors.clip(0, 1, out=colors)
    return colors
