"""Several files with one set of colour groups."""

import zlib
from collections import Counter, abc
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from huedot.app.input_file import InputFile
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.group import Group, form_groups, named, named_ties, skin_groups, tied_groups
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.member import Member
from huedot.app.recolor.pooled_usage import PooledUsage
from huedot.arrays import Bytes, Flags, Floats, Ints, ints, octets
from huedot.color.separation import clear_of_neighbours
from huedot.color.spelling import Rgb, as_rgb
from huedot.errors import HuedotError
from huedot.inputs import Inputs


class Collection(Artwork):
    """It has groups, which can be locked and painted; the pictures are its `members`'.

    `present` ends with the commonest colour of page or surroundings, if any file shows one.
    """

    def __init__(self, members: Sequence[Member], grouping: Grouping) -> None:
        self.members, self.grouping = list(members), grouping
        self.by_content = sorted(members, key=_fingerprint)
        """The members in an order that does not depend on how they were listed."""
        for identifier in (*grouping.select, *grouping.keep, *grouping.join):
            if not any(identifier in member.ids for member in members):
                raise HuedotError(
                    f"None of the files has an object with the id {identifier!r}; check the id."
                )
        self.subject = self.by_content[0].subject
        self.inputs = Inputs(
            path for member in members for path in (*member.inputs, *member.origin.linked)
        )
        self.structure = "keep" if any(each.structure == "keep" for each in members) else "free"

        pooled = PooledUsage(self.by_content)
        groups = form_groups(pooled.swatches, pooled, grouping)
        groups.sort(key=lambda group: -pooled.area_of(group.swatches))
        groups = named(groups, [pooled.area_of(group.swatches) for group in groups])
        ties = [*named_ties(groups, grouping.tie), self._used_by(grouping.join, groups)]
        self.groups, self.surroundings = tied_groups(groups, ties)[0], []
        self.skin = skin_groups(self.groups, pooled, grouping, share=0.5)

        number_of = {s: n for n, group in enumerate(self.groups) for s in group.swatches}
        for member in members:
            member.share(self.groups, number_of)
        fixed = Counter(
            as_rgb(color) for each in self.by_content for color in each.present[len(each.groups) :]
        )
        commonest = [color for color, _ in fixed.most_common(1)]
        self.present = octets([*(group.color for group in self.groups), *commonest])

    @cached_property
    def origin(self) -> InputFile:
        """The file from which the links in a sheet of them all start."""
        return max((each.origin for each in self.members), key=lambda o: o.has_relative_links)

    @property
    def color_names(self) -> dict[Rgb, str]:
        """What the documents call their own colours."""
        drawings = (each.subject for each in self.by_content if isinstance(each.subject, Drawing))
        return {rgb: name for drawing in drawings for rgb, name in drawing.color_names.items()}

    def places_of(self, member: Member) -> Ints:
        """Where each group of its template is in `present`; -1 for surroundings of its own."""
        last = len(self.groups)
        fixed = member.present[len(member.groups) :]
        places = [last if (color == self.present[last]).all() else -1 for color in fixed]
        return ints([*member.numbers, *places])

    @cached_property
    def touching(self) -> Flags:
        touching = np.zeros((len(self.present),) * 2, bool)
        for member in self.members:
            pairs = self.places_of(member)[np.argwhere(member.touching)]
            touching[*pairs[(pairs >= 0).all(1)].T] = True
        return touching

    def _lifts(self, palette: Bytes, fixed: abc.Collection[int]) -> Floats:
        """A tint that parts two groups in one file must not lose a third in another."""
        return clear_of_neighbours(super()._lifts(palette, fixed), palette, self.touching)

    def _used_by(self, identifiers: Sequence[str], groups: Sequence[Group]) -> list[int]:
        used = {swatch for member in self.members for swatch in member.swatches_of(identifiers)}
        return [number for number, group in enumerate(groups) if used.intersection(group.swatches)]


def _fingerprint(member: Member) -> tuple[bytes, int]:
    return member.present.tobytes(), zlib.crc32(member.weights.tobytes())
