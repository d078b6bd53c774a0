"""Single objects cut out of a document, each with what it needs to be rendered alone."""

import copy
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from lxml import etree

from huedot.svg.css.cascade import inline_declarations, set_inline
from huedot.svg.css.values import URL
from huedot.svg.document import SVG, Document, Element, href, kind, parse_markup
from huedot.svg.dots.marks import BATCH, DOT
from huedot.svg.rendering.purpose import Purpose
from huedot.svg.repaint.repainter import copy_repainter
from huedot.svg.scene.scene import KEPT, Scene

# A group's own effects go on acting on the dots, which lie inside it.
_LEFT_TO_THE_GROUP = ("display", "opacity", "filter", "mix-blend-mode")
_CONTENT_UNITS = {"clip-path": "clipPathUnits", "mask": "maskContentUnits"}


def scene_without_dots(document: Document, selection: Iterable[Element] = ()) -> Scene:
    """Following every earlier dot would take longer than painting the new ones."""
    holders = {element.getparent() for element in selection}
    closed = {
        group
        for group in document.all("g")
        if BATCH in group.attrib and group not in holders and not group.xpath(f"*[not(@{DOT})]")
    }
    return Scene(document, {document.root: KEPT}, closed=closed)


class Excerpts:
    def __init__(self, scene: Scene, hidden: Collection[Element]) -> None:
        """The `hidden` objects show in the scene, but not in the excerpts of others."""
        self._scene, self._hidden = scene, hidden

    def of(self, element: Element, masked: bool) -> Element:
        """The object, which has an id, within the clips of the groups round it.

        The groups' masks apply only if `masked`.
        """
        own = self._ids[element.attrib["id"]]
        top = _restyled(copy.deepcopy(own), ("display", "mix-blend-mode"))
        for group in own.iterancestors():
            dropped = [*_LEFT_TO_THE_GROUP, *self._sized_by_contents(group)]
            top = _within(group, top, dropped if masked else [*dropped, "mask"])
        needed = etree.SubElement(top, f"{{{SVG}}}defs")
        present = {part.get("id") for part in top.iter(etree.Element)}
        pending = list(_references(top))
        while pending:
            name = pending.pop()
            if name in self._ids and name not in present:
                part = copy.deepcopy(self._ids[name])
                present.update(inner.get("id") for inner in part.iter(etree.Element))
                pending += _references(part)
                # A pattern or marker inherits from where it stands.
                for group in self._ids[name].iterancestors():
                    part = _within(group, part, [*_LEFT_TO_THE_GROUP, *_CONTENT_UNITS])
                needed.append(part)
        return top

    @cached_property
    def _ids(self) -> dict[str, Element]:
        """Of one flattened copy of the whole document."""
        repainter = copy_repainter(self._scene, (), Purpose.PREVIEW)
        markup = repainter.paint(lambda swatch: swatch.rgb, str)
        ids: dict[str, Element] = {}
        for element in parse_markup(markup).iter(etree.Element):
            ids.setdefault(element.get("id", ""), element)
        for original in self._hidden:
            if original.get("id") and original.get("id") in ids:
                set_inline(ids[original.attrib["id"]], "display", "none")
        return ids

    def _sized_by_contents(self, group: Element) -> Iterator[str]:
        """Its clip or mask, if that would shift once the group holds the one object alone."""
        for name, declaration in inline_declarations(group.get("style", "")):
            if name in _CONTENT_UNITS and (url := URL.match(declaration.value)):
                effect = self._ids.get(url[1][1:])
                if effect is not None and effect.get(_CONTENT_UNITS[name]) == "objectBoundingBox":
                    yield name


def _restyled(element: Element, dropped: Collection[str]) -> Element:
    declarations = inline_declarations(element.get("style", ""))
    element.set("style", ";".join(f"{n}:{d.value}" for n, d in declarations if n not in dropped))
    element.tail = None
    return element


def _within(group: Element, content: Element, dropped: Collection[str]) -> Element:
    """The content in an otherwise empty copy of the group."""
    name = kind(group) if kind(group) == "svg" else "g"
    shell = etree.Element(f"{{{SVG}}}{name}", group.attrib, {None: SVG})
    shell.attrib.pop("id", None)
    shell.append(content)
    return _restyled(shell, dropped)


def _references(top: Element) -> Iterator[str]:
    for element in top.iter(etree.Element):
        links = [href(element), *(url[1] for url in URL.finditer(element.get("style", "")))]
        yield from (link[1:] for link in links if link.startswith("#"))
