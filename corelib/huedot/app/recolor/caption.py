"""One piece of text, as it lies on the artwork."""

from dataclasses import dataclass

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, ints, octets
from huedot.color.contrast import LEGIBLE, contrast_ratio
from huedot.svg import Swatch

STRAY = 0.04  # the share of its ink that may lie on something else, such as a rule or a soft edge


@dataclass(frozen=True, eq=False)
class Caption:
    swatches: list[Swatch]
    own: Swatch | None
    """The swatch for it alone, if it can be given a colour of its own."""
    opacity: float
    spots: Floats
    """(n, 2): points of its ink, as shares of the frame's height and width."""

    def under(self, picture: Bytes | Floats) -> Floats:
        """The values of a picture of the frame at its spots."""
        places: Ints = ints(self.spots * picture.shape[:2])
        return floats(picture[places[:, 0], places[:, 1]])

    def ratios(self, colors: Bytes, grounds: Floats) -> Floats:
        """(colours, spots): its contrast at each spot, in each of the colours."""
        seen = self.opacity * floats(colors)[:, None] + (1 - self.opacity) * grounds
        return contrast_ratio(seen, grounds)

    def needs(self, swatch: Swatch, grounds: Floats) -> Floats:
        """The least contrast at each spot, given the grounds that it was drawn on."""
        return floats(np.minimum(self.ratios(octets([swatch.rgb]), grounds)[0], LEGIBLE))

    def legibility(self, colors: Bytes, grounds: Floats, needs: Floats) -> Floats:
        """For each colour, its contrast over what is needed: 1 or more is legible."""
        shares = np.sort(self.ratios(colors, grounds) / needs)
        return floats(shares[:, int(STRAY * len(needs))])
