"""Colours that are not a shape's resting paint: in filters, animations, states and HTML labels."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from huedot.svg.css.cascade import FILTER_COLORS, PAINTS, Declaration
from huedot.svg.css.computed import Value, declared_value, substituted
from huedot.svg.css.spans import Span
from huedot.svg.css.values import LIGHT_DARK, colors_in
from huedot.svg.document import Document, Element, href, kind
from huedot.svg.repaint.color_matrix import constant_color
from huedot.svg.scene.node import Node, Use
from huedot.svg.scene.scene import COLORED_PRIMITIVES, Scene

ANIMATIONS = ("animate", "set", "animateColor")
ANIMATION_NAMES = ("animation", "animation-name", "-webkit-animation", "-webkit-animation-name")
_SHADOWS = (*FILTER_COLORS, "filter", "text-shadow", "box-shadow")
_HTML_COLORS = re.compile(r"background(-image)?|border(-\w+)?|outline|text-decoration|.*-color")


class Look(Enum):
    """What the colour is for. If it serves several ends, the first of them counts."""

    STATE = 0
    SHADOW = 1
    DARK_MODE = 2
    LABEL = 3
    SPARE = 4
    """In a definition that nothing draws."""
    OVERRULED = 5
    """In a conditional rule that loses to another even while it holds."""


class Home(Enum):
    """Where the colour stands, which decides how an element can be given one of its own."""

    PROPERTY = 0
    ATTRIBUTE = 1
    RULE = 2
    KEYFRAMES = 3
    ELSEWHERE = 4
    """It changes only if all that share it do."""


class Variant(NamedTuple):
    use: Use
    look: Look
    home: Home
    light: Use | None = None
    """For the dark half of light-dark(): the other half."""
    keyframes: str = ""


def find_variants(scene: Scene) -> list[Variant]:
    finders = (_in_filters, _in_animations, _in_rules, _in_keyframes, _in_modern_paints, _in_html)
    return [variant for find in finders for variant in find(scene)]


def animated_element(document: Document, animation: Element) -> Element | None:
    return document.linked(href(animation)) if href(animation) else animation.getparent()


def keyframes_named(scene: Scene, element: Element) -> list[str]:
    cascade = scene.cascade
    declarations = list(cascade.of(element).items())
    declarations += [(s.name, s.declaration) for s in cascade.states(element) if s.wins]
    text = " ".join(d.value for name, d in declarations if name in ANIMATION_NAMES)
    return [
        name for name in dict.fromkeys(re.findall(r"[\w-]+", text)) if name in cascade.keyframes
    ]


def _is_colored(name: str) -> bool:
    named = name in PAINTS or name in _SHADOWS or name.startswith("--")
    return named or bool(_HTML_COLORS.fullmatch(name))


def _attribute(element: Element, name: str) -> Value:
    text = element.get(name, "")
    return Value(name, text, element, Span(element, name, 0, len(text)))


def _variants(scene: Scene, node: Node, value: Value, look: Look, home: Home) -> Iterator[Variant]:
    value = substituted(value, node.values)
    part = node.part
    if value.name == "filter":
        part = scene.filter_part(node)
    elif value.name == "stroke":
        part = min(part, 0)  # as for the resting outline
    if value.name in _SHADOWS:
        look = Look.SHADOW
    if value.text.lower() == "currentcolor" and node.values["color"].span:
        value, home = node.values["color"], Home.ELSEWHERE
    uses = {p.color_start: Use(node, value, p, part) for p in colors_in(value.text)}
    pairs = list(LIGHT_DARK.finditer(value.text)) if "light-dark(" in value.text[:2000] else []
    for start, use in uses.items():
        pair = next((pair for pair in pairs if pair.start(2) <= start < pair.end(2)), None)
        if pair and look is not Look.SHADOW:
            yield Variant(use, Look.DARK_MODE, home, uses.get(pair.start(1)))
        else:
            yield Variant(use, look, home)


def _declared(
    scene: Scene, node: Node, name: str, declaration: Declaration, look: Look, home: Home
) -> Iterator[Variant]:
    return _variants(scene, node, declared_value(name, declaration, node.element), look, home)


def _in_filters(scene: Scene) -> Iterator[Variant]:
    for node in scene.filtered:
        declaration = scene.cascade.of(node.element)["filter"]
        if "drop-shadow" in declaration.value or "var(" in declaration.value:
            yield from _declared(scene, node, "filter", declaration, Look.SHADOW, Home.PROPERTY)
    for primitive in scene.document.all(*COLORED_PRIMITIVES) if scene.filtered else ():
        for node in scene.appearances.get(primitive, ()):
            yield from _in_primitive(scene, node)


def _in_primitive(scene: Scene, node: Node) -> Iterator[Variant]:
    element = node.element
    if kind(element) == "feColorMatrix":
        if paint := constant_color(scene.cascade, element):
            use = Use(node, _attribute(element, "values"), paint, node.part)
            yield Variant(use, Look.SHADOW, Home.ATTRIBUTE)
    elif element.get("flood-opacity") != "0":
        name = "lighting-color" if kind(element).endswith("Lighting") else "flood-color"
        if declaration := scene.cascade.of(element).get(name):
            yield from _declared(scene, node, name, declaration, Look.SHADOW, Home.PROPERTY)


def _in_animations(scene: Scene) -> Iterator[Variant]:
    for animation in scene.document.all(*ANIMATIONS):
        name = animation.get("attributeName", "")
        target = animated_element(scene.document, animation)
        if target is None or not _is_colored(name):
            continue
        for node in scene.appearances.get(target, ()):
            for slot in ("values", "from", "to"):
                value = _attribute(animation, slot)._replace(name=name)
                yield from _variants(scene, node, value, Look.STATE, Home.ATTRIBUTE)


def _in_rules(scene: Scene) -> Iterator[Variant]:
    for element in scene.cascade.stateful:
        for name, declaration, rule, wins in scene.cascade.states(element):
            dark = any("dark" in condition for condition in rule.conditions)
            look, home = Look.DARK_MODE if dark else Look.STATE, Home.RULE
            if not wins:
                look, home = Look.OVERRULED, Home.ELSEWHERE
            for node in scene.appearances.get(element, ()) if _is_colored(name) else ():
                yield from _declared(scene, node, name, declaration, look, home)


def _in_keyframes(scene: Scene) -> Iterator[Variant]:
    for element, nodes in scene.appearances.items() if scene.cascade.keyframes else ():
        for keyframes in keyframes_named(scene, element):
            for node in nodes:
                yield from _in_frames(scene, node, keyframes)


def _in_frames(scene: Scene, node: Node, keyframes: str) -> Iterator[Variant]:
    for _, declarations in scene.cascade.keyframes[keyframes]:
        for name, declaration in declarations:
            if _is_colored(name):
                # A copy of the keyframes would still share the variable.
                home = Home.ELSEWHERE if "var(" in declaration.value else Home.KEYFRAMES
                for variant in _declared(scene, node, name, declaration, Look.STATE, home):
                    yield variant._replace(keyframes=keyframes)


def _in_modern_paints(scene: Scene) -> Iterator[Variant]:
    """The dark halves of light-dark(), and what Inkscape shows in place of what it cannot read."""
    for use in scene.colors:
        if use.paint.color_end:
            for variant in _variants(scene, use.node, use.value, Look.STATE, Home.PROPERTY):
                if variant.look is Look.DARK_MODE:
                    yield variant._replace(use=variant.use._replace(part=use.part), light=use)
        if scene.cascade.has_modern_paints:
            name, declarer = use.value.name, use.value.declarer
            declaration = scene.cascade.of(declarer).get(name)
            if declaration and declaration.beneath:
                # Inkscape reads only a rule's last value, so it may come down to the attribute.
                values = [declared_value(name, declaration.beneath, declarer)]
                if declaration.beneath.slot != name:
                    values.append(_attribute(declarer, name))
                for value in values:
                    for variant in _variants(scene, use.node, value, Look.STATE, Home.ELSEWHERE):
                        yield variant._replace(use=variant.use._replace(part=use.part))


def _in_html(scene: Scene) -> Iterator[Variant]:
    for node in scene.html:
        if node.values["color"].span:
            yield from _variants(scene, node, node.values["color"], Look.LABEL, Home.PROPERTY)
        for name, declaration in scene.cascade.of(node.element).items():
            if name in _SHADOWS or _HTML_COLORS.fullmatch(name):
                yield from _declared(scene, node, name, declaration, Look.LABEL, Home.PROPERTY)
        for name in ("bgcolor", "bordercolor"):
            value = _attribute(node.element, name)
            yield from _variants(scene, node, value, Look.LABEL, Home.ATTRIBUTE)
