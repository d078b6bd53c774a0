"""A painter's style: how they mix each colour from dots (Wu et al. 3), and their dots' shape."""

from dataclasses import dataclass

from huedot.arrays import Floats
from huedot.styles import store

KIND = "paintings"
COMPOSITES = 7
SHAPES: store.Shapes = {
    "representatives": ("mixtures", 3),
    "offsets": ("mixtures", COMPOSITES, 3),
    "densities": ("mixtures", COMPOSITES),
    "roots": ("mixtures", COMPOSITES, 3, 3),
    "shape": (3,),
}


@dataclass(frozen=True)
class PainterStyle(store.StyleFile):
    layout = store.Layout(KIND, SHAPES, positive=("densities", "shape"))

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
        """A dot's length over its width."""
        return float(self.arrays["shape"][0].clip(1, 6))

    @property
    def wobble(self) -> float:
        """How far, in radians, a dot's direction strays from its neighbours'."""
        return float(self.arrays["shape"][1])

    @property
    def unevenness(self) -> float:
        """The spread of the logarithm of a dot's size."""
        return float(self.arrays["shape"][2].clip(0, 0.4))
