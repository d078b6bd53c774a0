"""Artwork as colour groups, with the template that the colouring model sees."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property

import numpy as np

from huedot.app.loading import Content
from huedot.app.recolor.captions import Captions
from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.group import (
    Group,
    form_groups,
    named,
    named_ties,
    skin_groups,
    surrounding_groups,
    tied_groups,
)
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.sighting import Sighting
from huedot.app.recolor.subject import Subject, subject_of, suffixes_for
from huedot.arrays import Bytes, Flags, Floats, floats, octets
from huedot.color.color_map import ColorMap
from huedot.color.separation import lifts_apart
from huedot.color.shades import black_or_white
from huedot.color.shading import Shading
from huedot.color.spelling import Rgb
from huedot.recolor.template import Template
from huedot.svg import BY_COLOR, KEPT, Painter, Purpose, Swatch, survey

TOUCHING = 0.05  # of either group's boundary
MOSTLY_SKIN = 0.6  # of a group's area
VISIBLE = 0.004  # the least area at which the page or the surroundings count


class Artwork:
    """`groups` come first in the template; then, where they show, the surroundings and the page."""

    def __init__(self, content: Content, grouping: Grouping) -> None:
        self.subject, self.grouping = subject_of(content, grouping), grouping
        self.suffixes = suffixes_for(content)
        self._sighting = sighting = Sighting(self.subject, grouping)
        self.structure = sighting.structure
        """Either "keep" or "free"."""
        own, others = _own_and_others(self.subject)
        groups = form_groups(own, sighting, grouping)
        in_text = self.subject.lettering.uses if isinstance(self.subject, Drawing) else {}
        fixed_text = surrounding_groups([s for s in others if s in in_text], sighting)
        fixed = fixed_text + surrounding_groups([s for s in others if s not in in_text], sighting)
        self.frame, weights = survey(
            self._painter(groups + fixed), len(groups), len(fixed), sighting.frame
        )

        shares = weights.sum((0, 1)) / weights[..., 0].size
        order = np.argsort(-shares[: len(groups)], kind="stable")
        groups = named([groups[i] for i in order], shares[order])
        ties = [*named_ties(groups, grouping.tie), self._used_by(grouping.join, groups)]
        self.groups, sets = tied_groups(groups, ties)
        planes = [weights[..., order[tied]].sum(2) for tied in sets]
        colors = [group.color for group in self.groups]
        self.surroundings: list[Group] = []
        for number, group in enumerate(fixed, len(groups)):
            if shares[number] >= VISIBLE or (group in fixed_text and shares[number] > 0):
                planes.append(weights[..., number])
                colors.append(group.color)
                self.surroundings.append(group)
        if shares[-1] >= VISIBLE:
            planes.append(weights[..., -1])
            colors.append(self.subject.paper)
        self.weights: Floats = np.dstack(planes)
        self.present: Bytes = octets(colors)
        """The colour of each of the template's groups."""

    @cached_property
    def template(self) -> Template:
        return Template.from_coverage(self.weights)

    @cached_property
    def touching(self) -> Flags:
        """Which of the template's groups share a boundary that would be missed."""
        return np.maximum(self.template.exposure, self.template.exposure.T) > TOUCHING

    @cached_property
    def seen(self) -> ColorMap:
        """The true colours over `frame`."""
        sighting = self._sighting
        return sighting.seen if self.frame == sighting.frame else sighting.look_at(self.frame)

    @cached_property
    def captions(self) -> Captions | None:
        if isinstance(self.subject, Drawing) and self.subject.lettering.labels:
            return Captions(self.subject, self.frame)
        return None

    @cached_property
    def skin(self) -> list[int]:
        """The groups that keep their colour for being skin."""
        if self.structure == "free" or self.grouping.free_skin:
            return []
        return [
            number
            for number in skin_groups(self.groups, self._sighting, self.grouping, MOSTLY_SKIN)
            # Never an object that the user gave a colour of its own.
            if all(swatch.part == BY_COLOR for swatch in self.groups[number].swatches)
        ]

    def _used_by(self, identifiers: Sequence[str], groups: Sequence[Group]) -> list[int]:
        """Those that the objects use."""
        used = (
            self.subject.swatches_of(identifiers)
            if identifiers and isinstance(self.subject, Drawing)
            else set()
        )
        return [number for number, group in enumerate(groups) if used.intersection(group.swatches)]

    @cached_property
    def kept(self) -> list[int]:
        """The groups that the grouping options lock."""
        numbers = self._used_by(self.grouping.keep, self.groups)
        for number, group in enumerate(self.groups if self.grouping.keep_black_white else ()):
            if group.swatches[0].part == BY_COLOR and black_or_white(octets(group.members)).all():
                numbers.append(number)
        return numbers

    def paints(
        self, colors: Bytes, shading: Shading = Shading.RICH, locked: Collection[int] = ()
    ) -> dict[Swatch, Rgb]:
        """Every swatch's new colour, given each group's. `locked` groups get exactly theirs."""
        count = len(self.groups)
        lifts = floats(np.zeros(count))
        if shading is Shading.TINTS:
            fixed = sorted({*locked, *self.skin, *range(count, len(self.present))})
            palette = np.concatenate([colors[:count], self.present[count:]])
            lifts = self._lifts(palette, fixed)
        paints: dict[Swatch, Rgb] = {}
        for group, color, lift in zip(self.groups, colors, lifts, strict=False):
            paints |= group.painted(color, shading, float(lift))
        return paints

    def _lifts(self, palette: Bytes, fixed: Collection[int]) -> Floats:
        return lifts_apart(self.present, palette, self.touching, fixed)

    def _painter(self, groups: Sequence[Group]) -> Painter:
        group_of = {
            swatch: number for number, group in enumerate(groups) for swatch in group.swatches
        }
        return self._painter_by(group_of.__getitem__)

    def _painter_by(self, group_of: Callable[[Swatch], int]) -> Painter:
        def paint(color_of: Callable[[int], Rgb]) -> bytes:
            return self.subject.markup(lambda swatch: color_of(group_of(swatch)), Purpose.COVERAGE)

        return paint


def _own_and_others(subject: Subject) -> tuple[list[Swatch], list[Swatch]]:
    """The swatches that may change, and the rest."""
    swatches = dict.fromkeys(subject.swatches)
    own = [swatch for swatch in swatches if swatch.part != KEPT]
    if isinstance(subject, Drawing):
        keyed = subject.bitmaps.keyed([swatch.rgb for swatch in own if swatch.part == BY_COLOR])
        own = [s for s in own if s.part != BY_COLOR or s.rgb not in keyed] or own
    changing = set(own)
    return own, [swatch for swatch in swatches if swatch not in changing]
