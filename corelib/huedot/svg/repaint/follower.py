"""How each variant gets its new colour: as a swatch itself, or as a shade of its shape's."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from huedot.color.shades import NEUTRAL, base_of, chroma_of
from huedot.color.spelling import Rgb
from huedot.svg.repaint.swatch import Swatch, swatch_of
from huedot.svg.repaint.variants import Home, Look, Variant
from huedot.svg.scene.node import Node, Role, Use
from huedot.svg.scene.scene import KEPT, Scene

DULL = 20.0  # the chroma of the slate greys that design systems use for shadows is below this

_chroma = lru_cache(maxsize=1024)(chroma_of)


class Follower(NamedTuple):
    variant: Variant
    leader: Swatch | None
    """Its own swatch, or the one that it is a shade of. None if it stays as it is."""


def place_of(use: Use) -> Hashable:
    """The same for all uses of one text in the file."""
    span = use.color_span
    return span[:3] if span else (use.value.declarer, use.value.name, use.paint.color_start)


def find_leaders(
    scene: Scene, variants: Iterable[Variant], named: Collection[Rgb]
) -> list[Follower]:
    """With `named` colours, other states stay as they are, like any colour that is not named."""
    sharing: dict[Hashable, list[Variant]] = defaultdict(list)
    for variant in variants:
        sharing[place_of(variant.use), variant.use.part].append(variant)
    leaders, followers = _Leaders(scene, named), []
    for alike in sharing.values():
        leader = None if alike[0].use.part == KEPT else leaders.of(alike)
        followers += [Follower(variant, leader) for variant in alike]
    return followers


def settled(scene: Scene, followers: list[Follower]) -> list[Follower]:
    """Those whose text can change, as it serves one part and no resting paint."""
    taken = {place_of(use) for use in scene.colors} if followers else set()
    result = []
    for place, rivals in contenders(followers).items():
        parts = {rival.variant.use.part for rival in rivals}
        first = rivals[0]
        if place not in taken and len(parts) == 1 and first.leader and first.variant.use.color_span:
            result += rivals
    return result


def contenders(followers: Iterable[Follower]) -> dict[Hashable, list[Follower]]:
    """Those that share each text. Ones that cannot be given their own yield to ones that can."""
    firm: dict[Hashable, list[Follower]] = defaultdict(list)
    yielding: dict[Hashable, list[Follower]] = defaultdict(list)
    for follower in followers:
        among = yielding if follower.variant.home is Home.ELSEWHERE else firm
        among[place_of(follower.variant.use)].append(follower)
    return yielding | firm


class _Leaders:
    def __init__(self, scene: Scene, named: Collection[Rgb]) -> None:
        self._scene, self._named = scene, named

    def of(self, alike: list[Variant]) -> Swatch | None:
        own = swatch_of(alike[0].use)
        look = min((variant.look for variant in alike), key=attrgetter("value"))
        tied_to_shape = look in (Look.SHADOW, Look.DARK_MODE)
        if look is Look.SHADOW and _chroma(own.rgb) < NEUTRAL:
            return None
        if look is Look.OVERRULED:
            return own if own in self._shown else None
        if own.rgb in self._named or (not tied_to_shape and own in self._shown):
            return own
        if tied_to_shape or not self._named:
            bases = list(dict.fromkeys(base for v in alike for base in self._bases(v)))
            found = base_of(own.rgb, [base.rgb for base in bases])
            if found is not None:
                return bases[found]
        if look is Look.SPARE or (tied_to_shape and _chroma(own.rgb) < DULL):
            return None
        return own

    def _bases(self, variant: Variant) -> Iterable[Swatch]:
        """The colours that it may be a shade of."""
        node = variant.use.node
        if variant.light:
            return [swatch_of(variant.light)]
        if variant.look is Look.SPARE or node.element not in self._scene.appearances:
            return self._shown
        holders = [use.node for use in node.link.holders] if node.link else []
        return [swatch for shape in (node, *holders) for swatch in self._within.get(shape, ())]

    @cached_property
    def _shown(self) -> dict[Swatch, None]:
        return {swatch_of(use): None for use in self._scene.colors if use.node.role is Role.SHOWN}

    @cached_property
    def _within(self) -> dict[Node, dict[Swatch, None]]:
        """The swatches that each node paints, itself or through what it holds and refers to."""
        within: dict[Node, dict[Swatch, None]] = defaultdict(dict)
        for use in self._scene.colors:
            swatch, pending = swatch_of(use), [use.node] if use.node.role is Role.SHOWN else []
            while pending:
                node = pending.pop()
                if swatch in within[node]:
                    continue
                within[node][swatch] = None
                if node.link and not node.link.clone and node.element is node.link.target:
                    pending += [holder.node for holder in node.link.holders]
                elif node.parent:
                    pending.append(node.parent)
        return within
