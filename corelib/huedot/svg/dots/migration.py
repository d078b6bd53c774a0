"""Giving a result of 0.1.0 today's marks. Its dots have none, and are known by their looks."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import groupby, pairwise

import numpy as np

from huedot.svg.css.cascade import Cascade, inline_declarations
from huedot.svg.css.values import URL
from huedot.svg.document import LABEL, Document, Element, kind
from huedot.svg.dots.marks import BATCH, DOT, FRAME_CLIP, GROUP_MODE, INK, Record
from huedot.svg.dots.placement import place_image
from huedot.svg.dots.result import Result
from huedot.svg.geometry import affine, length, numbers, parse_transform, user_space
from huedot.svg.links import read_bitmap

RUN = "0.1.0"
# What 0.1.0 copied from the image. New dots have these effects in them already.
_CARRIED = ("opacity", "clip-path", "mask", "filter")
_ARCS = re.compile(r"(\s*[Mm][^A-Za-z]+([Aa][^A-Za-z]+){1,2}[Zz])+\s*")
_TILES = re.compile(r"(\s*[Mm][\d\s,-]+[Hh][\d\s-]+[Vv][\d\s-]+[Hh][\d\s-]+[Zz])+\s*")
_AUTOMATIC_ID = re.compile(r"((ellipse|circle|path)[\d-]+)?")
_EXPONENT = re.compile(r"(?<=\d)e(?=[-\d])")
# No dot of a painting was this many times as long as the median; ink dots were all alike.
_LARGEST_DOT = 3.5
_ELLIPSES_A_BATCH = 500


def migrate(document: Document, cascade: Cascade, result: Result) -> Result:
    made, image = result.element, result.original
    assert image is not None
    placement = place_image(image, cascade.of(image), read_bitmap(document, image).size)
    if placement is None:
        return result
    box = placement.visible
    size = _release_frames(document, made)
    if size is None:
        across, down = np.linalg.norm(user_space(image)[0][:2, :2], axis=0)
        size = float(box.width * across), float(box.height * down)
    frame = parse_transform(image.get("transform", "")) @ affine(
        box.width / size[0], 0, 0, box.height / size[1], box.x, box.y
    )
    _drop_carried_effects(made, image, cascade)
    _mark_dots(made)
    record = Record("", "", "", RUN, tuple(frame[:2].T.ravel().tolist()), size)
    return Result(made, record, image)


def apparent_settings(result: Result) -> dict[str, str]:
    """0.1.0 recorded none, but its dots show their number, their inks and the paper."""
    if not result.record or result.record.run != RUN:
        return {}
    count, settings = 0, {"fidelity": "1"}  # it knew no painter's light
    inks: dict[object, str] = {}
    for batch, shapes in result.batches.items():
        layer = batch.xpath(f"string(ancestor::*[@{INK}][1]/@{INK})")
        for shape in shapes:
            outline, fill = shape.get("d", "z"), _style(shape).get("fill", "black")
            if layer == "paper":
                settings["ground"] = fill
            elif not _TILES.fullmatch(outline):
                count += outline.lower().count("z")
                inks.setdefault(layer, fill)
    inks.pop("", None)
    if inks:
        settings["inks"] = ",".join(inks.values())
    return settings | {"dots": str(count)} if count else {}


def _release_frames(document: Document, made: Element) -> tuple[float, float] | None:
    """Take away the clip that stayed behind when dots were moved. Gives the picture's size."""
    size = None
    made.attrib.pop(GROUP_MODE, None)
    made.attrib.pop(LABEL, None)
    for group in made.iter("{*}g"):
        url = URL.match(group.get("clip-path", ""))
        if url and url[1].startswith(f"#{FRAME_CLIP}"):
            for name in ("clip-path", "opacity", GROUP_MODE, LABEL):
                group.attrib.pop(name, None)
            clip = document.linked(url[1])
            for rect in () if clip is None else clip.iter("{*}rect"):
                width, height = length(rect.get("width")), length(rect.get("height"))
                size = size or ((width, height) if width and height else None)
    return size


def _drop_carried_effects(made: Element, image: Element, cascade: Cascade) -> None:
    declared = cascade.of(image)
    kept = []
    for name, declaration in inline_declarations(made.get("style", "")):
        copied = name in declared and (
            declaration.value == declared[name].value or "#huedot-" in declaration.value
        )
        if not (name in _CARRIED and copied):
            kept.append(f"{name}:{declaration.value}")
    made.set("style", ";".join(kept))


def _mark_dots(made: Element) -> None:
    batches: dict[Element, list[Element]] = defaultdict(list)
    seen = set()
    for shape in [*_ground_tiles(made), *_without_moved_copies(_dots(made))]:
        batch = next(shape.iterancestors())
        if _TILES.fullmatch(shape.get("d", "")):
            batch = next(batch.iterancestors())  # the one that is not scaled to the tiles
        # A second of the same outline and colour is the user's duplicate.
        if (looks := _looks(shape)) not in seen:
            seen.add(looks)
            batches[batch].append(shape)
    inks: dict[Element, None] = {}
    for serial, (batch, shapes) in enumerate(batches.items()):
        if batch.get(GROUP_MODE) == "layer":  # the paper, whose tiles lie directly in its layer
            batch.set(INK, "paper")
            batch = _wrapped(next(shapes[0].iterancestors()))
        elif (ink := next(batch.iterancestors())).get(GROUP_MODE) == "layer":
            inks[ink] = None
        batch.set(BATCH, f"{RUN} {serial}")
        for number, shape in enumerate(shapes):
            shape.set(DOT, str(number))
    for number, ink in enumerate(inks, 1):
        ink.set(INK, str(number))


def _looks(shape: Element) -> Hashable:
    outline = shape.get("d") or f"{shape.get('cx')} {shape.get('cy')}"
    return _style(shape).get("fill"), *np.round(numbers(outline[:200]), 2)


def _without_moved_copies(shapes: list[Element]) -> list[Element]:
    """Moving a duplicate rewrites its coordinates, so it must be known by other signs."""
    kept: list[Element] = []
    for _, siblings in groupby(shapes, lambda shape: shape.getparent()):
        batch = list(siblings)
        if kind(batch[0]) == "path":
            firsts = {_arcs(path): path for path in reversed(batch)}
            kept += [path for path in batch if firsts[_arcs(path)] is path]
        else:
            kept += _in_sequence(batch)[:_ELLIPSES_A_BATCH]
    return kept


def _arcs(path: Element) -> Hashable:
    """Its colour, its number of dots, and the radii and turn of the first."""
    dots = re.split("[Zz]", path.attrib["d"])
    return _style(path).get("fill"), len(dots), *np.round(numbers(dots[0])[2:5], 2)


def _in_sequence(ellipses: list[Element]) -> list[Element]:
    """Inkscape numbered the dots in order when it opened them, and duplicates later."""
    found = (re.search(r"\d{1,18}", shape.get("id", "")) for shape in ellipses)
    serials = [int(serial[0]) if serial else 0 for serial in found]
    rising = sum(first < second for first, second in pairwise(serials))
    if not all(serials) or rising < len(serials) / 2 - 1:
        return ellipses
    kept, last = [], 0
    for shape, serial, following in zip(ellipses, serials, [*serials[1:], 0], strict=True):
        if serial > last and not last < following < serial:
            kept.append(shape)
            last = serial
    return kept


def _wrapped(group: Element) -> Element:
    wrapper = group.makeelement(group.tag)
    group.addprevious(wrapper)
    wrapper.append(group)
    return wrapper


def _candidates(made: Element, *names: str) -> list[Element]:
    """Shapes with nothing of the user's about them. 0.1.0 put none directly in a layer."""
    return [
        shape
        for shape in made.iter(*(f"{{*}}{name}" for name in names))
        if _style(shape).get("stroke") == "none"
        and _AUTOMATIC_ID.fullmatch(shape.get("id", ""))
        and not len(shape)
        and shape.get(LABEL) is None
        and (group := next(shape.iterancestors())) is not made
        and group.get(GROUP_MODE) is None
    ]


def _ground_tiles(made: Element) -> list[Element]:
    tiles = [path for path in _candidates(made, "path") if _TILES.fullmatch(path.get("d", ""))]
    mosaic = next(tiles[0].iterancestors()) if tiles else None
    if mosaic is None or not mosaic.get("transform"):
        return []
    return _usual([path for path in tiles if path.getparent() is mosaic])


def _dots(made: Element) -> list[Element]:
    shapes = [
        shape
        for shape in _candidates(made, "ellipse", "circle", "path")
        if kind(shape) != "path" or _ARCS.fullmatch(_EXPONENT.sub("", shape.get("d", "")))
    ]
    shapes = _usual([shape for shape in shapes if _turns_in_place(shape)])
    radii = np.array([length(shape.get("rx") or shape.get("r")) or 0 for shape in shapes])
    if not radii.any():
        return shapes
    usual = np.median(radii)
    alike = abs(radii - usual) < 0.02 * usual
    fitting = alike if alike.mean() > 0.9 else radii < _LARGEST_DOT * usual
    return [shape for shape, fits in zip(shapes, fitting, strict=True) if fits]


def _turns_in_place(shape: Element) -> bool:
    """Whether its transform only turns it about its centre, as Huedot's did."""
    transform = shape.get("transform")
    if not transform:
        return True
    if kind(shape) == "path":
        return False
    centre = np.array([length(shape.get("cx")) or 0, length(shape.get("cy")) or 0, 1])
    return bool(abs(parse_transform(transform) @ centre - centre).max() < 1e-3 * centre.max())


def _usual(shapes: list[Element]) -> list[Element]:
    """Those that are written as most are. Inkscape's tools set more properties than Huedot did."""

    def form(shape: Element) -> Hashable:
        return kind(shape) == "path", frozenset(_style(shape))

    forms = [form(shape) for shape in shapes]
    commonest = Counter(forms).most_common(1)
    return [shape for shape, own in zip(shapes, forms, strict=True) if own == commonest[0][0]]


def _style(shape: Element) -> dict[str, str]:
    return {name: found.value for name, found in inline_declarations(shape.get("style", ""))}
