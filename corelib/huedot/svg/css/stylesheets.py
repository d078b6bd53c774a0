"""The rules and keyframes in a stylesheet's text, and those that a document only links."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from huedot.svg.css.spans import whole_text
from huedot.svg.document import Document, Element, href, kind

XHTML = "http://www.w3.org/1999/xhtml"
STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_COMMENT = re.compile(rf"{STRING}|(/\*.*?(?:\*/|\Z))", re.DOTALL)
_SCREEN = re.compile(r"(only|all|screen|and|\(prefers-color-scheme:light\)|\(min-[\w-]+:[^)]*\))*")
_GROUPING = ("media", "supports", "layer", "container")
_IMPORT = re.compile(r"""@import\s*+(?:url\(\s*+)?["']?([^"')\s;]+)""", re.IGNORECASE)
_WEB_FONTS = re.compile("font|typekit", re.IGNORECASE)


class Block(NamedTuple):
    selectors: list[str]
    start: int
    """Where its declarations start."""
    conditions: tuple[str, ...]
    """The heads of the at-rules round it, other than those that always hold."""
    nested: bool
    holds_rules: bool


class Keyframes(NamedTuple):
    name: str
    starts: list[int]
    """Where each frame's declarations start."""
    keyword: str
    body: str


def style_elements(document: Document) -> list[Element]:
    return [
        stylesheet
        for stylesheet in document.root.iter("{*}style")
        if stylesheet.get("type", "").strip().lower() in ("", "text/css")
        and (stylesheet.text or len(stylesheet))
        and (is_html(stylesheet) or kind(stylesheet))
    ]


def is_html(element: Element) -> bool:
    return isinstance(element.tag, str) and element.tag.startswith(f"{{{XHTML}}}")


def on_screen(media: str) -> bool:
    """Whether a media query holds on an ordinary, light screen."""
    return any(_SCREEN.fullmatch("".join(query.lower().split())) for query in media.split(","))


def read_rules(text: str, media: str) -> Iterator[Block | Keyframes]:
    """`media` is the attribute of the <style> element."""
    import tinycss2

    text = text.replace("\r", " ").replace("\f", " ")
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]

    def start_of(rule: Any) -> int:
        first = rule.content[0]
        return int(line_starts[first.source_line - 1] + first.source_column - 1)

    def with_content(rules: list[Any]) -> list[Any]:
        return [r for r in rules if r.type in ("qualified-rule", "at-rule") and r.content]

    outermost: tuple[str, ...] = () if on_screen(media) else (f"@media {media}",)
    pending = [(rule, outermost, "") for rule in with_content(tinycss2.parse_stylesheet(text))]
    pending.reverse()
    while pending:
        rule, conditions, parent = pending.pop()
        inner = []
        if rule.type == "qualified-rule":
            selectors = _selectors(rule.prelude, parent)
            holds_rules = any(token.type == "{} block" for token in rule.content)
            yield Block(selectors, start_of(rule), conditions, bool(parent), holds_rules)
            if holds_rules and not parent:
                inner = tinycss2.parse_blocks_contents(rule.content)
                parent = f":is({','.join(selectors)})"
        else:
            keyword, prelude = rule.lower_at_keyword, _text(rule.prelude)
            if keyword.endswith("keyframes"):
                starts = list(map(start_of, with_content(tinycss2.parse_rule_list(rule.content))))
                yield Keyframes(prelude.strip("\"'"), starts, keyword, _text(rule.content))
            elif keyword in _GROUPING:
                inner = tinycss2.parse_rule_list(rule.content)
                # Inkscape skips all of these but the queries that name only a medium.
                if keyword != "media" or "(" in prelude or not on_screen(prelude):
                    conditions = (*conditions, f"@{keyword} {prelude}")
        pending += [(child, conditions, parent) for child in reversed(with_content(inner))]


def _text(tokens: list[Any]) -> str:
    import tinycss2

    return str(tinycss2.serialize(tokens)).replace("/**/", "").strip()


def _selectors(prelude: list[Any], parent: str) -> list[str]:
    pieces: list[list[Any]] = [[]]
    for token in prelude:
        if token == ",":
            pieces.append([])
        else:
            pieces[-1].append(token)
    selectors = [_text(piece) for piece in pieces]
    if not parent:
        return selectors
    return [text.replace("&", parent) if "&" in text else f"{parent} {text}" for text in selectors]


def external_stylesheets(document: Document) -> list[str]:
    """Those that may hold colours."""
    root = document.root
    links = [
        instruction.get("href") or ""
        for instruction in root.itersiblings(preceding=True)
        if getattr(instruction, "target", "") == "xml-stylesheet"
        and instruction.get("type", "text/css") == "text/css"
    ]
    links += [href(e) for e in root.iter("{*}link") if "stylesheet" in e.get("rel", "").lower()]
    for stylesheet in style_elements(document):
        links += _IMPORT.findall(without_comments(whole_text(stylesheet)))
    return [
        link
        for link in dict.fromkeys(links)
        if link and not link.startswith("#") and not _WEB_FONTS.search(link)
    ]


def without_comments(text: str) -> str:
    """Comments become as many spaces, so that positions hold."""
    return _COMMENT.sub(lambda m: " " * len(m[1]) if m[1] else m[0], text) if "/*" in text else text
