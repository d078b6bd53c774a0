"""What a document offers to stipple, and how each thing looks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from huedot.errors import HuedotError
from huedot.svg.css.appearance import keep_appearance
from huedot.svg.css.cascade import Cascade
from huedot.svg.document import Document, Element, kind
from huedot.svg.dots.dot_picture import DotPicture
from huedot.svg.dots.dot_writer import DotWriter
from huedot.svg.dots.marks import INK, MADE, SETTINGS
from huedot.svg.dots.result import Result, find_results
from huedot.svg.dots.revealing import is_buried, revealed
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.targets import Target, choose_targets, stipple_layers
from huedot.svg.dots.viewer import Viewer
from huedot.svg.scene.expansion import check_clones
from huedot.svg.scene.scene import KEPT, Scene


class Stage:
    def __init__(self, document: Document, select: Sequence[str]) -> None:
        self._document = document
        self.sights, self._cascade = _look(document, document.select(select))

    def stippled(self, pictures: Iterable[tuple[Target, Sight, DotPicture]]) -> bytes:
        """The document, with these dots in their targets' places."""
        writer = DotWriter(self._document)
        for target, sight, picture in pictures:
            writer.replace(target, sight, picture, self._cascade)
        keep_appearance(self._document, self._cascade)
        return writer.to_bytes()


def _look(
    document: Document, selection: Sequence[Element]
) -> tuple[list[tuple[Target, Sight]], Cascade]:
    check_clones(document)
    found = find_results(document)
    buried = [result for result in found if is_buried(result)]
    results = [result for result in found if result not in buried]
    originals = {result.original for result in results if result.original is not None}
    originals |= stipple_layers(document).keys() - {result.original for result in buried}
    with revealed(originals, buried):
        scene = Scene(document, {document.root: KEPT})
        targets = [_prepared(scene, target) for target in choose_targets(scene, results, selection)]
        viewer = Viewer(scene, originals)
        sights = [(target, sight) for target in targets if (sight := viewer.see(target))]
    if not sights:
        raise HuedotError("What is to be stippled does not show; select something that does.")
    return sights, scene.cascade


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
