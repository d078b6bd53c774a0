"""How often a flattened copy draws each element, through clones, markers and patterns."""

from collections import defaultdict
from functools import cached_property

from huedot.svg.css.values import URL
from huedot.svg.document import Element, href, kind
from huedot.svg.geometry import Box, page_box, view_box
from huedot.svg.rendering.flat_copy import NOT_IN_PLACE, FlatCopy, style_of
from huedot.svg.rendering.outlines import outline


def page_viewport(copy: FlatCopy) -> Box:
    page = next(copy.top.iterchildren("{*}svg"), copy.top)
    return view_box(page) or page_box(page)


def _is_hidden(element: Element) -> bool:
    return "display:none" in element.get("style", "")


def drawn_parts(copy: FlatCopy, element: Element) -> list[Element]:
    """Its children that are drawn, or a clone's original."""
    if kind(element) == "use":
        return [] if (original := copy.linked(href(element))) is None else [original]
    return [child for child in element if kind(child) not in NOT_IN_PLACE and not _is_hidden(child)]


class Copies:
    """How often elements are drawn. It looks upwards, so the rest of a drawing costs nothing."""

    def __init__(self, copy: FlatCopy) -> None:
        self._copy = copy
        self._counts: dict[Element, float] = {copy.top: 1.0}

    def of(self, element: Element) -> float:
        stack = [(element, False)]  # patterns may link in chains too long for recursion
        while stack:
            part, ready = stack.pop()
            if ready:
                self._counts[part] = sum(self._counts[u] * times for u, times in self._users(part))
            elif part not in self._counts:
                self._counts[part] = 0.0  # ends loops
                stack.append((part, True))
                stack += ((user, False) for user, _ in self._users(part))
        return self._counts[element]

    def _users(self, element: Element) -> list[tuple[Element, int]]:
        """What draws it, and how many times."""
        if _is_hidden(element):
            return []
        users = self._clones.get(element, [])
        if kind(element) in ("marker", "pattern", "mask", "clipPath"):
            return users + self._painted.get(element, [])
        above = element.getparent()
        return users if above is None or kind(element) in NOT_IN_PLACE else [*users, (above, 1)]

    @cached_property
    def _clones(self) -> dict[Element | None, list[tuple[Element, int]]]:
        users = defaultdict(list)
        for user in self._copy.top.iter("{*}use", "{*}pattern"):
            users[self._copy.linked(href(user))].append((user, 1))
        return users

    @cached_property
    def _painted(self) -> dict[Element | None, list[tuple[Element, int]]]:
        users, viewport = defaultdict(list), page_viewport(self._copy)
        for user in self._copy.top.iterfind(".//*[@style]"):
            for name, value in style_of(user).items() if "url(" in user.get("style", "") else ():
                if url := URL.match(value):
                    vertices = sum(map(len, outline(user, viewport))) if name == "marker-mid" else 1
                    users[self._copy.linked(url[1])].append((user, max(vertices - 2, 1)))
        return users
