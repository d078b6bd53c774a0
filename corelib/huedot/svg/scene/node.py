"""A scene's parts: appearances of elements, the references between them, and their paints."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from huedot.svg.css.computed import Value, Values
from huedot.svg.css.spans import Span
from huedot.svg.css.values import Paint
from huedot.svg.document import Element


class Role(Enum):
    SHOWN = 0
    UNSEEN = 1
    MASKING = 2


@dataclass(slots=True, eq=False)
class Node:
    """One appearance of an element: in its own place, or through a reference."""

    element: Element
    parent: Node | None
    values: Values
    part: int
    role: Role = Role.SHOWN
    link: Link | None = None
    frozen: bool = False

    def lineage(self) -> list[Node]:
        """From itself up to the top."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes


@dataclass(slots=True, eq=False)
class Link:
    """A reference to `target`: by one clone, or by all the paints of one part."""

    target: Element
    outer: Link | None
    clone: Node | None = None
    holders: list[Use] = field(default_factory=list)


class Use(NamedTuple):
    """A value that paints something."""

    node: Node
    value: Value
    paint: Paint
    part: int

    @property
    def color_span(self) -> Span | None:
        span, paint = self.value.span, self.paint
        if span is None or not (paint.color_start or paint.color_end):
            return span
        end = span.end if paint.color_end is None else span.start + paint.color_end
        return span._replace(start=span.start + paint.color_start, end=end)
