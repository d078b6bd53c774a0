"""Refusing drawings that would keep the renderer busy for minutes, or abort it.

It follows a flattened copy as resvg would, and adds up rough costs. What is drawn again at much
the same size is reckoned once, so the time goes with the file and not with what it expands to.
"""

import contextlib
import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from huedot.errors import HuedotError
from huedot.svg.css.cascade import MARKERS
from huedot.svg.css.values import URL
from huedot.svg.document import Element, href, kind
from huedot.svg.geometry import Box, length, page_box, view_box
from huedot.svg.rendering import costs
from huedot.svg.rendering.costs import DASHES, DRAWING, FILTERING, LETTERS, Allowance, Work
from huedot.svg.rendering.extents import Axes, Extents, axes_of, own_letters, viewing
from huedot.svg.rendering.flat_copy import FlatCopy, loop_error, settings_of
from huedot.svg.rendering.flowed_text import DEFAULT_FONT_SIZE
from huedot.svg.rendering.outlines import enclosed_area, outline, total_length
from huedot.svg.scene.scene import SHAPES

_INHERITED = ("fill", "stroke", "stroke-width", "stroke-dasharray", "font-size", *MARKERS)
_COSTLY = re.compile(r"url\(|(?:dasharray|filter):(?!none)|(?<!-)opacity:0?\.|blend-mode:(?!norm)")
_COSTLY_ATTRIBUTES = frozenset(("stroke-dasharray", "clip-path", "mask", "filter"))
_MOST_CANVASES = 16  # resvg cuts a layer to some multiple of the canvas
_FILTER_MARGIN = 1.2  # SVG's default region, over the object's box
_LETTER_OUTLINE, _LETTER_AREA = 3, 0.1  # in ems
_PAINTS = {"fill": "black", "stroke": "none"}
_BY_BOX = "objectBoundingBox"
_HOLDERS = ("pattern", "marker", "mask", "clipPath", "filter")
_CUT_LOOPS = [[], ["mask"], ["mask"] * 2, ["clipPath"], ["clipPath"] * 2]


class _Place(NamedTuple):
    axes: Axes
    """To pixels."""
    viewport: Box
    surface: float
    """The pixels of the canvas, layer or tile that is drawn on."""
    style: dict[str, str]
    repeated: bool = False
    """A plain shape that is drawn only once is not counted, as the file's size pays for it."""

    def area(self, width: float, height: float) -> float:
        return abs(math.prod(self.axes.pixels(width, height)))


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
        self._share = min(frame.width * frame.height / (page.width * page.height), 1)

    def check(self) -> None:
        try:
            self._element(self._copy.top, _Place(Axes(), self._canvas, self._pixels, {}))
        except RecursionError as error:
            raise HuedotError(
                "The drawing's clones, patterns or masks nest too deeply; unlink or remove some."
            ) from error

    def _drawn(self, elements: Iterable[Element], place: _Place) -> Work:
        total: Work = defaultdict(float)
        counts_all = place.repeated or any(
            "url(" in value or (name == "stroke-dasharray" and value != "none")
            for name, value in place.style.items()
        )
        for element in elements:
            if element in self._open:
                self._check_loop(element)
            elif counts_all or not _is_plain(element):
                _add(total, self._element(element, place))
        return total

    def _check_loop(self, start: Element) -> None:
        """resvg cuts some loops. In the others it overflows its stack."""
        loop = self._open[self._open.index(start) :]
        holders = [element for element in loop if kind(element) in _HOLDERS]
        kinds = [kind(holder) for holder in holders]
        in_own_filter = kinds == ["filter"] and len(loop) == 2
        if not (kinds in _CUT_LOOPS or "marker" in kinds or in_own_filter):
            raise loop_error(holders[0])

    def _element(self, element: Element, place: _Place) -> Work:
        sizes = (*place.axes.pixels(1, 1), place.surface, *place.viewport[2:])
        key = element, place.repeated, *place.style.items(), *map(_magnitude, sizes)
        if key in self._known:
            return self._known[key]
        work = self._known[key] = defaultdict(float)
        settings = settings_of(element)
        if settings.get("display") == "none":
            return work
        self._open.append(element)
        axes, style = place.axes, place.style | _passed_on(settings)
        if "transform" in settings:
            axes = axes.then(axes_of(settings["transform"]))
        place = _Place(axes, place.viewport, place.surface, style, place.repeated)
        work[DRAWING] += costs.OBJECT
        if _is_layer(settings):
            place = self._layer(element, settings, place, work)
        if kind(element) in SHAPES or kind(element) == "image" or own_letters(element):
            self._paint(element, place, work)
        if len(element) or kind(element) == "use":
            parts, placing, viewport = self._extents.parts(element, place.viewport)
            repeated = place.repeated or kind(element) == "use"
            within = _Place(axes.then(placing), viewport, place.surface, place.style, repeated)
            _add(work, self._drawn(parts, within))
        if kind(element) == "text":
            costs.check_text(sum(map(own_letters, element.iter())))
        self._open.pop()
        self._allowance.check(work, self._share)
        return work

    def _layer(
        self, element: Element, settings: dict[str, str], place: _Place, work: Work
    ) -> _Place:
        """Adds the work of its effects, and gives the place within the layer."""
        most = _MOST_CANVASES * self._pixels
        area = min(place.area(*self._size(element, place)), most) if self._measured else most
        work[DRAWING] += costs.LAYER * min(area, place.surface)
        place = place._replace(surface=area)
        for name, units in (("clip-path", "clipPathUnits"), ("mask", "maskContentUnits")):
            holder = self._copy.target(settings.get(name, ""))
            if holder is not None:
                axes = place.axes
                if holder.get(units) == _BY_BOX:
                    axes = axes.scaled(*self._size(element, place))
                work[DRAWING] += costs.LAYER * min(area, self._pixels)
                _add(work, self._content(holder, place._replace(axes=axes)))
        effects = settings.get("filter", "")
        work[FILTERING] += costs.PRIMITIVE * area * URL.sub("", effects).count("(")
        for url in URL.finditer(effects):
            if (effect := self._copy.linked(url[1])) is not None:
                _add(work, self._filter(element, effect, place))
        return place

    def _filter(self, element: Element, effect: Element, place: _Place) -> Work:
        settings, primitives = self._copy.resolved(effect)
        pixels, unit = _MOST_CANVASES * self._pixels, max(place.axes.pixels(1, 1))
        if settings.get("filterUnits") == "userSpaceOnUse":
            pixels = min(place.area(*FlatCopy.sides(settings, place.viewport)), pixels)
        elif self._measured:
            margins = (length(settings.get(n), 1) or _FILTER_MARGIN for n in ("width", "height"))
            pixels = min(place.area(*self._size(element, place)) * math.prod(margins), pixels)
        if settings.get("primitiveUnits") == _BY_BOX:
            unit *= min(self._size(element, place))
        work: Work = defaultdict(float)
        for primitive in primitives:
            work[FILTERING] += costs.OBJECT + costs.PRIMITIVE * pixels
            work[kind(primitive)] += pixels * costs.steps_a_pixel(primitive, unit, pixels**0.5)
            if (shown := self._copy.linked(href(primitive))) is not None:
                within = _Place(place.axes, place.viewport, pixels, _style_at(shown), True)
                self._open.append(effect)
                _add(work, self._drawn([shown], within))
                self._open.pop()
        self._allowance.check(work)  # one object may be all in view
        return work

    def _paint(self, shape: Element, place: _Place, work: Work) -> None:
        data = shape.get("d") or shape.get("points") or ""
        vertices = len(data) / 2 + own_letters(shape) + 4
        edges = vertices * math.sqrt(place.surface)
        areas = dict.fromkeys(_PAINTS, place.surface)
        if self._measured:
            along, within = _length_and_area(shape, place)
            edges = min(along * min(place.axes.pixels(1, 1)), edges)
            areas["fill"] = min(place.area(within, 1), place.surface)
            areas["stroke"] = min(place.area(along, _stroke_width(place)), place.surface)
        work[LETTERS] += own_letters(shape)
        work[DRAWING] += costs.PATH_CHARACTER * len(data) + costs.EDGE_PIXEL * edges
        for name, default in _PAINTS.items():
            paint = default if kind(shape) == "image" else place.style.get(name, default)
            if (server := self._copy.target(paint)) is not None:
                work[DRAWING] += costs.SERVED_PAINT * areas[name]
                self._serve(shape, server, place, areas[name], work)
            elif paint != "none":
                work[DRAWING] += costs.PLAIN_PAINT * areas[name]
        self._decorate(shape, place, work)

    def _decorate(self, shape: Element, place: _Place, work: Work) -> None:
        """Dashes and markers."""
        array = place.style.get("stroke-dasharray", "none")
        if array != "none" and place.style.get("stroke", "none") != "none":
            sizes = _stroke_width(place), _font_size(place), place.viewport.width
            work[DASHES] += _length_and_area(shape, place)[0] * costs.dashes_a_unit(array, *sizes)
        for name in MARKERS:
            if (marker := self._copy.target(place.style.get(name, ""))) is not None:
                vertices = sum(map(len, outline(shape, place.viewport)))
                times = vertices - 2 if name == "marker-mid" else 1
                if vertices and times > 0:
                    _add(work, self._marker(marker, place), times)

    def _serve(
        self, shape: Element, server: Element, place: _Place, area: float, work: Work
    ) -> None:
        """resvg draws a pattern's tile anew for each shape."""
        settings, content = self._copy.resolved(server)
        if kind(server) != "pattern":
            work[DRAWING] += costs.GRADIENT_STOP * len(content) * area
            return
        in_shares = settings.get("patternUnits") != "userSpaceOnUse"
        wholes = (1, 1) if in_shares else place.viewport[2:]
        width = length(settings.get("width"), wholes[0]) or 0
        height = length(settings.get("height"), wholes[1]) or 0
        if in_shares:
            across, down = self._size(shape, place)
            width, height = width * across, height * down
        axes = place.axes.then(axes_of(settings.get("patternTransform", "")))
        tile = axes.pixels(width, height)
        if min(tile) > 0:
            costs.check_tile(*tile)
            work[DRAWING] += costs.BLANK_TILE * math.prod(tile)
            if view_box(settings):
                axes = axes.then(viewing(settings, (width, height)))
            elif settings.get("patternContentUnits") == _BY_BOX:
                axes = axes.scaled(*self._size(shape, place))
            _add(work, self._content(content, place._replace(axes=axes, surface=math.prod(tile))))

    def _marker(self, marker: Element, place: _Place) -> Work:
        unit = 1 if marker.get("markerUnits") == "userSpaceOnUse" else _stroke_width(place)
        width, height = (length(marker.get(name)) or 3 for name in ("markerWidth", "markerHeight"))
        axes = place.axes.scaled(unit, unit).then(viewing(marker, (width, height)))
        return self._content(marker, place._replace(axes=axes))

    def _content(self, holder: Element, place: _Place) -> Work:
        """Of a clip, mask, marker or pattern, which inherits from where it stands."""
        return self._drawn([holder], place._replace(style=_style_at(holder), repeated=True))

    def _size(self, element: Element, place: _Place) -> tuple[float, float]:
        return self._extents.size(element, place.viewport)


def _add(total: Work, work: Work, times: float = 1) -> None:
    for name, amount in work.items():
        total[name] += amount * times


def _magnitude(size: float) -> int:
    """The same for sizes that are within about a tenth of each other."""
    return round(8 * math.log2(size)) if 0 < size < math.inf else -(10**6)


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


def _style_at(element: Element) -> dict[str, str]:
    style: dict[str, str] = {}
    for above in reversed(list(element.iterancestors())):
        style |= _passed_on(settings_of(above))
    return style


def _passed_on(settings: dict[str, str]) -> dict[str, str]:
    return {
        name: settings[name] for name in _INHERITED if settings.get(name, "inherit") != "inherit"
    }


def _length_and_area(shape: Element, place: _Place) -> tuple[float, float]:
    if letters := own_letters(shape):
        size = _font_size(place)
        return letters * _LETTER_OUTLINE * size, letters * _LETTER_AREA * size * size
    lines = outline(shape, place.viewport)
    return total_length(lines), enclosed_area(lines)


def _font_size(place: _Place) -> float:
    return length(place.style.get("font-size")) or DEFAULT_FONT_SIZE


def _stroke_width(place: _Place) -> float:
    return length(place.style.get("stroke-width"), place.viewport.width) or 1
