"""Hiding an object, and the layer beside it that stands for it."""

from huedot.svg.css.cascade import Cascade, set_inline
from huedot.svg.document import LABEL, Document, Element
from huedot.svg.dots.clearing import cloned_elements
from huedot.svg.dots.marks import BATCH, DOTS_LABEL, LAYER, ORIGINAL


class StandIns:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._cloned = cloned_elements(document)
        self._layers = stipple_layers(document)
        self._blends: dict[Element, str] = {}

    def hide(self, element: Element, cascade: Cascade) -> Element:
        """Gives what is now hidden: the element, or a new group round it."""
        if element not in self._cloned or element in self._layers:
            display = cascade.of(element).get("display")
            set_inline(element, "display", "none", bool(display and display.important))
            return element
        # Its clones would vanish with it, but they ignore the groups round it.
        wrapper = self._document.make("g", {LABEL: _name_of(element), "style": "display:none"})
        self._document.name_anew(wrapper, "huedot-original")
        element.addprevious(wrapper)
        wrapper.append(element)
        return wrapper

    def stand_in_for(self, original: Element, cascade: Cascade) -> Element:
        """Gives the object or its wrapper, hidden, and followed by the group that stands for it."""
        name, declared = _name_of(original), cascade.of(original)
        original = self.hide(original, cascade)
        if blend := declared.get("mix-blend-mode"):
            self._blends[original] = blend.value
        self._group_for(original, name)
        return original

    def new_result(self, original: Element) -> Element:
        """An empty one, in the object's layer."""
        layer = self._group_for(original, _name_of(original))
        layer.attrib.update(LAYER)
        group = self._document.make("g", {LABEL: DOTS_LABEL})
        self._document.name_anew(group, "huedot-dots")
        if original in self._blends:
            group.set("style", f"mix-blend-mode:{self._blends[original]}")
        # Over dots that were ungrouped, and under whatever else the user has there.
        loose = layer.xpath(f"*[descendant-or-self::*[@{BATCH}]]")
        layer.insert(layer.index(loose[-1]) + 1 if loose else 0, group)
        return group

    def _group_for(self, original: Element, name: str) -> Element:
        """It becomes a layer when it holds dots, which a plot's never does."""
        if original not in self._layers:
            marks = {LABEL: f"Stipple: {name}", ORIGINAL: original.attrib["id"]}
            self._layers[original] = self._document.make("g", marks)
            self._document.name_anew(self._layers[original], "huedot-stipple")
            original.addnext(self._layers[original])
        return self._layers[original]


def stipple_layers(document: Document) -> dict[Element, Element]:
    """Each object that a layer stands for, and that layer."""
    layers = {}
    for layer in document.root.xpath(f"//*[@{ORIGINAL}]"):
        original = document.ids.get(layer.get(ORIGINAL))
        # A layer that was pasted from another document may name a stranger.
        if original is not None and original is layer.getprevious():
            layers[original] = layer
    return layers


def is_hidden(element: Element, cascade: Cascade) -> bool:
    """By itself, or by the group that `StandIns.hide` puts round what is cloned."""
    parent = next(element.iterancestors())
    holders = [element, parent] if len(parent) == 1 else [element]
    displays = (cascade.of(holder).get("display") for holder in holders)
    return any(display and display.value == "none" for display in displays)


def _name_of(element: Element) -> str:
    return element.get(LABEL) or element.attrib["id"]
