"""The painter's light: a smooth mapping from a photo's colours into their key and gamut.

Each part makes up only what the picture lacks, so one that is in the painter's key hardly moves.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from huedot.arrays import Flags, Floats, floats, quantile
from huedot.pointillism.filters import blur
from huedot.threads import in_slices, meanwhile

Tints = NDArray[np.complexfloating]
"""Lab's a and b as one number, whose angle is the hue and whose size is the chroma."""
HUES = 12
LEVELS = np.linspace(0, 100, 11)
"""The lightnesses at which the gamut is tabulated."""
STEPS = np.linspace(0, 100, 101)
SHAPES = {"key": (4,), "tints": (2, 2), "gamut": (len(LEVELS), HUES), "usual_chroma": (1,)}
DEFAULTS = {
    "key": floats([21, 31, 81, 92]),
    "tints": floats([[7, -12], [0, 12]]),
    "gamut": floats(np.full((len(LEVELS), HUES), 55)),
    "usual_chroma": floats([15]),
}
"""Round figures from Seurat, for styles that were trained without a light."""

# How the learned values are used was set by eye.
TOE_POWER = 1.8  # the higher, the more a lift keeps to the darks
FOREIGN_BLACKS = 4.5, 12.0  # so far under the painter's deepest, blacks become a photograph's
PHOTO_BLACK = 18.0  # anything darker is suspect, even if the painter went deeper
DUSK, DAY = 8.0, 28.0  # median lightnesses
MIDDLE_SHARE, LIGHTS_SHARE, MOST_RISE = 0.3, 0.45, 9.0
SHOULDER = 7.0  # of lightness, over which the lights ease into the palest paint
LOCAL_BLUR = 7.0  # cells
MOST_DETAIL = 20.0
DAY_LIFT = 9.0  # a photograph has far more of its area near its blackest than a painting has
SHADOW_CHROMA, LEAST_SHADOW_CHROMA, CREAM_CHROMA = 17.0, 13.0, 9.0
SKIN_HOLD = 0.68  # the share of the lift that skin is spared
SKIN_HUE, SKIN_SPREAD = 52.0, 24.0  # degrees


@dataclass(frozen=True)
class Light:
    night_black: float
    """The deepest lightness in the painter's darker pictures."""
    day_black: float
    """And in a typical one."""
    lights: float
    """A typical picture's lightest seventh."""
    white: float
    """The palest paint."""
    shadow_tint: Floats
    light_tint: Floats
    """Both are a and b."""
    gamut: Floats
    """The most chroma, at each of LEVELS and HUES."""
    usual_chroma: float

    @classmethod
    def of(cls, arrays: Mapping[str, Floats]) -> Self:
        night_black, day_black, lights, white = arrays["key"].clip(0, 100).tolist()
        shadow_tint, light_tint = arrays["tints"]
        gamut, chroma = arrays["gamut"].clip(10), float(arrays["usual_chroma"][0])
        return cls(night_black, day_black, lights, white, shadow_tint, light_tint, gamut, chroma)

    def cast_on(self, lab: Floats, shown: Flags) -> Floats:
        """The (h, w, 3) picture in this light. Only the `shown` cells say what it lacks."""
        # Dark skin is a colour and no shadow: it is lifted less, and does not turn blue.
        finding_skin = meanwhile(lambda: dark_skin(lab))
        fused = _fused(lab, 1.0, shown)
        deepest = max(self.night_black, PHOTO_BLACK)
        foreign = float(_ramp(deepest - quantile(fused[:, 0], 0.01), *FOREIGN_BLACKS))
        tint: Tints = lab[..., 1] + 1j * lab[..., 2]
        skin = finding_skin()
        keyed = meanwhile(lambda: self._keyed(lab[..., 0], fused[:, 0], foreign, skin))
        tint = self._enriched(tint, fused, foreign)
        tint = self._shaded(tint, lab[..., 0], fused, foreign, skin)
        tint += complex(*self.light_tint) * self._warmth(lab[..., 0], tint, fused, foreign)
        lightness = keyed()
        tint = _with_coloured_shadows(tint, lightness, shown)
        tint = np.concatenate(
            in_slices(lambda rows: self._in_gamut(tint[rows], lightness[rows], foreign), len(tint))
        )
        return floats(np.dstack([lightness, tint.real, tint.imag]))

    def _keyed(self, lightness: Floats, fused: Floats, foreign: float, skin: Floats) -> Floats:
        """Through the tone curve, with local contrast kept, and short of white."""
        curve = self._tone_curve(fused, foreign)
        keyed = np.interp(lightness, STEPS, curve)
        held_back = SKIN_HOLD * skin * np.maximum(keyed - lightness, 0)
        keyed -= blur(floats(held_back), LOCAL_BLUR)
        # The toe flattens the darks. Local contrast gives their forms back, and haloes them.
        flattened = np.interp(lightness, STEPS, 1 - np.gradient(curve))
        detail = MOST_DETAIL * np.tanh((lightness - blur(lightness, LOCAL_BLUR)) / MOST_DETAIL)
        keyed += flattened * detail
        excess = np.maximum(keyed - (self.white - SHOULDER), 0)
        return floats(keyed - excess + SHOULDER * np.tanh(excess / SHOULDER))

    def _tone_curve(self, fused: Floats, foreign: float) -> Floats:
        """The new lightness at each of STEPS: off black and, by day, up to the painter's key."""
        darkest, middle, lights = (quantile(fused, share) for share in (0.01, 0.5, 0.96))
        day = float(_ramp(middle, DUSK, DAY))
        black = self.night_black + day * (self.day_black + DAY_LIFT - self.night_black)
        curve = STEPS + foreign * max(black - darkest / 2, 0) * (1 - STEPS / 100) ** TOE_POWER
        # The middle tones rise by what they lack, or else by what the lights do.
        usual_middle = (self.day_black + self.lights) / 2 + DAY_LIFT
        lacking = max(
            MIDDLE_SHARE * (usual_middle - middle), LIGHTS_SHARE * (self.lights - lights), 0
        )
        curve += foreign * day * min(lacking, MOST_RISE) * np.sin(np.pi * STEPS / 100)
        # A few black accents do not make a picture foreign, but they are not left black.
        floor = max(self.night_black, PHOTO_BLACK)
        curve += max(floor - curve[0], 0) * np.maximum(1 - STEPS / (2.2 * floor), 0) ** 2
        return floats(curve)

    def _enriched(self, tint: Tints, fused: Floats, foreign: float) -> Tints:
        """Weak colour gains most, and grey stays grey."""
        usual = quantile(np.hypot(fused[:, 1], fused[:, 2]))
        gain = foreign * np.clip(0.3 + (self.usual_chroma - usual) / 14, 0.1, 1.0)
        return tint * floats(1 + gain * np.exp(-abs(tint) / 22))

    def _shaded(
        self, tint: Tints, lightness: Floats, fused: Floats, foreign: float, skin: Floats
    ) -> Tints:
        """The painter's shadow colour takes the place of black."""
        deep = quantile(fused[:, 0], 0.15)
        lacking = max(1 - _chroma_under(deep, fused) / (LEAST_SHADOW_CHROMA - 3), 0)
        depth = _ramp(lightness, deep + 26, deep - 4) * _ramp(deep, 90, 70) * (1 - 0.7 * skin)
        depth *= max(foreign * float(_ramp(deep, 50, 25)), lacking)
        depth = np.maximum(depth, _ramp(lightness, 24, 4) * (1 - skin))
        shade = complex(*self.shadow_tint)
        shade *= SHADOW_CHROMA / max(abs(shade), 1)
        # Greens turn towards blue and browns towards violet, where one blue would grey them both.
        sideways = 1j * shade / max(abs(shade), 1)
        lean = 9 * np.tanh((tint * np.conj(sideways)).real / 5)
        mixed: Tints = tint + depth * np.exp(-((abs(tint) / 32) ** 2)) * (shade + lean * sideways)
        return mixed * floats(1 + 1.5 * depth * np.exp(-abs(mixed) / 9))

    def _warmth(self, lightness: Floats, tint: Tints, fused: Floats, foreign: float) -> Floats:
        """For pale, colourless lights; a blue sky stays blue."""
        high = max(quantile(fused[:, 0], 0.85), 50)
        cream = CREAM_CHROMA / max(float(np.linalg.norm(self.light_tint)), CREAM_CHROMA)
        sunlit = 1.1 * cream * foreign * _ramp(lightness, high - 22, high + 4)
        whitish = cream * _ramp(lightness, self.white - 6, self.white + 5)
        return floats(
            np.maximum(sunlit, whitish) * _ramp(tint.imag, -12, -2) * _ramp(abs(tint), 40, 10)
        )

    def _in_gamut(self, tint: Tints, lightness: Floats, foreign: float) -> Tints:
        around = np.c_[self.gamut, self.gamut[:, :1]]
        row = lightness.clip(0, 99.9) / LEVELS[1]
        column = np.angle(tint) * (HUES / (2 * np.pi))
        column += HUES * floats(column < 0)
        top, left = row.astype(int), np.minimum(column.astype(int), HUES - 1)
        down, across = row - floats(top), column - floats(left)
        upper, lower = (
            around.take(knot) * (1 - across) + around.take(knot + 1) * across
            for knot in (top * (HUES + 1) + left, (top + 1) * (HUES + 1) + left)
        )
        limit = upper * (1 - down) + lower * down
        chroma, knee = abs(tint) + 1e-6, (0.8 - 0.25 * foreign) * limit
        excess = np.maximum(chroma - knee, 0)
        eased = chroma - excess + 0.65 * limit * np.tanh(excess / limit)
        return tint * floats(eased / chroma)


def dark_skin(lab: Floats) -> Floats:
    """From 0 to 1, by colour alone, so wood and earth count too."""
    lightness, a, b = np.moveaxis(lab, -1, 0)
    chroma = np.sqrt(a * a + b * b)
    brown = _bell(np.degrees(np.arctan2(b, a)), SKIN_HUE, SKIN_SPREAD)
    brown *= _ramp(chroma, 5, 14) * _ramp(chroma, 55, 35)
    return brown * _ramp(lightness, -14, 32) * _ramp(lightness, 80, 48)


def _with_coloured_shadows(tint: Tints, lightness: Floats, shown: Flags) -> Tints:
    """Where a shadow's colour and the painter's have cancelled, what is left is strengthened."""
    fused = _fused(floats(np.dstack([lightness, tint.real, tint.imag])), 1.5, shown)
    deep = quantile(fused[:, 0], 0.15)
    chroma = _chroma_under(deep, fused)
    gain = np.clip(LEAST_SHADOW_CHROMA / (chroma + 1e-3) - 1, 0, 1)
    return tint * floats(1 + gain * _ramp(lightness, deep + 16, deep) * _ramp(deep, 90, 70))


def _chroma_under(lightness: float, colors: Floats) -> float:
    """The mean, of the colours that are no lighter."""
    _, a, b = colors.compress(colors[:, 0] <= lightness, axis=0).T
    return float(np.hypot(a, b).mean())


def _fused(lab: Floats, sigma: float, shown: Flags) -> Floats:
    """The colours of the shown cells, from afar."""
    return blur(lab, sigma).reshape(-1, 3).compress(shown.ravel(), axis=0)


def _ramp(values: Floats | float, start: float, end: float) -> Floats:
    """Smoothly from 0 at `start` to 1 at `end`, whichever is the greater."""
    share: Floats = ((np.asarray(values, np.float32) - start) / (end - start)).clip(0, 1)
    return share * share * (3 - 2 * share)


def _bell(values: Floats, middle: float, spread: float) -> Floats:
    return floats(np.exp(-(((values - middle) / spread) ** 2) / 2))
