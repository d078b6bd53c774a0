"""Restructuring a document, with no visible change, until each colour text serves one part.

Recolouring is then a matter of replacing those texts. Two moves do it: a pin writes a shared
value into one element's own style, and a detachment gives one part a private copy of a shared
gradient, pattern, marker or clone original. Neither happens unless something is shared across
parts, so a second run on the same selection adds nothing. A colour in a conditional rule or in
keyframes cannot be pinned, so there the element gets a copy of the rule.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from itertools import islice

from huedot.color.spelling import Rgb, to_hex
from huedot.errors import HuedotError
from huedot.svg.css.cascade import PAINTS, set_inline
from huedot.svg.css.spans import Span, replace_spans
from huedot.svg.css.values import parse_paint
from huedot.svg.document import INKSCAPE, Element, set_href
from huedot.svg.repaint.copies import private_copy
from huedot.svg.repaint.follower import Follower, contenders, find_leaders, place_of, settled
from huedot.svg.repaint.own_rules import OwnRules
from huedot.svg.repaint.swatch import swatch_of
from huedot.svg.repaint.unreachable import note_lost_states
from huedot.svg.repaint.variants import Home, Variant, find_variants
from huedot.svg.scene.node import Link, Node, Use
from huedot.svg.scene.scene import KEPT, Scene
from huedot.svg.scene.spares import spare_variants

MOST_ROUNDS = 48


def isolate(
    scene: Scene, matters: Callable[[Rgb], bool], named: Collection[Rgb]
) -> tuple[Scene, list[Follower]]:
    """A scene in which every colour that `matters` and is not KEPT has a span of its own.

    With it come the variants that can change, which have their own spans too.
    """
    document = scene.document
    for _ in range(MOST_ROUNDS):
        moves = _Round(scene)
        uses = [use for use in scene.colors if use.paint.rgb and matters(use.paint.rgb)]
        if not moves.untangle(uses):
            followers = find_leaders(scene, [*find_variants(scene), *spare_variants(scene)], named)
            if not moves.untangle_variants(followers, matters):
                return scene, settled(scene, followers)
        scene = Scene(document, scene.parts, scene.tops, scene.glazes)
    raise HuedotError(f"The clones in {document.name} are too entangled to recolour; unlink some.")


def _text_of(use: Use) -> Hashable:
    """The same for all uses of one whole value in the file."""
    return use.value.span or (use.value.declarer, use.value.name)


def _by_text(uses: Iterable[Use]) -> dict[Hashable, list[Use]]:
    sharing: dict[Hashable, list[Use]] = defaultdict(list)
    for use in uses:
        sharing[_text_of(use)].append(use)
    return sharing


def _path(use: Use) -> list[Node]:
    """From the painted node up to the one that set the value."""
    path = [use.node]
    while path[-1].element is not use.value.declarer and path[-1].parent:
        path.append(path[-1].parent)
    return path


def _keeper(uses: list[Use]) -> int:
    """The part that goes on using the shared text."""
    span = uses[0].value.span
    if span is None:
        return KEPT
    in_place = [use for use in uses if not use.node.link]
    direct = [use for use in in_place if use.node.element is span.element]
    own = span.element is uses[0].value.declarer
    return min(use.part for use in (own and (direct or in_place)) or uses)


class _Round:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.document = scene, scene.document
        self.pins: dict[tuple[Element, str], tuple[Node, Use]] = {}
        self.ruled: list[Variant] = []
        self.rules = OwnRules(scene)
        self.clones: dict[Link, Hashable] = {}
        self.servers: dict[Link, None] = {}
        self.seen: set[Hashable] = set()
        self.references = _by_text(scene.references)

    def untangle(self, uses: Iterable[Use]) -> bool:
        """Make the next moves; False if none was needed."""
        tangled = [self._separate(sharing) for sharing in _by_text(uses).values()]
        self._move()
        return any(tangled)

    def untangle_variants(self, followers: list[Follower], matters: Callable[[Rgb], bool]) -> bool:
        resting = {place_of(use): use for use in self.scene.colors} if followers else {}
        for place, rivals in contenders(followers).items():
            changing = [rival.leader for rival in rivals if rival.leader]
            keeper = min(rival.variant.use.part for rival in rivals)
            if place in resting:
                keeper = resting[place].part
                changing.append(swatch_of(resting[place]))
            if not rivals[0].variant.use.value.span:
                keeper = KEPT
            if any(swatch.part != KEPT and matters(swatch.rgb) for swatch in changing):
                for variant in (r.variant for r in rivals if r.variant.use.part != keeper):
                    self._part_with(variant)
        self._move()
        return bool(self.clones or self.pins or self.ruled or self.servers)

    def _part_with(self, variant: Variant) -> None:
        use, node = variant.use, variant.use.node
        if variant.home is Home.ELSEWHERE:
            return
        if self._detach_from(node, lambda other: other.part != node.part):
            return
        if variant.home is Home.PROPERTY:
            if use.value.span is None or use.value.span.element is not node.element:
                self._pin(node, use)
        elif variant.home is not Home.ATTRIBUTE:
            self.ruled.append(variant)

    def _move(self) -> None:
        # Copies come first, so that they do not take on pins and links meant for others.
        if self.clones:
            self._copy_originals()
        elif self.pins:
            note_lost_states(self.scene, self.pins.values())
            for node, use in self.pins.values():
                self._write_pin(node, use)
        elif self.ruled:
            for variant in self.ruled:
                if variant.keyframes:
                    self.rules.copy_keyframes(variant.use.node, variant.keyframes)
                else:
                    self.rules.copy_states(variant.use.node, variant.use.value.name)
        else:
            self._copy_servers()

    def _write_pin(self, node: Node, use: Use) -> None:
        element, name = node.element, use.value.name
        present = self.scene.cascade.of(element).get(name)
        self.rules.copy_states(node, name)  # first, while they still win
        set_inline(element, name, use.value.text, bool(present and present.important))
        paint = parse_paint(use.value.text) if name in ("fill", "stroke") else None
        if paint and paint.rgb and paint.color_end and element.get(name) is None:
            element.set(name, to_hex(paint.rgb))  # Inkscape cannot read light-dark()

    def _separate(self, uses: list[Use]) -> bool:
        parts = {use.part for use in uses}
        if parts == {KEPT} or (len(parts) == 1 and uses[0].value.span):
            return False
        keeper, paths = _keeper(uses), [_path(use) for use in uses]
        below: dict[Node, set[int]] = defaultdict(set)
        for use, path in zip(uses, paths, strict=True):
            for node in path:
                below[node].add(use.part)
        for use, path in zip(uses, paths, strict=True):
            if use.part != keeper:
                self._pin(next((n for n in reversed(path) if len(below[n]) == 1), use.node), use)
        return True

    def _first_time(self, *key: Hashable) -> bool:
        known = key in self.seen
        self.seen.add(key)
        return not known

    def _pin(self, node: Node, use: Use) -> None:
        name, text = use.value.name, use.value.text

        def clashes(other: Node) -> bool:
            if name == "filter":
                return self.scene.filter_part(other) != use.part
            value = other.values.get(name)
            return other.part != node.part or (
                value is not None and value.text != text and name != "stop-color"
            )

        if self._first_time(node, name) and not self._detach_from(node, clashes):
            self.pins[node.element, name] = node, use

    def _detach_from(self, node: Node, clashes: Callable[[Node], bool]) -> bool:
        """Part the node from its element's other appearances that clash; False if none does."""
        others = (
            n for n in self.scene.appearances.get(node.element, ()) if n is not node and clashes(n)
        )
        rivals = list(islice(others, 1) if node.link else others)
        for moved in [node] if node.link and rivals else rivals:
            self._detach(moved)
        return bool(rivals)

    def _detach(self, node: Node) -> None:
        link = node.link
        if link is None or not self._first_time(link):
            return
        if link.clone is None:
            texts = dict.fromkeys(map(_text_of, link.holders))
            shared = [self._separate(self.references[text]) for text in texts]
            if not any(shared):
                self.servers[link] = None
            return
        clone, looks = link.clone, _looks(link.clone)
        if not self._detach_from(clone, lambda other: _looks(other) != looks):
            self.clones[link] = (link.target, looks)

    def _copy(self, original: Element) -> Element:
        cascade = self.scene.cascade
        twin = private_copy(self.document, cascade, original)
        for old, new in zip(original.iter(), twin.iter(), strict=True):
            if old in self.scene.glazes:
                self.scene.glazes.add(new)
            if old in cascade.stateful and (nodes := self.scene.appearances.get(old)):
                for name in dict.fromkeys(state.name for state in cascade.states(old)):
                    self.rules.copy_states(nodes[0], name, onto=new)
        return twin

    def _copy_originals(self) -> None:
        made: dict[Hashable, Element] = {}
        for link, key in self.clones.items():
            if key not in made:
                made[key] = self._copy(link.target)
        self.document.defs.extend(made.values())
        for link, key in self.clones.items():
            assert link.clone
            set_href(link.clone.element, f"#{made[key].get('id')}")

    def _copy_servers(self) -> None:
        made: dict[tuple[Element, int], tuple[Element, Element]] = {}
        edits: dict[Span, str] = {}
        for link in self.servers:
            for use in link.holders:
                head, span = self.document.linked(use.paint.reference), use.value.span
                if head is None or span is None:
                    continue
                if (head, use.part) not in made:
                    made[head, use.part] = self._server_copy(head, link.target), link.target
                start = span.start + use.paint.reference_start
                name = made[head, use.part][0].get("id")
                edits[span._replace(start=start, end=start + len(use.paint.reference))] = f"#{name}"
        replace_spans(edits)
        for twin, owner in made.values():
            # Beside the original, it inherits the same values.
            next(owner.iterancestors()).append(twin)

    def _server_copy(self, head: Element, owner: Element) -> Element:
        """A server with the head's geometry, and its own copy of the content at the chain's end."""
        twin = self._copy(owner)
        if head is not owner:
            styling = {n: v for n, v in twin.items() if n in (*PAINTS, "id", "style")}
            twin.tag = head.tag
            twin.attrib.clear()
            twin.attrib.update({**dict(head.items()), **styling})
        for mark in ("swatch", "collect", "stockid", "isstock"):
            twin.attrib.pop(f"{{{INKSCAPE}}}{mark}", None)
        return twin


def _looks(node: Node) -> Hashable:
    return node.part, frozenset((name, value.text) for name, value in node.values.items())
