"""One file of a collection."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from huedot.app.input_file import InputFile
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.artwork_file import ArtworkFile
from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.group import Group
from huedot.app.recolor.grouping import Grouping
from huedot.arrays import Floats, octets
from huedot.color.merging.usage import Usage
from huedot.inputs import Inputs
from huedot.recolor.complexion import complexion
from huedot.svg import Document, Swatch, measure


class Member(ArtworkFile):
    """It opens with the groups that it has alone, and then takes its share of the collection's."""

    def __init__(self, path: str | Path, grouping: Grouping) -> None:
        with Inputs().recording() as self.inputs:
            self.origin = InputFile(path)
            content = self.origin.content
            self.ids = content.ids.keys() if isinstance(content, Document) else set[str]()
            # An id need only be in some of the files, but each must have something selected.
            select = self.own_ids(grouping.select) or grouping.select
            alone = replace(grouping, select=select, groups=None, tie=(), join=(), keep=())
            Artwork.__init__(self, content, alone)
        self.swatches = [swatch for group in self.groups for swatch in group.swatches]
        """Those that may change."""
        self.skin_swatches = self._swatches_in(self.skin)
        self.complexion_swatches = self._swatches_in(
            complexion(self.template, self.present, self.skin) if self.skin else []
        )
        self.numbers: list[int] = []
        """The number that each of its groups has in the collection."""

    def own_ids(self, identifiers: Sequence[str]) -> list[str]:
        return [identifier for identifier in identifiers if identifier in self.ids]

    def swatches_of(self, identifiers: Sequence[str]) -> set[Swatch]:
        """Those that the objects use, as far as it has them."""
        own = self.own_ids(identifiers)
        return self.subject.swatches_of(own) if own and isinstance(self.subject, Drawing) else set()

    @property
    def usage(self) -> Usage:
        """Of `swatches`."""
        return self._sighting.usage_of(self.swatches)

    def share(self, groups: Sequence[Group], number_of: Mapping[Swatch, int]) -> None:
        """Take those of the collection's groups that it has any swatch of."""
        numbers = sorted({number_of[swatch] for swatch in self.swatches})
        fixed = slice(len(self.groups), None)
        planes = self._planes({s: numbers.index(number_of[s]) for s in self.swatches}, len(numbers))
        largest_first = np.argsort(-planes.sum((0, 1)), kind="stable")
        self.numbers, planes = [numbers[i] for i in largest_first], planes[..., largest_first]
        areas = planes.sum((0, 1)) / max(float(planes.sum()), 1e-9)
        self.groups = [
            replace(groups[number], area=float(area))
            for number, area in zip(self.numbers, areas, strict=True)
        ]
        self.weights = np.dstack([planes, self.weights[..., fixed]])
        self.present = octets([*(group.color for group in self.groups), *self.present[fixed]])
        vars(self).pop("template", None)
        self.skin = []  # the collection holds it

    def among_own[Value](self, values: Mapping[int, Value]) -> dict[int, Value]:
        """From the collection's numbers for groups to its own."""
        return {place: values[n] for place, n in enumerate(self.numbers) if n in values}

    def _planes(self, place: Mapping[Swatch, int], count: int) -> Floats:
        """Each new group's weight at each pixel. It is rendered again only if a group is split."""
        places = [{place[swatch] for swatch in group.swatches} for group in self.groups]
        if all(len(each) == 1 for each in places):
            sums = np.eye(count, dtype=np.float32)[[each.pop() for each in places]]
            return self.weights[..., : len(self.groups)] @ sums
        painter = self._painter_by(lambda swatch: place.get(swatch, count))
        return measure(painter, count + 1, self.frame)[..., :count]

    def _swatches_in(self, numbers: Sequence[int]) -> set[Swatch]:
        chosen = (group for number, group in enumerate(self.groups) if number in numbers)
        return {swatch for group in chosen for swatch in group.swatches}
