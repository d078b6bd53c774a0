"""The colours that ink layers' labels name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from huedot.color.spelling import as_rgb, parse_css
from huedot.svg.css.spans import Span
from huedot.svg.document import LABEL, Element, kind
from huedot.svg.dots.marks import PEN
from huedot.svg.repaint.swatch import Swatch, swatch_of
from huedot.svg.scene.scene import SHAPES, Scene

_INK = re.compile(r"\d+ Ink (#[0-9a-fA-F]{6})\b")
_PEN = re.compile(r"\d+ (#[0-9a-fA-F]{6}|[a-z]+)( [\d.]+mm)?$")


def ink_labels(scene: Scene) -> Iterator[tuple[Span, Swatch]]:
    """Where each label's colour stands, and the swatch of the layer's dots."""
    names = {g: m for g in scene.document.all("g") if (m := _named_color(g))}
    layer_of = {shape: layer for layer in names for shape in layer.iter() if kind(shape) in SHAPES}
    counts: dict[Element, Counter[Swatch]] = defaultdict(Counter)
    for use in scene.colors if names else ():
        if use.node.element in layer_of and not use.node.link:
            counts[layer_of[use.node.element]][swatch_of(use)] += 1
    for layer, count in counts.items():
        # The user may have drawn in the layer, or recoloured it and left the label.
        swatches, labelled = [swatch for swatch, _ in count.most_common()], as_rgb(names[layer][1])
        dots = next((swatch for swatch in swatches if swatch.rgb == labelled), swatches[0])
        yield Span(layer, LABEL, *names[layer].span(1)), dots


def _named_color(layer: Element) -> re.Match[str] | None:
    match = (_PEN if layer.get(PEN) else _INK).match(layer.get(LABEL, ""))
    return match if match and (color := parse_css(match[1])) and color[1] == 1 else None
