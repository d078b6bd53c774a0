"""Inherited values: what paints an element, and which text in the file says so."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from huedot.svg.css.cascade import MARKERS, PAINTS, Declaration, Declarations
from huedot.svg.css.spans import Span
from huedot.svg.css.values import INHERITING, parse_paint
from huedot.svg.document import Element

INITIAL = {
    "fill": "#000000",
    "stroke": "none",
    "color": "#000000",
    "stop-color": "#000000",
    "solid-color": "#000000",
}
_TRACKED = frozenset((*PAINTS, *MARKERS, "visibility"))
_VARIABLE = re.compile(
    r"var\(\s*+(--[\w-]++)\s*+(?:,\s*+((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+))?\)"
)
_MOST_SUBSTITUTIONS = 32


class Value(NamedTuple):
    name: str
    text: str
    """With variables resolved."""
    declarer: Element
    """The element on which the property was set, and below which it can be overridden."""
    span: Span | None
    """Where `text` stands in the file. None if nowhere, as for default black."""


Values = Mapping[str, Value]


def declared_value(name: str, declaration: Declaration, element: Element) -> Value:
    holder = element if declaration.stylesheet is None else declaration.stylesheet
    start = declaration.start
    return Value(
        name,
        declaration.fallback or declaration.value,
        element,
        Span(holder, declaration.slot, start, start + len(declaration.value)),
    )


def substituted(value: Value, values: Values) -> Value:
    """With its variables resolved."""
    # draw.io writes a variable as the dark half of light-dark(), which can stay as it is.
    if "var(" not in value.text or parse_paint(value.text):
        return value
    for _ in range(_MOST_SUBSTITUTIONS):
        match = _VARIABLE.search(value.text) if len(value.text) < 2000 else None
        if not match:
            break
        if match[1] in values:
            text, span = values[match[1]].text, values[match[1]].span
        elif match[2]:
            text, span = match[2].rstrip(), value.span
            if span:
                span = span._replace(
                    start=span.start + match.start(2), end=span.start + match.start(2) + len(text)
                )
        else:
            break
        whole = match[0] == value.text
        text = value.text[: match.start()] + text + value.text[match.end() :]
        value = value._replace(text=text, span=span if whole else None)
    return value._replace(text="unset") if "var(" in value.text else value


def initial_values(root: Element) -> Values:
    return {name: Value(name, INITIAL[name], root, None) for name in ("fill", "stroke", "color")}


def compute(element: Element, declarations: Declarations, inherited: Values) -> Values:
    """The inherited mapping itself, if the element changes nothing."""
    variables = [name for name in declarations if name.startswith("--")]
    names = _TRACKED.intersection(declarations)
    if not names and not variables:
        return inherited
    values = dict(inherited)
    for name in variables:
        values[name] = declared_value(name, declarations[name], element)
    for name in names:
        value = declared_value(name, declarations[name], element)
        if "var(" in value.text:
            value = substituted(value, values)
        keyword = value.text.lower()
        if keyword in INHERITING or (name == "color" and keyword == "currentcolor"):
            continue
        if name in INITIAL and keyword == "initial":
            value = Value(name, INITIAL[name], element, None)
        elif name in INITIAL and parse_paint(value.text) is None:
            if name not in inherited or inherited[name].span:
                continue
            # Some viewers paint an unreadable value black, so it must be overridden right here.
            value = inherited[name]._replace(declarer=element)
        values[name] = value
    return values
