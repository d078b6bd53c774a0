"""How all the files of a collection use their colours."""

from collections.abc import Sequence

import numpy as np

from huedot.app.recolor.member import Member
from huedot.arrays import Ints, floats, ints, octets
from huedot.color.merging.across_files import merge_across_files
from huedot.color.merging.usage import Usage
from huedot.svg import Swatch


class PooledUsage:
    """Each file counts alike. A colour counts as `skin` if it has to stay as it is.

    That is skin in any file, and hair and features unless the colour mostly paints other things.
    """

    def __init__(self, members: Sequence[Member]) -> None:
        self.swatches = sorted({swatch for member in members for swatch in member.swatches})
        self._place = {swatch: number for number, swatch in enumerate(self.swatches)}
        self._files = [[group.swatches for group in member.groups] for member in members]
        areas, inner_areas, features = np.zeros((3, len(self.swatches)))
        skin, text = np.zeros((2, len(self.swatches)), bool)
        blended, touching = [], []
        for member in members:
            usage, places = member.usage, self._places(member.swatches)
            scale = 1 / max(float(usage.areas.sum()), 1e-9) / len(members)
            areas[places] += scale * usage.areas
            inner_areas[places] += scale * usage.inner_areas
            is_feature = [swatch in member.complexion_swatches for swatch in member.swatches]
            features[places] += scale * usage.areas * is_feature
            skin[self._places(list(member.skin_swatches))] = True
            text[places] |= usage.text
            blended.append(places[usage.blended])
            touching.append(places[usage.touching])
        self._usage = Usage(
            octets([swatch.rgb for swatch in self.swatches]),
            floats(areas),
            floats(inner_areas),
            skin | (features > areas / 2),
            text,
            np.concatenate(blended),
            np.concatenate(touching),
        )

    def usage_of(self, swatches: Sequence[Swatch]) -> Usage:
        return self._usage.only(self._places(swatches))

    def area_of(self, swatches: Sequence[Swatch]) -> float:
        return float(self._usage.areas[self._places(swatches)].sum())

    def merged(self, swatches: Sequence[Swatch], usage: Usage, most: int, exact: bool) -> Ints:
        place = {swatch: number for number, swatch in enumerate(swatches)}
        files = [
            [ints([place[swatch] for swatch in group if swatch in place]) for group in groups]
            for groups in self._files
        ]
        return merge_across_files(usage, files, most, exact)

    def _places(self, swatches: Sequence[Swatch]) -> Ints:
        return ints([self._place[swatch] for swatch in swatches])
