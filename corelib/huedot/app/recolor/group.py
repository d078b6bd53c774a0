"""Colour groups: which of the artwork's swatches change together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Protocol

import numpy as np

from huedot import limits
from huedot.app.recolor.family import Family
from huedot.app.recolor.grouping import Grouping
from huedot.arrays import Bytes, Ints, floats, octets
from huedot.color.merging.by_likeness import merge_by_likeness
from huedot.color.merging.usage import Usage
from huedot.color.palettes import split_typed
from huedot.color.shades import black_or_white, typical
from huedot.color.shading import Shading, follow
from huedot.color.spelling import Rgb, as_rgb, to_hex
from huedot.errors import HuedotError
from huedot.svg import BY_COLOR, Swatch

SURROUNDINGS = 3  # groups
GRADIENT_TRAVEL = 0.6  # the share of a gradient's change of hue that it keeps


@dataclass(frozen=True)
class Group:
    families: tuple[Family, ...]
    """More than one if groups were tied."""
    name: str = ""
    """The colour in hex, with :2, :3 and so on if larger groups have it too."""
    area: float = 0.0

    @property
    def color(self) -> Rgb:
        return self.families[0].color

    @property
    def swatches(self) -> list[Swatch]:
        return [swatch for family in self.families for swatch in family.swatches]

    @property
    def members(self) -> list[Rgb]:
        return list(dict.fromkeys([self.color, *(swatch.rgb for swatch in self.swatches)]))

    def painted(self, color: Bytes, shading: Shading, lift: float) -> dict[Swatch, Rgb]:
        painted: dict[Swatch, Rgb] = {}
        for old, swatches, stops in self.families:
            travel = floats([GRADIENT_TRAVEL if swatch in stops else 0 for swatch in swatches])
            drawn = octets([swatch.rgb for swatch in swatches])
            shades = follow(drawn, octets(old), color, shading, travel, lift)
            painted.update(zip(swatches, map(tuple, shades.tolist()), strict=True))
        return painted


class Evidence(Protocol):
    """What is known of some swatches: a `Sighting`, or those of a whole collection."""

    def usage_of(self, swatches: Sequence[Swatch]) -> Usage: ...

    def merged(self, swatches: Sequence[Swatch], usage: Usage, most: int, exact: bool) -> Ints: ...


def form_groups(swatches: Sequence[Swatch], sighting: Evidence, grouping: Grouping) -> list[Group]:
    neutrals = black_or_white(octets([s.rgb for s in swatches])).tolist()
    bundles: dict[tuple[int, int], list[Swatch]] = defaultdict(list)
    for swatch, neutral in zip(swatches, neutrals, strict=True):
        set_aside = grouping.keep_black_white and swatch.part == BY_COLOR
        bundles[swatch.part, neutral if set_aside else 0].append(swatch)
    loose = bundles.pop((BY_COLOR, 0), [])
    families = list(bundles.values())
    if loose:
        room = max((grouping.groups or limits.GROUPS) - len(families), 1)
        usage = sighting.usage_of(loose)
        if grouping.is_duotone:
            usage = replace(usage, skin=np.zeros_like(usage.skin))
        labels = sighting.merged(loose, usage, room, exact=grouping.groups is not None)
        families += _sorted_by(labels, loose)
    return [_group_of(members, sighting) for members in families]


def skin_groups(
    groups: Sequence[Group], evidence: Evidence, grouping: Grouping, share: float
) -> list[int]:
    """Those with over this share of skin in their area; in a duotone, the one with most of it."""
    usages = [evidence.usage_of(group.swatches) for group in groups]
    skin = floats([usage.areas[usage.skin].sum() for usage in usages])
    areas = floats([usage.areas.sum() for usage in usages])
    least = skin.sum() / 2 if grouping.is_duotone else share * areas
    return np.flatnonzero(skin > least).tolist()


def surrounding_groups(kept: Sequence[Swatch], sighting: Evidence) -> list[Group]:
    """A few groups for all that keeps its colour."""
    if not kept:
        return []
    labels = merge_by_likeness(sighting.usage_of(kept), SURROUNDINGS, exact=False)
    return [_group_of(members, sighting) for members in _sorted_by(labels, kept)]


def _sorted_by(labels: Ints, swatches: Sequence[Swatch]) -> list[list[Swatch]]:
    return [list(compress(swatches, labels == label)) for label in range(labels.max() + 1)]


def _group_of(swatches: Sequence[Swatch], sighting: Evidence) -> Group:
    usage = sighting.usage_of(swatches)
    chief = swatches[typical(usage.colors, usage.areas)]
    stops = frozenset(swatches[number] for number in usage.blended.ravel().tolist())
    return Group((Family(chief.rgb, tuple(swatches), stops),))


def named(groups: Iterable[Group], areas: Iterable[float]) -> list[Group]:
    seen: Counter[Rgb] = Counter()
    result = []
    for group, area in zip(groups, areas, strict=True):
        seen[group.color] += 1
        name = to_hex(group.color) + (f":{seen[group.color]}" if seen[group.color] > 1 else "")
        result.append(Group(group.families, name, float(area)))
    return result


def find_group(groups: Sequence[Group], name: str) -> tuple[int, Rgb]:
    """The group with this name or member colour, and that colour."""
    spelling, colon, rank = name.partition(":")
    rgb = as_rgb(spelling)
    for number, group in enumerate(groups):
        if group.name == to_hex(rgb) + colon + rank.strip():
            return number, rgb
    for number, group in enumerate(groups):
        if not colon and rgb in group.members:
            return number, rgb
    known = ", ".join(group.name for group in groups[:8])
    if len(groups) > 8:
        known += ", ..."
    raise HuedotError(f"{name.strip()} is not among the colours to recolour; they are {known}.")


def named_ties(groups: Sequence[Group], ties: Iterable[str]) -> Iterator[list[int]]:
    """Each text lists colours, with semicolons between one tie and the next."""
    for tie in (tie for text in ties for tie in text.split(";") if tie.strip()):
        names = split_typed(tie.replace("=", ","))
        if len(names) < 2:
            raise HuedotError(f"The tie {tie!r} names one colour; give two or more, with commas.")
        yield [find_group(groups, name)[0] for name in names]


def tied_groups(
    groups: Sequence[Group], ties: Iterable[list[int]]
) -> tuple[list[Group], list[list[int]]]:
    """One for each set that is tied, largest first; and those sets. The areas add up to 1."""
    sets = tied_sets(len(groups), ties)
    sets.sort(key=lambda tied: -sum(groups[i].area for i in tied))
    total = max(sum(group.area for group in groups), 1e-9)
    joined = [Group(tuple(family for i in tied for family in groups[i].families)) for tied in sets]
    return named(joined, [sum(groups[i].area for i in tied) / total for tied in sets]), sets


def tied_sets(count: int, ties: Iterable[list[int]]) -> list[list[int]]:
    """0..count-1, with the numbers that are tied together in one list."""
    owner = list(range(count))
    for tie in ties:
        joined = {owner[number] for number in tie}
        owner = [min(joined) if number in joined else number for number in owner]
    return [[i for i in range(count) if owner[i] == first] for first in sorted(set(owner))]
