"""Everything that a document paints, found by following it as a renderer would."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.css.cascade import MARKERS, Cascade
from huedot.svg.css.computed import INITIAL, Value, compute, declared_value, initial_values
from huedot.svg.css.stylesheets import is_html
from huedot.svg.css.values import URL, parse_paint, references_in
from huedot.svg.document import Document, Element, href, is_locked, kind
from huedot.svg.geometry import numbers
from huedot.svg.scene.expansion import check_expansion
from huedot.svg.scene.node import Link, Node, Role, Use

KEPT = -1
"""The part of all that must keep its colour. Other parts are numbered from 0."""
GLAZE = -2
"""The part of translucent whites, blacks and greys, which suggestions keep."""
ASIDE = -3
"""The part of what is no artwork, such as a caption. It is kept, and treated as hidden."""

SHAPES = frozenset(("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"))
TEXTS = frozenset(
    ("text", "tspan", "textPath", "tref", "flowRoot", "flowPara", "flowSpan", "flowDiv", "a")
)
CONTAINERS = frozenset(("svg", "g", "switch"))
DRAWN = SHAPES | TEXTS | CONTAINERS | {"use", "image", "hatchpath", "hatchPath"}
GRADIENTS = frozenset(("linearGradient", "radialGradient", "meshgradient", "meshGradient"))
SERVERS = GRADIENTS | {"pattern", "hatch", "solidcolor", "solidColor"}
_STOPS = frozenset(("stop", "meshrow", "meshRow", "meshpatch", "meshPatch"))
COLORED_PRIMITIVES = frozenset(
    ("feFlood", "feDropShadow", "feDiffuseLighting", "feSpecularLighting", "feColorMatrix")
)
_CONTENT = DRAWN | {"foreignObject"}
_LEAVES = SHAPES | {"text", "flowRoot", "use", "image"}
# What it costs to render to a surface of its own, in objects.
_SURFACE = {"mask": 40, "clipPath": 3, "pattern": 5}


class Scene:
    """A snapshot: make a new one after editing the document.

    `parts` assigns elements, with all that they hold, to parts; the root must be among them.
    `tops` are definitions, such as symbols, to draw in place of the root.
    `glazes` are shapes that belong to GLAZE wherever they appear, even in clones.
    `closed` groups are not looked into, except through clones and other links.
    """

    def __init__(
        self,
        document: Document,
        parts: Mapping[Element, int],
        tops: Sequence[Element] = (),
        glazes: Iterable[Element] = (),
        closed: Collection[Element] = (),
    ) -> None:
        self.document, self.parts, self.cascade = document, parts, Cascade(document)
        self.tops, self.glazes = tops, set(glazes)
        self._closed = closed
        self.colors: list[Use] = []
        self.references: list[Use] = []
        self.images: list[Node] = []
        self.filtered: list[Node] = []
        self.html: list[Node] = []
        self.appearances: dict[Element, list[Node]] = defaultdict(list)
        self._declared = cache(self.cascade.of)  # asked again for each clone
        self._in_place: dict[Element, Node] = {}
        self._links: dict[tuple[Element, int, Role], Link] = {}
        self._owners: dict[Element, Element] = {}
        self._draws: dict[Element, list[tuple[Element, float]]] = defaultdict(list)
        self._pending = [self._top(top) for top in tops] or [self._context(document.root)]
        if not tops:
            self._background(self._pending[0])
        for _ in range(2 * limits.RENDERED_ELEMENTS):
            if not self._pending:
                break
            self._visit(self._pending.pop())
        else:
            raise HuedotError(
                f"{document.name} draws too many objects; unlink or remove some clones."
            )
        check_expansion(document, list(self._draws), self._draws.__getitem__, self._size)

    def filter_part(self, node: Node) -> int:
        """Design tools put a shape's filter on a group round it, so it goes with the shape."""
        if node.link or not len(node.element):
            return node.part
        parts = {self._context(e).part for e in node.element.iter() if kind(e) in _LEAVES}
        return parts.pop() if len(parts) == 1 else node.part

    def is_aside(self, element: Element) -> bool:
        return any(self.parts.get(above) == ASIDE for above in (element, *element.iterancestors()))

    def _size(self, server: Element) -> float:
        """In objects' worth of work: markers are copied out, but the rest are only painted."""
        if server is self.document.root or kind(server) in (*GRADIENTS, "filter"):
            return 0
        objects = sum(1 for _ in server.iter())
        return objects if kind(server) == "marker" else _SURFACE.get(kind(server), 0) + objects / 10

    def _context(self, element: Element) -> Node:
        """The element in its own place, whether or not it is drawn there."""
        if element not in self._in_place:
            above = element.getparent()
            parent = None if above is None else self._context(above)
            declared = self._declared(element)
            values = compute(
                element, declared, parent.values if parent else initial_values(element)
            )
            role = parent.role if parent else Role.SHOWN
            if "display" in declared and declared["display"].value.lower() == "none":
                role = Role.UNSEEN
            if self.parts.get(element) == ASIDE:
                role = Role.UNSEEN
            frozen = role is Role.UNSEEN or is_locked(element) or bool(parent and parent.frozen)
            part = KEPT if frozen else self.parts.get(element, parent.part if parent else KEPT)
            self._in_place[element] = Node(element, parent, values, part, role, None, frozen)
        return self._in_place[element]

    def _top(self, element: Element) -> Node:
        """Shown, even if the stylesheet that holds it is hidden."""
        lineage = (element, *element.iterancestors())
        part = next(self.parts[above] for above in lineage if above in self.parts)
        frozen = any(map(is_locked, lineage)) or self.is_aside(element)
        values = self._context(element).values
        node = Node(element, None, values, KEPT if frozen else part, frozen=frozen)
        self._in_place[element] = node
        return node

    def _instance(self, element: Element, parent: Node, link: Link | None) -> Node:
        values = compute(element, self._declared(element), parent.values)
        return Node(element, parent, values, parent.part, parent.role, link)

    def _visit(self, node: Node) -> None:
        element, name = node.element, kind(node.element)
        declared = self._declared(element)
        if (
            node.link
            and name in DRAWN
            and "display" in declared
            and declared["display"].value == "none"
        ):
            return
        self.appearances[element].append(node)
        if element in self.glazes:
            node.part = GLAZE
        for effect, role in (("mask", Role.MASKING), ("clip-path", Role.UNSEEN)):
            if effect in declared and (url := URL.match(declared[effect].value[:2000])):
                target = self.document.linked(url[1])
                if target is not None and kind(target) in ("mask", "clipPath"):
                    self._follow(node, target, KEPT, role)
        if "filter" in declared:
            self._filter(node, declared_value("filter", declared["filter"], element))
        if not name:
            self.html.append(node)
        elif name == "use":
            self._clone(node)
        elif name == "image":
            self.images.append(node)
        elif name in ("stop", "solidcolor", "solidColor"):
            self._stop(node, "stop-color" if name == "stop" else "solid-color")
        elif name in SHAPES or name.startswith("hatchp") or (name in TEXTS and _has_text(element)):
            self._shape(node, name)
        if element in self._closed and not node.link:
            return
        if len(element) and name not in SHAPES and name != "use":
            wanted = _STOPS if name in GRADIENTS or name in _STOPS else _CONTENT
            wanted = COLORED_PRIMITIVES if name == "filter" else wanted
            holds_html = name in ("", "foreignObject")
            self._pending += [
                self._instance(child, node, node.link) if node.link else self._context(child)
                for child in reversed(element)
                if kind(child) in wanted or (holds_html and is_html(child))
            ]

    def _filter(self, node: Node, value: Value) -> None:
        self.filtered.append(node)
        for paint in references_in(value.text):
            target = self.document.linked(paint.reference)
            if target is not None and kind(target) == "filter":
                use = Use(node, value, paint, self.filter_part(node))
                self.references.append(use)
                self._follow(node, target, use.part, node.role).holders.append(use)

    def _clone(self, node: Node) -> None:
        original = self.document.linked(href(node.element))
        if original is None or not (kind(original) in DRAWN or kind(original) == "symbol"):
            return
        above: Node | None = node
        while above and above.element is not original:
            above = above.parent
        if above is None:  # otherwise the clone would hold itself
            self._pending.append(self._instance(original, node, Link(original, node.link, node)))

    def _shape(self, node: Node, name: str) -> None:
        part, visibility = node.part, node.values.get("visibility")
        if visibility and visibility.text in ("hidden", "collapse"):
            if node.link:
                return
            part, node.role = KEPT, Role.UNSEEN
        filled = (
            name != "line" and not name.startswith("hatchp") and node.values["fill"].text != "none"
        )
        if filled:
            self._paint(node, node.values["fill"], part)
        # A part's outlines stay grouped by colour, or they would vanish into its fill.
        self._paint(node, node.values["stroke"], min(part, 0) if filled else part)
        for marker in MARKERS if name in SHAPES else ():
            if marker in node.values:
                self._paint(node, node.values[marker], part)

    def _stop(self, node: Node, name: str) -> None:
        value, declared = node.values.get(name), self.cascade.of(node.element).get(name)
        inherits = declared and declared.value.lower() == "inherit"
        if not value or not (
            value.declarer is node.element
            or (inherits and value.declarer is node.element.getparent())
        ):
            value = Value(name, INITIAL[name], node.element, None)
        self._paint(node, value, node.part)

    def _background(self, root: Node) -> None:
        declared = self.cascade.of(root.element)
        for name in ("background", "background-color"):
            if name in declared:
                self._paint(root, declared_value(name, declared[name], root.element), root.part)

    def _paint(self, node: Node, value: Value, part: int) -> None:
        paint = parse_paint(value.text)
        if paint is None:
            return
        target = self.document.linked(paint.reference) if paint.reference else None
        if target is not None and kind(target) in (
            ("marker",) if value.name in MARKERS else SERVERS
        ):
            use = Use(node, value, paint, part)
            self.references.append(use)
            times = _vertices(node.element) if value.name == "marker-mid" else 1
            self._follow(node, self._content_owner(target), part, node.role, times).holders.append(
                use
            )
        elif paint.keyword == "currentcolor" and value.name != "color":
            self._paint(node, node.values["color"], part)
        elif paint.keyword.startswith("context-"):
            # In a marker, the context is a shape whose paints are found in their own right.
            above = node.parent
            while above and kind(above.element) != "use":
                above = above.parent
            if above:
                self._paint(above, above.values[paint.keyword.removeprefix("context-")], part)
        elif (
            paint.rgb and value.name not in MARKERS and (paint.alpha or value.name == "stop-color")
        ):
            self.colors.append(Use(node, value, paint, part))

    def _follow(self, node: Node, target: Element, part: int, role: Role, times: int = 1) -> Link:
        within = node.link
        while within and within.clone:
            within = within.outer
        self._draws[within.target if within else self.document.root].append((target, times))
        key = target, part, role
        if key not in self._links:
            link = self._links[key] = Link(target, None)
            place = self._context(target)
            self._pending.append(Node(target, place.parent, place.values, part, role, link))
        return self._links[key]

    def _content_owner(self, server: Element) -> Element:
        """A gradient or pattern without content of its own takes that of the one it links to."""
        chain = {server: None}
        while server not in self._owners and not any(
            kind(c) in DRAWN or kind(c) in _STOPS for c in server
        ):
            following = self.document.linked(href(server))
            if following is None or following in chain or kind(following) not in SERVERS:
                break
            server, chain[following] = following, None
        owner = self._owners.get(server, server)
        self._owners.update(dict.fromkeys(chain, owner))
        return owner


def _has_text(element: Element) -> bool:
    pieces = (element.text, *(child.tail for child in element))
    return kind(element) == "tref" or any(piece and not piece.isspace() for piece in pieces)


def _vertices(shape: Element) -> int:
    return len(numbers(shape.get("d") or shape.get("points") or "")) // 2 + 1
