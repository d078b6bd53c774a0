"""What a document offers to stipple, and how each thing looks."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from huedot.arrays import Bytes
from huedot.color.spelling import Rgb
from huedot.errors import HuedotError
from huedot.svg.blank_page import page_color
from huedot.svg.css.appearance import keep_appearance
from huedot.svg.css.cascade import Cascade
from huedot.svg.document import Document, Element, kind
from huedot.svg.dots.dot_picture import DotPicture
from huedot.svg.dots.dot_writer import DotWriter
from huedot.svg.dots.excerpts import scene_without_dots
from huedot.svg.dots.focus_shape import FocusShape
from huedot.svg.dots.marks import INK, MADE, SETTINGS
from huedot.svg.dots.pen import Pen
from huedot.svg.dots.pin import Pin, read_pins, write_pins
from huedot.svg.dots.result import Result, find_results
from huedot.svg.dots.revealing import is_buried, revealed
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.stand_ins import is_hidden, stipple_layers
from huedot.svg.dots.targets import Target, choose_targets
from huedot.svg.dots.viewer import Viewer
from huedot.svg.scene.expansion import check_clones
from huedot.svg.scene.scene import Scene


class Stage:
    def __init__(
        self, document: Document, select: Sequence[str], focus: Sequence[str] = ()
    ) -> None:
        self._document = document
        self._pins: dict[Target, dict[str, Pin]] = {}
        self._shapes: dict[str, FocusShape] = {}
        self.pen_labels: dict[Pen, str] = {}
        """Of the pens' layers, once the dots are written."""
        markers = document.select(focus)
        selection = [element for element in document.select(select) if element not in markers]
        self.sights, self._cascade = _look(document, selection, markers)

    @property
    def page_color(self) -> Rgb:
        return page_color(self._document)

    def found_settings(self) -> list[dict[str, str]]:
        """Of each result that is to be replaced. Those of 0.1.0 are read from their dots."""
        from huedot.svg.dots.migration import apparent_settings

        results = [target.result for target, _ in self.sights if target.result]
        return list(filter(None, (r.settings or apparent_settings(r) for r in results)))

    def focus_masks(
        self, names: Sequence[str], target: Target, sight: Sight, size: tuple[int, int]
    ) -> dict[str, Bytes]:
        """Of those of the named shapes that lie on the picture."""
        masks = {}
        for name in names:
            shape = self._shape(name)
            pin = shape.pin(target, sight)
            mask = shape.mask(pin, size)
            if mask.any():
                masks[name] = mask
                self._pins.setdefault(target, {})[name] = pin
        return masks

    def stippled(
        self,
        pictures: Iterable[tuple[Target, Sight, DotPicture]],
        pen_order: Sequence[Rgb],
        focus: Collection[str],
    ) -> bytes:
        """The document, with these dots in their targets' places, and their focus hidden."""
        writer = DotWriter(self._document)
        for target, sight, picture in pictures:
            pins = read_pins(target.result.element) if target.result else {}
            pins |= {name: pin for name, pin in self._pins.get(target, {}).items() if name in focus}
            for part in writer.replace(target, sight, picture, self._cascade):
                write_pins(part, pins)
        for name, shape in self._shapes.items():
            if name in focus and not is_hidden(shape.element, self._cascade):
                writer.stand_ins.hide(shape.element, self._cascade)
        self.pen_labels = writer.arrange_pens(pen_order)
        keep_appearance(self._document, self._cascade)
        return writer.to_bytes()

    def _shape(self, name: str) -> FocusShape:
        if name not in self._shapes:
            element = self._document.ids[name]
            self._shapes[name] = FocusShape.of(self._document, element)
        return self._shapes[name]


def _look(
    document: Document, selection: Sequence[Element], focus: Sequence[Element]
) -> tuple[list[tuple[Target, Sight]], Cascade]:
    check_clones(document)
    found = find_results(document)
    buried = [result for result in found if is_buried(result)]
    results = [result for result in found if result not in buried]
    originals = {result.original for result in results if result.original is not None}
    originals |= stipple_layers(document).keys() - {result.original for result in buried}
    with revealed(originals, buried):
        scene = scene_without_dots(document, selection)
        chosen = choose_targets(scene, results, selection)
        _refuse_overlap(chosen, focus)
        targets = [_prepared(scene, target) for target in chosen]
        viewer = Viewer(scene, {*originals, *focus})
        sights = [(target, sight) for target in targets if (sight := viewer.see(target))]
    if not sights:
        raise HuedotError("What is to be stippled does not show; select something that does.")
    return sights, scene.cascade


def _refuse_overlap(targets: Sequence[Target], focus: Sequence[Element]) -> None:
    for original, result in targets:
        parts = list(result.parts) if result else []
        if original is not None:
            parts.append(original)
        for shape in focus:
            if any(shape is part or shape in part.iterancestors() for part in parts):
                raise HuedotError(
                    f"The focus {shape.get('id')!r} is or holds what is to be stippled; "
                    "draw a shape over the picture, and make that the focus."
                )


def _prepared(scene: Scene, target: Target) -> Target:
    """With an id of its own, and today's marks."""
    original, result = target
    if original is not None and scene.document.ids.get(original.get("id", "")) is not original:
        scene.document.name_anew(original, kind(original))
    if result and result.record is None and original is not None:
        from huedot.svg.dots.migration import migrate

        return Target(original, migrate(scene.document, scene.cascade, result))
    if result and result.element.get(MADE) is None:
        return Target(original, _set_apart(scene.document, result))
    return target


def _set_apart(document: Document, result: Result) -> Result:
    """Give duplicated dots a group of their own, with the settings of the result round them."""
    assert result.record
    group = result.element
    settings = group.xpath(f"string(ancestor::*[@{MADE}][1]/@{SETTINGS})")
    if group.attrib.pop(INK, None) is None:
        group = document.make("g")
        document.name_anew(group, "huedot-dots")
        result.element.addprevious(group)
        group.append(result.element)
    result.record.write(group)
    group.set(SETTINGS, settings)
    return replace(result, element=group)
