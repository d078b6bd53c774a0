"""Refusing drawings that would keep the renderer busy for minutes, or abort it.

It follows a flattened copy as resvg would, and adds up rough costs. What is drawn again at much
the same size is reckoned once, so the time goes with the file and not with what it expands to.
"""

import contextlib
import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable

from huedot.errors import HuedotError
from huedot.svg.css.cascade import MARKERS
from huedot.svg.css.values import URL
from huedot.svg.document import Element, href, kind
from huedot.svg.geometry import length, page_box, view_box
from huedot.svg.rendering import costs
from huedot.svg.rendering.context import Context, passed_on, style_at
from huedot.svg.rendering.costs import DASHES, DRAWING, FILTERING, LETTERS, Allowance, Work
from huedot.svg.rendering.extents import Axes, Extents, axes_of, viewing
from huedot.svg.rendering.flat_copy import FlatCopy, loop_error, settings_of
from huedot.svg.rendering.outlines import enclosed_area, outline, total_length
from huedot.svg.scene.scene import SHAPES

_COSTLY = re.compile(r"url\(|(?:dasharray|filter):(?!none)|(?<!-)opacity:0?\.|blend-mode:(?!norm)")
_COSTLY_ATTRIBUTES = frozenset(("stroke-dasharray", "clip-path", "mask", "filter"))
_MOST_CANVASES = 16  # resvg cuts a layer to some multiple of the canvas
_FILTER_MARGIN = 1.2  # SVG's default region, over the object's box
_LETTER_OUTLINE, _LETTER_AREA = 3, 0.1  # in ems
_PAINTS = {"fill": "black", "stroke": "none"}
_BY_BOX = "objectBoundingBox"
_HOLDERS = ("pattern", "marker", "mask", "clipPath", "filter")
_CUT_LOOPS = [[], ["mask"], ["mask"] * 2, ["clipPath"], ["clipPath"] * 2]


def check_workload(copy: FlatCopy, markup_bytes: int) -> None:
    # Reading every path is slow, and most drawings pass even if each shape filled the canvas.
    with contextlib.suppress(HuedotError):
        return _Estimate(copy, markup_bytes, measured=False).check()
    return _Estimate(copy, markup_bytes, measured=True).check()


class _Estimate:
    def __init__(self, copy: FlatCopy, markup_bytes: int, measured: bool) -> None:
        self._copy, self._extents, self._measured = copy, Extents(copy), measured
        self._canvas = page_box(copy.top)
        self._allowance = Allowance(self._canvas[2:], markup_bytes)
        self._known: dict[Hashable, Work] = {}
        self._open: list[Element] = []  # what is being drawn, from the top down
        self._pixels = self._canvas.width * self._canvas.height
        # Positions are not followed, so a close view is taken to hold its share of the page.
        frame = view_box(copy.top) or self._canvas
        page = page_box(next(copy.top.iterdescendants("{*}svg"), copy.top))
        self._share = min((frame.width / page.width) * (frame.height / page.height), 1)

    def check(self) -> None:
        try:
            self._element(self._copy.top, Context(Axes(), self._canvas, self._pixels, {}))
        except RecursionError as error:
            raise HuedotError(
                "The drawing's clones, patterns or masks nest too deeply; unlink or remove some."
            ) from error

    def _drawn(self, elements: Iterable[Element], context: Context) -> Work:
        total: Work = defaultdict(float)
        counts_all = context.repeated or any(
            "url(" in value or (name == "stroke-dasharray" and value != "none")
            for name, value in context.style.items()
        )
        for element in elements:
            if element in self._open:
                self._check_loop(element)
            elif counts_all or not _is_plain(element):
                _add(total, self._element(element, context))
        return total

    def _check_loop(self, start: Element) -> None:
        """resvg cuts some loops. In the others it overflows its stack."""
        loop = self._open[self._open.index(start) :]
        holders = [element for element in loop if kind(element) in _HOLDERS]
        kinds = [kind(holder) for holder in holders]
        in_own_filter = kinds == ["filter"] and len(loop) == 2
        if not (kinds in _CUT_LOOPS or "marker" in kinds or in_own_filter):
            raise loop_error(holders[0])

    def _element(self, element: Element, context: Context) -> Work:
        key = element, context.likeness
        if key in self._known:
            return self._known[key]
        work = self._known[key] = defaultdict(float)
        settings = settings_of(element)
        if settings.get("display") == "none":
            return work
        self._open.append(element)
        axes, style = context.axes, context.style | passed_on(settings)
        if "transform" in settings:
            axes = axes.then(axes_of(settings["transform"]))
        context = Context(axes, context.viewport, context.surface, style, context.repeated)
        work[DRAWING] += costs.OBJECT
        if _is_layer(settings):
            context = self._layer(element, settings, context, work)
        if kind(element) in SHAPES or kind(element) == "image" or self._extents.letters(element):
            self._paint(element, context, work)
        if len(element) or kind(element) == "use":
            parts, placing, viewport = self._extents.parts(element, context.viewport)
            repeated = context.repeated or kind(element) == "use"
            within = Context(axes.then(placing), viewport, context.surface, context.style, repeated)
            _add(work, self._drawn(parts, within))
        if kind(element) == "text":
            costs.check_text(sum(map(self._extents.letters, element.iter())))
        self._open.pop()
        self._allowance.check(work, self._share)
        return work

    def _layer(
        self, element: Element, settings: dict[str, str], context: Context, work: Work
    ) -> Context:
        """Adds the work of its effects, and gives the context within the layer."""
        most = _MOST_CANVASES * self._pixels
        area = min(context.area(*self._size(element, context)), most) if self._measured else most
        work[DRAWING] += costs.LAYER * min(area, context.surface)
        context = context._replace(surface=area)
        for name, units in (("clip-path", "clipPathUnits"), ("mask", "maskContentUnits")):
            holder = self._copy.target(settings.get(name, ""))
            if holder is not None:
                axes = context.axes
                if holder.get(units) == _BY_BOX:
                    axes = axes.scaled(*self._size(element, context))
                work[DRAWING] += costs.LAYER * min(area, self._pixels)
                _add(work, self._content(holder, context._replace(axes=axes)))
        effects = settings.get("filter", "")
        work[FILTERING] += costs.PRIMITIVE * area * URL.sub("", effects).count("(")
        for url in URL.finditer(effects):
            if (effect := self._copy.linked(url[1])) is not None:
                _add(work, self._filter(element, effect, context))
        return context

    def _filter(self, element: Element, effect: Element, context: Context) -> Work:
        settings, primitives = self._copy.resolved(effect)
        pixels, unit = _MOST_CANVASES * self._pixels, max(context.axes.pixels(1, 1))
        if settings.get("filterUnits") == "userSpaceOnUse":
            pixels = min(context.area(*FlatCopy.sides(settings, context.viewport)), pixels)
        elif self._measured:
            margins = (length(settings.get(n), 1) or _FILTER_MARGIN for n in ("width", "height"))
            pixels = min(context.area(*self._size(element, context)) * math.prod(margins), pixels)
        if settings.get("primitiveUnits") == _BY_BOX:
            unit *= min(self._size(element, context))
        work: Work = defaultdict(float)
        for primitive in primitives:
            work[FILTERING] += costs.OBJECT + costs.PRIMITIVE * pixels
            work[kind(primitive)] += pixels * costs.steps_a_pixel(primitive, unit, pixels**0.5)
            if (shown := self._copy.linked(href(primitive))) is not None:
                within = Context(context.axes, context.viewport, pixels, style_at(shown), True)
                self._open.append(effect)
                _add(work, self._drawn([shown], within))
                self._open.pop()
        self._allowance.check(work)  # one object may be all in view
        return work

    def _paint(self, shape: Element, context: Context, work: Work) -> None:
        data = shape.get("d") or shape.get("points") or ""
        letters = self._extents.letters(shape)
        vertices = len(data) / 2 + letters + 4
        edges = vertices * math.sqrt(context.surface)
        areas = dict.fromkeys(_PAINTS, context.surface)
        if self._measured:
            along, within = self._length_and_area(shape, context)
            edges = min(along * min(context.axes.pixels(1, 1)), edges)
            areas["fill"] = min(context.area(within, 1), context.surface)
            areas["stroke"] = min(context.area(along, context.stroke_width), context.surface)
        work[LETTERS] += letters
        work[DRAWING] += costs.PATH_CHARACTER * len(data) + costs.EDGE_PIXEL * edges
        if kind(shape) == "image":
            work[DRAWING] += costs.IMAGE * areas["fill"] if context.repeated else 0
            return
        for name, default in _PAINTS.items():
            paint = context.style.get(name, default)
            if (server := self._copy.target(paint)) is not None:
                work[DRAWING] += costs.SERVED_PAINT * areas[name]
                self._serve(shape, server, context, areas[name], work)
            elif paint != "none":
                work[DRAWING] += costs.PLAIN_PAINT * areas[name]
        self._decorate(shape, context, work)

    def _decorate(self, shape: Element, context: Context, work: Work) -> None:
        """Dashes and markers."""
        array = context.style.get("stroke-dasharray", "none")
        if array != "none" and context.style.get("stroke", "none") != "none":
            sizes = context.stroke_width, context.font_size, context.viewport.width
            along, _ = self._length_and_area(shape, context)
            work[DASHES] += along * costs.dashes_a_unit(array, *sizes)
        for name in MARKERS:
            if (marker := self._copy.target(context.style.get(name, ""))) is not None:
                vertices = sum(map(len, outline(shape, context.viewport)))
                times = vertices - 2 if name == "marker-mid" else 1
                if vertices and times > 0:
                    _add(work, self._marker(marker, context), times)

    def _serve(
        self, shape: Element, server: Element, context: Context, area: float, work: Work
    ) -> None:
        """resvg draws a pattern's tile anew for each shape."""
        settings, content = self._copy.resolved(server)
        if kind(server) != "pattern":
            work[DRAWING] += costs.GRADIENT_STOP * len(content) * area
            return
        in_shares = settings.get("patternUnits") != "userSpaceOnUse"
        wholes = (1, 1) if in_shares else context.viewport[2:]
        width = length(settings.get("width"), wholes[0]) or 0
        height = length(settings.get("height"), wholes[1]) or 0
        if in_shares:
            across, down = self._size(shape, context)
            width, height = width * across, height * down
        axes = context.axes.then(axes_of(settings.get("patternTransform", "")))
        tile = axes.pixels(width, height)
        if min(tile) > 0:
            costs.check_tile(*tile)
            work[DRAWING] += costs.BLANK_TILE * math.prod(tile)
            if view_box(settings):
                axes = axes.then(viewing(settings, (width, height)))
            elif settings.get("patternContentUnits") == _BY_BOX:
                axes = axes.scaled(*self._size(shape, context))
            _add(work, self._content(content, context._replace(axes=axes, surface=math.prod(tile))))

    def _marker(self, marker: Element, context: Context) -> Work:
        unit = 1 if marker.get("markerUnits") == "userSpaceOnUse" else context.stroke_width
        width, height = (length(marker.get(name)) or 3 for name in ("markerWidth", "markerHeight"))
        axes = context.axes.scaled(unit, unit).then(viewing(marker, (width, height)))
        return self._content(marker, context._replace(axes=axes))

    def _content(self, holder: Element, context: Context) -> Work:
        """Of a clip, mask, marker or pattern, which inherits from where it stands."""
        return self._drawn([holder], context._replace(style=style_at(holder), repeated=True))

    def _length_and_area(self, shape: Element, context: Context) -> tuple[float, float]:
        if letters := self._extents.letters(shape):
            size = context.font_size
            return letters * _LETTER_OUTLINE * size, letters * _LETTER_AREA * size * size
        lines = outline(shape, context.viewport)
        return total_length(lines), enclosed_area(lines)

    def _size(self, element: Element, context: Context) -> tuple[float, float]:
        return self._extents.size(element, context.viewport)


def _add(total: Work, work: Work, times: float = 1) -> None:
    for name, amount in work.items():
        total[name] += amount * times


def _is_plain(element: Element) -> bool:
    return (
        kind(element) in SHAPES
        and not _COSTLY.search(element.get("style", ""))
        and _COSTLY_ATTRIBUTES.isdisjoint(element.keys())
    )


def _is_layer(settings: dict[str, str]) -> bool:
    return (
        settings.get("opacity", "1").startswith(("0", "."))
        or settings.get("mix-blend-mode", "normal") != "normal"
        or any(settings.get(name, "none") != "none" for name in ("clip-path", "mask", "filter"))
    )
