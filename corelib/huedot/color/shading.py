"""How shades follow their colour to a new one."""

from enum import Enum, auto

import numpy as np

from huedot.arrays import Bytes, Floats, floats, octets
from huedot.color.spaces import (
    LUMINANCE,
    bytes_to_lab,
    from_bytes,
    linear_to_srgb,
    oklab_to_linear,
    srgb_to_linear,
    srgb_to_oklab,
    to_bytes,
)

RAMP_STEPS, CHROMA_STEPS = 65, 24
FAINT = 0.03  # the OKLab chroma of a near grey, whose hue and ratios mean little
MOST_OVER_TINT = 1.35  # a highlight's chroma, over that of a mix with white; more looks neon
MOST_TRAVEL = np.radians(30)
PAPER_TO_NIGHT = 85.0  # of lightness


class Shading(Enum):
    RICH = auto()
    """The new colour's hue, about as saturated as each shade was drawn."""
    TINTS = auto()
    """The new colour mixed with white or with black, as an ink is."""
    FLAT = auto()
    """The new colour itself."""


def follow(
    shades: Bytes,
    old: Bytes,
    new: Bytes,
    shading: Shading = Shading.RICH,
    travel: Floats | float = 0,
    lift: float = 0,
) -> Bytes:
    """The (n, 3) shades of `old`, as the same shades of `new`.

    A rich shade keeps the share `travel` of its difference in hue. `lift` lightens them all.
    """
    if shading is Shading.FLAT:
        return np.tile(new, (len(shades), 1))
    if not lift and (old == new).all():
        return shades
    is_old = (shades == old).all(1)
    if not lift and is_old.all():
        return np.tile(new, (len(shades), 1))
    was, now = float(bytes_to_lab(old)[0]), float(bytes_to_lab(new)[0])
    steps = bytes_to_lab(shades)[:, 0] - was
    if abs(now - was) > PAPER_TO_NIGHT:
        steps = -steps  # faint rules on white have no room to be darker than a near-black
    moved = _tints(new, _fitted(steps, now + lift))
    if shading is Shading.RICH:
        moved = _enriched(moved, _tinges(shades, old, new, travel), new)
    result = to_bytes(moved)
    if not lift:
        result[is_old] = new
    return result


def _fitted(steps: Floats, middle: float) -> Floats:
    """Lightnesses, squeezed into the room that is left, not clipped, so that order survives."""
    up = min((100 - middle) / max(float(steps.max()), 1e-3), 1)
    down = min(middle / max(-float(steps.min()), 1e-3), 1)
    return floats(middle + steps * np.where(steps > 0, up, down))


def _tints(color: Bytes, lightnesses: Floats) -> Floats:
    """In sRGB: its mixes with black or white that are so light."""
    stops = floats([[0, 0, 0], color.tolist(), [255, 255, 255]])

    def mixed(places: Floats) -> Floats:
        return floats(np.stack([np.interp(places, (-1, 0, 1), row) for row in stops.T], axis=1))

    places = floats(np.linspace(-1, 1, RAMP_STEPS))
    ramp = bytes_to_lab(mixed(places))[:, 0]
    return from_bytes(mixed(floats(np.interp(lightnesses, ramp, places))))


def _tinges(shades: Bytes, old: Bytes, new: Bytes, travel: Floats | float) -> tuple[Floats, Floats]:
    """The OKLab chroma and hue that each shade would like."""
    drawn, drawn_hue = _chroma_and_hue(from_bytes(shades))
    (was, now), (was_hue, now_hue) = _chroma_and_hue(from_bytes(octets([old, new])))
    chroma = np.minimum(now * (drawn + FAINT) / (was + FAINT), np.maximum(now, drawn))
    turn = (drawn_hue - was_hue + np.pi) % (2 * np.pi) - np.pi
    turn = np.where(np.minimum(drawn, was) > FAINT, turn * travel, 0)
    return chroma, now_hue + turn.clip(-MOST_TRAVEL, MOST_TRAVEL)


def _enriched(tints: Floats, tinges: tuple[Floats, Floats], new: Bytes) -> Floats:
    """As light as the tints, in the hues given, with as much of the chroma as sRGB can show."""
    chroma, hue = tinges
    luminance = srgb_to_linear(tints) @ LUMINANCE
    lighter = luminance > srgb_to_linear(from_bytes(new)) @ LUMINANCE
    ceiling = MOST_OVER_TINT * _chroma_and_hue(tints)[0]
    chroma = np.where(lighter, np.minimum(chroma, ceiling), chroma)

    tried = np.linspace(1, 0, CHROMA_STEPS)[:, None] * chroma
    lightness = np.broadcast_to(srgb_to_oklab(tints)[:, 0], tried.shape)
    linear = oklab_to_linear(np.dstack([lightness, tried * np.cos(hue), tried * np.sin(hue)]))
    # Scaling linear light leaves the hue as it is.
    linear *= (luminance / np.maximum(linear @ LUMINANCE, 1e-9))[..., None]
    shown = ((linear >= -1e-4) & (linear <= 1.001)).all(2)
    return linear_to_srgb(linear[shown.argmax(0), np.arange(len(tints))].clip(0, 1))


def _chroma_and_hue(srgb: Floats) -> tuple[Floats, Floats]:
    _, green_red, blue_yellow = srgb_to_oklab(srgb).T
    return np.hypot(green_red, blue_yellow), np.arctan2(blue_yellow, green_red)
