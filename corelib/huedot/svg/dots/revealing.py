"""Showing the objects that Stipple has hidden, for as long as it takes to look at them."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

from huedot.svg.css.cascade import set_inline
from huedot.svg.document import Element, kind
from huedot.svg.dots.result import Result


def is_buried(result: Result) -> bool:
    """Whether 0.1.0 put it in a pattern, a symbol or a switch, where it is no ordinary object."""
    above = [kind(element) for element in result.element.iterancestors()]
    unusual = {"defs", "symbol", "pattern", "mask", "marker"}.intersection(above)
    return result.record is None and (bool(unusual) or above[1:2] == ["switch"])


@contextmanager
def revealed(originals: Iterable[Element], buried: Iterable[Result]) -> Iterator[None]:
    """The originals show, and buried dots give way to their images."""
    with ExitStack() as changes:
        for original in originals:
            changes.enter_context(_displayed(original, "inline"))
        for result in buried:
            if result.original is not None:
                changes.enter_context(_displayed(result.element, "none"))
                changes.enter_context(_displayed(result.original, "inline"))
                changes.enter_context(_moved(result.original, before=result.element))
        yield


@contextmanager
def _displayed(element: Element, display: str) -> Iterator[None]:
    style = element.get("style")
    set_inline(element, "display", display, important=True)
    try:
        yield
    finally:
        if style is None:
            del element.attrib["style"]
        else:
            element.set("style", style)


@contextmanager
def _moved(element: Element, before: Element) -> Iterator[None]:
    parent = next(element.iterancestors())
    place = parent.index(element)
    before.addprevious(element)
    try:
        yield
    finally:
        parent.insert(place, element)
