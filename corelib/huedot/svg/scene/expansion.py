"""Refusing documents whose references multiply past the limit, before anything follows them."""

from collections.abc import Callable, Iterable

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.document import Document, Element, href, kind

Edges = Callable[[Element], Iterable[tuple[Element, float]]]


def check_expansion(
    document: Document,
    starts: Iterable[Element],
    edges: Edges,
    own_size: Callable[[Element], float] = lambda _: 1,
) -> None:
    """`edges` gives what an element draws, and how many times. Loops count once."""
    sizes: dict[Element, float] = {}
    depths: dict[Element, int] = {}
    stack = [(start, False) for start in starts]
    while stack:
        element, ready = stack.pop()
        if ready:
            drawn = list(edges(element))
            sizes[element] = own_size(element) + sum(sizes[part] * times for part, times in drawn)
            depths[element] = 1 + max((depths[part] for part, _ in drawn), default=0)
            if sizes[element] > limits.RENDERED_ELEMENTS or depths[element] > 2 * limits.NESTING:
                raise HuedotError(
                    f"The clones, patterns or markers in {document.name} expand past the limit of "
                    f"{limits.RENDERED_ELEMENTS:,} objects or nest too deeply; "
                    "unlink or remove some."
                )
        elif element not in sizes:
            sizes[element] = depths[element] = 0
            stack.append((element, True))
            stack.extend((part, False) for part, _ in edges(element))


def check_clones(document: Document) -> None:
    def edges(element: Element) -> list[tuple[Element, int]]:
        original = document.linked(href(element)) if kind(element) == "use" else None
        return [(child, 1) for child in element] if original is None else [(original, 1)]

    if next(document.all("use"), None) is not None:
        check_expansion(document, [document.root], edges)
