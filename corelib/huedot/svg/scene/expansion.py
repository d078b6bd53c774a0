"""Refusing documents whose references multiply past the limit, before anything follows them."""

from collections.abc import Callable, Iterable

import numpy as np

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.document import Document, Element, href, kind
from huedot.svg.geometry import length, page_box, parse_transform, view_box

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


def check_tiles(document: Document) -> None:
    """A pattern's whole tile is rendered, however little of it shows."""
    page = view_box(document.root) or page_box(document.root)
    for pattern in document.all("pattern"):
        side = max(length(pattern.get(name), 1) or 0 for name in ("width", "height"))
        side *= float(np.abs(parse_transform(pattern.get("patternTransform", ""))[:2, :2]).max())
        if side > limits.TILE_PAGES * max(page.width, page.height, 100):
            raise HuedotError(
                f"A pattern's tile in {document.name} is over {limits.TILE_PAGES} times the size "
                "of the page; scale it down."
            )


def check_clones(document: Document) -> None:
    def edges(element: Element) -> list[tuple[Element, int]]:
        original = document.linked(href(element)) if kind(element) == "use" else None
        return [(child, 1) for child in element] if original is None else [(original, 1)]

    if next(document.all("use"), None) is not None:
        check_expansion(document, [document.root], edges)
