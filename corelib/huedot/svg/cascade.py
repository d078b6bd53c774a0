"""Which declaration of each property wins on an element, and where in the file it stands."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from lxml import etree

from huedot.svg.document import Document, Element
from huedot.svg.values import parse_paint

PAINTS = ("fill", "stroke", "color", "stop-color", "solid-color")
MARKERS = ("marker-start", "marker-mid", "marker-end")
ATTRIBUTES = frozenset(
    (*PAINTS, *MARKERS, "display", "visibility", "mask", "clip-path", "filter", "opacity", "style")
)
TEXT, TAIL = "#text", "#tail"

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_COMMENT = re.compile(rf"{_STRING}|(/\*.*?(?:\*/|\Z))", re.DOTALL)
_DECLARATION = re.compile(
    rf"""\s*+(?:([\w-]++)\s*+:\s*+)?((?:[^;{{}}"'(]++|{_STRING}|\([^()]*+\)|\{{[^{{}}]*+\}}|[^;}}])*+);?"""
)
_IMPORTANT = re.compile(r"!\s*important\Z", re.IGNORECASE)


class Declaration(NamedTuple):
    value: str
    slot: str
    """The attribute that holds it, or TEXT or TAIL in a stylesheet."""
    start: int
    important: bool = False
    sheet: Element | None = None
    """The node that holds the stylesheet; None when it stands on the element itself."""
    fallback: str = ""
    """For a wide-gamut colour: the one that it overrides, which is what Inkscape shows."""


class Span(NamedTuple):
    element: Element
    slot: str
    start: int
    end: int


Declarations = Mapping[str, Declaration]


def read_slot(element: Element, slot: str) -> str:
    return (
        element.text if slot == TEXT else element.tail if slot == TAIL else element.get(slot)
    ) or ""


def write_slot(element: Element, slot: str, text: str) -> None:
    if slot == TEXT:
        was_cdata = b"<![CDATA[" in etree.tostring(element, with_tail=False)
        element.text = etree.CDATA(text) if was_cdata and "]]>" not in text else text
    elif slot == TAIL:
        element.tail = text
    else:
        element.set(slot, text)


def replace_spans(edits: Mapping[Span, str]) -> None:
    by_slot = defaultdict(list)
    for span, text in edits.items():
        by_slot[span.element, span.slot].append((span.start, span.end, text))
    for (element, slot), changes in by_slot.items():
        old, pieces, done = read_slot(element, slot), [], 0
        for start, end, text in sorted(changes):
            pieces += [old[done:start], text]
            done = end
        write_slot(element, slot, "".join(pieces) + old[done:])


def _without_comments(text: str) -> str:
    """Comments become as many spaces, so that positions hold."""
    return _COMMENT.sub(lambda m: " " * len(m[1]) if m[1] else m[0], text) if "/*" in text else text


def _scan(
    text: str, position: int, slot: str, sheet: Element | None
) -> Iterator[tuple[str, Declaration]]:
    """Declarations up to the end of the block. tinycss2 gives no offsets, and is slow for this."""
    while (match := _DECLARATION.match(text, position)) and match.end() > position:
        position = match.end()
        if match[1] and (value := match[2].rstrip()):
            important = _IMPORTANT.search(value) if "!" in value else None
            value = value[: important.start()].rstrip() if important else value
            name = match[1] if match[1].startswith("--") else match[1].lower()
            declaration = Declaration(value, slot, match.start(2), bool(important), sheet)
            for longhand in MARKERS if name == "marker" else (name,):
                yield longhand, declaration


@lru_cache(maxsize=4096)
def inline_declarations(style: str) -> tuple[tuple[str, Declaration], ...]:
    return tuple(_scan(_without_comments(style), 0, "style", None))


def set_inline(element: Element, name: str, value: str, important: bool = False) -> None:
    style = element.get("style", "")
    present = dict(inline_declarations(style)).get(name)
    if present and name not in MARKERS and present.important >= important:
        replace_spans(
            {Span(element, "style", present.start, present.start + len(present.value)): value}
        )
    else:
        separator = ";" if style.strip() and not style.rstrip().endswith(";") else ""
        element.set("style", f"{style}{separator}{name}:{value}{' !important' * important}")


def is_valid(name: str, value: str) -> bool:
    return name not in PAINTS or "var(" in value or parse_paint(value) is not None


class Cascade:
    """A snapshot: make a new one after editing the document."""

    def __init__(self, document: Document) -> None:
        self._blocks: list[list[tuple[str, Declaration]]] = []
        self._matches: dict[Element, tuple[int, ...]] = {}
        self._resolved: dict[object, Declarations] = {}
        sheets = [
            sheet
            for sheet in document.all("style")
            if sheet.get("type", "").strip().lower() in ("", "text/css")
            and _on_screen(sheet.get("media", ""))
        ]
        if any(sheet.text or len(sheet) for sheet in sheets):
            self._match(document, sheets)

    def of(self, element: Element) -> Declarations:
        attributes = tuple(item for item in element.items() if item[0] in ATTRIBUTES)
        key = attributes, self._matches.get(element, ())
        if (found := self._resolved.get(key)) is None:
            found = self._resolved[key] = self._resolve(dict(attributes), key[1])
        return found

    def _resolve(self, attributes: dict[str, str], blocks: Iterable[int]) -> Declarations:
        inline = inline_declarations(attributes.pop("style", ""))
        winners = {
            name: Declaration(text.strip(), name, len(text) - len(text.lstrip()))
            for name, text in attributes.items()
        }
        for source in (*(self._blocks[block] for block in blocks), inline):
            for name, declaration in source:
                rival = winners.get(name)
                if not rival or (
                    declaration.important >= rival.important and is_valid(name, declaration.value)
                ):
                    if rival and name in PAINTS and declaration.value.startswith("color("):
                        shown = parse_paint(rival.value)
                        declaration = declaration._replace(
                            fallback=rival.value if shown and shown.rgb else ""
                        )
                    winners[name] = declaration
        return winners

    def _match(self, document: Document, sheets: list[Element]) -> None:
        import cssselect2

        from huedot.svg.selectors import matches

        matcher = cssselect2.Matcher()
        for sheet in sheets:
            for holder, slot in ((sheet, TEXT), *((child, TAIL) for child in sheet)):
                text = _without_comments(read_slot(holder, slot))
                for selector_text, start in _rules(text):
                    try:
                        selectors = cssselect2.compile_selector_list(selector_text)
                    except (cssselect2.SelectorError, RecursionError, SyntaxError):
                        continue  # as in any viewer, a rule that cannot be read does not apply
                    for selector in selectors:
                        matcher.add_selector(selector, len(self._blocks))
                    self._blocks.append(list(_scan(text, start, slot, holder)))
        self._matches = dict(matches(document, matcher))


def _on_screen(media: str) -> bool:
    """Whether a media query holds on an ordinary, light screen."""
    usual = re.compile(
        r"(only|all|screen|and|\(prefers-color-scheme:light\)|\(min-[\w-]+:[^)]*\))*"
    )
    return any(usual.fullmatch("".join(query.lower().split())) for query in media.split(","))


def _rules(text: str) -> Iterator[tuple[Any, int]]:
    """Each rule that applies: its selector's tokens, and where its declarations start."""
    import tinycss2

    text = text.replace("\r", " ").replace("\f", " ")
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    pending = tinycss2.parse_stylesheet(text, skip_whitespace=True)[::-1]
    while pending:
        rule = pending.pop()
        if rule.type == "qualified-rule" and rule.content:
            first = rule.content[0]
            yield rule.prelude, line_starts[first.source_line - 1] + first.source_column - 1
        elif rule.type == "at-rule" and rule.content:
            name = rule.lower_at_keyword
            if name in ("supports", "layer") or (
                name == "media" and _on_screen(tinycss2.serialize(rule.prelude))
            ):
                pending += tinycss2.parse_rule_list(rule.content, skip_whitespace=True)[::-1]
