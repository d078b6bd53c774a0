"""Choosing what to stipple: the selected objects and results or, with no selection, the images."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huedot.errors import HuedotError
from huedot.svg.css.cascade import Declarations
from huedot.svg.document import Document, Element, href, kind
from huedot.svg.dots.marks import BATCH, DOT, GROUP_MODE, KEY, MADE, ORIGINAL
from huedot.svg.dots.result import Result
from huedot.svg.links import is_drawing
from huedot.svg.scene.node import Node, Role
from huedot.svg.scene.scene import DRAWN, TEXTS, Scene

EFFECTS = ("clip-path", "mask", "filter", "opacity")
_NO_EFFECT = ("none", "1", "1.0", "100%", "")


class Target(NamedTuple):
    original: Element | None
    """What is painted. None only for a result that has no object in the document."""
    result: Result | None = None
    """What the new dots replace."""


def has_effect(declarations: Declarations, *names: str) -> bool:
    return any(declarations[n].value.lower() not in _NO_EFFECT for n in names if n in declarations)


def topmost_shape(document: Document, select: Sequence[str]) -> str | None:
    """The id of the topmost selected object that holds no image or dots, and is not stippled."""
    unfit = f"descendant-or-self::*[local-name() = 'image' or @{KEY} or @{BATCH} or @{DOT}]"
    shapes = {element for element in document.select(select) if not element.xpath(unfit)}
    in_order = [element.get("id") for element in document.root.iter() if element in shapes]
    return in_order[-1] if in_order else None


def choose_targets(
    scene: Scene, results: Sequence[Result], selection: Sequence[Element]
) -> list[Target]:
    """`scene` is of the document with its hidden originals revealed."""
    chooser = _Chooser(scene, results)
    found: dict[Element, Target] = {}
    for scope in selection or [scene.document.root]:
        for target in chooser.within(scope):
            element = target.result.element if target.result else target.original
            assert element is not None
            found.setdefault(element, target)
    fresh = {target.original for target in found.values() if not target.result}
    originals = {target.original for target in found.values()}
    targets = [
        target
        for element, target in found.items()
        if target.result
        or not (fresh.intersection(element.iterancestors()) or chooser.echoes(element, originals))
    ]
    if not targets and selection:
        raise HuedotError("The selection is hidden, locked or empty; show or unlock it first.")
    if not targets:
        raise HuedotError(
            f"{scene.document.name} has no visible, unlocked bitmap image; "
            "import one, or select a shape to stipple (--select ID)."
        )
    return targets


class _Chooser:
    def __init__(self, scene: Scene, results: Sequence[Result]) -> None:
        self.scene, self.document = scene, scene.document
        self.all_results = results
        self._copied: set[Result] = set()
        # Duplicates come last, so that a duplicate is rerun only when it is what was selected.
        self.results = sorted(
            (result for result in results if any(map(self._is_editable, result.parts))),
            key=lambda result: result.is_duplicate,
        )

    def within(self, scope: Element) -> Iterator[Target]:
        if owner := self._owner(scope):
            yield Target(owner.original, owner)
            return
        inside = [result for result in self.results if result.lies_in(scope)]
        firsts: dict[object, Result] = {}
        for result in inside:
            origin = (
                result.record and result.record.run if result.original is None else result.original
            )
            firsts.setdefault(origin, result)
        for result in firsts.values():
            # With nothing selected, dots whose original is not to be had are simply left.
            at_hand = result.original is not None or result.photo_in(self.document.folders)
            if at_hand or scope is not self.document.root or not self.scene.images:
                yield Target(result.original, result)
        holds_results = any(result.lies_in(scope) for result in self.all_results)
        if scope.get(ORIGINAL) is not None and not holds_results:
            original = self.document.ids.get(scope.attrib[ORIGINAL], scope)
            nodes = self.scene.appearances.get(original, [])
        elif holds_results or scope is self.document.root:
            nodes = [node for node in self.scene.images if not is_drawing(node.element)]
        else:
            nodes = self.scene.appearances.get(scope, [])
            nodes = [node for node in nodes if not node.link] or nodes
        for element in dict.fromkeys(shower for node in nodes for shower in _showers(node)):
            if not holds_results or _holds(scope, element):
                yield from self._target(self._with_wrappers(element))

    def echoes(self, element: Element, originals: set[Element | None]) -> bool:
        """Whether it is a clone of a group in which dots will appear anyway."""
        seen = set()
        while kind(element) == "use" and element not in seen:
            seen.add(element)
            cloned = self.document.linked(href(element))
            if cloned is None or cloned in originals:
                return False
            element = cloned
        return bool(seen) and any(s is not None and _holds(element, s) for s in originals)

    def _owner(self, element: Element) -> Result | None:
        """The result that the element is, or is Huedot's part of."""
        made = element.xpath(f"ancestor-or-self::*[@{MADE}][1]")
        result = next((result for result in self.results if set(made) & set(result.parts)), None)
        if result is None or element is self.document.root:
            return None
        if element in result.parts or result.record is None:
            return result
        is_dots = element.xpath(f"self::*[@{DOT}] | descendant-or-self::*[@{BATCH}]")
        if not is_dots:
            return None
        own = [b for b in result.batches if _holds(element, b) or _holds(b, element)]
        return result if own else self._adopted(element, result)

    def _adopted(self, copy: Element, result: Result) -> Result:
        """A selected duplicate of a result's dots becomes a result of its own."""
        assert result.record
        if result in self._copied:
            raise HuedotError(
                "Several copies of parts of one result are selected; group them first."
            )
        self._copied.add(result)
        record = result.record._replace(first_id="another")
        return Result(
            next(iter(copy.xpath(f"ancestor::*[@{BATCH}]")), copy), record, result.original
        )

    def _target(self, element: Element) -> Iterator[Target]:
        """An object that has been stippled stands for its result, even one that is locked."""
        chain = {element, *element.iterancestors()}
        if not any(result.original in chain for result in self.all_results):
            yield Target(element)
        for result in self.results:
            if result.original in chain:
                yield Target(result.original, result)
                return

    def _is_editable(self, element: Element) -> bool:
        nodes = self.scene.appearances.get(element, ())
        return any(node.link is None and not node.frozen for node in nodes)

    def _with_wrappers(self, element: Element) -> Element:
        """Design tools crop and fade an object by a group round it, which is then part of it."""
        whole = top = element
        for parent in element.iterancestors():
            is_layer = parent.get(GROUP_MODE) == "layer"
            if parent is self.document.root or is_layer or parent.get(MADE) is not None:
                break
            in_text = kind(top) in TEXTS - {"text", "flowRoot"} and parent.xpath(
                "ancestor-or-self::*[local-name() = 'text' or local-name() = 'flowRoot']"
            )
            if in_text or kind(parent) == "switch":
                whole = parent
            elif any(kind(child) in DRAWN and child is not top for child in parent):
                break
            elif kind(parent) == "svg" or has_effect(self.scene.cascade.of(parent), *EFFECTS):
                whole = parent
            top = parent
        return whole


def _holds(outer: Element, inner: Element) -> bool:
    return outer is inner or outer in inner.iterancestors()


def _showers(node: Node) -> Iterator[Element]:
    """The visible, unlocked objects on the page that show the node: itself, clones, or shapes."""
    pending, seen = [node], {node}
    while pending:
        node = pending.pop()
        visibility = node.values.get("visibility")
        if node.role is not Role.SHOWN or (visibility and visibility.text != "visible"):
            continue
        if node.link is None:
            if not node.frozen:
                yield node.element
        elif kind(node.link.target) != "marker":
            outer = [node.link.clone] if node.link.clone else [u.node for u in node.link.holders]
            pending += [above for above in reversed(outer) if above not in seen]
            seen.update(outer)
