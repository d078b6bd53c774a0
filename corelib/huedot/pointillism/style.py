"""A painter's style: how they mix each colour from dots (Wu et al. 3), and their dots' shape."""

from dataclasses import dataclass

from huedot import limits
from huedot.arrays import Floats, floats
from huedot.pointillism import light
from huedot.pointillism.paint import pigments
from huedot.styles import store

KIND = "paintings"
COMPOSITES = 7
USUAL_TOUCH = {"bricks": floats([0, 0]), "usual_dots": floats([38_000])}
SHAPES: store.Shapes = {
    "representatives": ("mixtures", 3),
    "offsets": ("mixtures", COMPOSITES, 3),
    "densities": ("mixtures", COMPOSITES),
    "roots": ("mixtures", COMPOSITES, 3, 3),
    "shape": (3,),
    "bricks": (2,),
    "usual_dots": (1,),
    **light.SHAPES,
    **pigments.SHAPES,
}
DEFAULTS = {**USUAL_TOUCH, **light.DEFAULTS, **pigments.DEFAULTS}


@dataclass(frozen=True)
class PainterStyle(store.StyleFile):
    layout = store.Layout(KIND, SHAPES, positive=("densities", "shape"), defaults=DEFAULTS)

    @property
    def light(self) -> light.Light:
        return light.Light.of(self.arrays)

    @property
    def representatives(self) -> Floats:
        """The Lab colour that each mixture fuses to."""
        return self.arrays["representatives"]

    @property
    def offsets(self) -> Floats:
        """Each composite colour, less its mixture's representative."""
        return self.arrays["offsets"]

    @property
    def densities(self) -> Floats:
        shares = self.arrays["densities"].clip(0.02, 1)
        normalised: Floats = shares / shares.sum(1, keepdims=True)
        return normalised

    @property
    def roots(self) -> Floats:
        """Cholesky factors of the composite colours' covariances."""
        return self.arrays["roots"]

    @property
    def aspect(self) -> float:
        """A touch's length over its width."""
        return float(self.arrays["bricks" if self.lays_bricks else "shape"][0].clip(1, 6))

    @property
    def lays_bricks(self) -> bool:
        """Whether the touches are square-ended and in rows, or else scattered ellipses."""
        return bool(self.arrays["bricks"][0] > 0)

    @property
    def bare_share(self) -> float:
        """How much canvas shows between bricks in the lights."""
        return float(self.arrays["bricks"][1].clip(0, 0.5))

    @property
    def usual_dots(self) -> int:
        """How many touches suit a whole picture, so that they can be seen on a screen."""
        return int(self.arrays["usual_dots"][0].clip(1, limits.DOTS))

    @property
    def wobble(self) -> float:
        """How far, in radians, a dot's direction strays from its neighbours'."""
        return float(self.arrays["shape"][1])

    @property
    def unevenness(self) -> float:
        """The spread of the logarithm of a dot's size."""
        return float(self.arrays["shape"][2].clip(0, 0.4))
