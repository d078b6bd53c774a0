"""What a document offers to stipple, and how each thing looks."""

from collections.abc import Sequence
from typing import NamedTuple

from huedot.errors import HuedotError
from huedot.svg.cascade import Cascade
from huedot.svg.document import Document, Element, kind
from huedot.svg.dots.result import find_results
from huedot.svg.dots.revealing import is_buried, revealed
from huedot.svg.dots.seeing import Viewer
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.targets import Target, choose_targets, stipple_layers
from huedot.svg.expansion import check_clones
from huedot.svg.scene import KEPT, Scene


class Stage(NamedTuple):
    sights: list[tuple[Target, Sight]]
    cascade: Cascade


def set_stage(document: Document, selection: Sequence[Element]) -> Stage:
    check_clones(document)
    found = find_results(document)
    buried = [result for result in found if is_buried(result)]
    results = [result for result in found if result not in buried]
    sources = {result.source for result in results if result.source is not None}
    sources |= stipple_layers(document).keys() - {result.source for result in buried}
    with revealed(sources, buried):
        scene = Scene(document, {document.root: KEPT})
        targets = [_prepared(scene, target) for target in choose_targets(scene, results, selection)]
        viewer = Viewer(scene, sources)
        sights = [(target, sight) for target in targets if (sight := viewer.see(target))]
    if not sights:
        raise HuedotError("What is to be stippled does not show; select something that does.")
    return Stage(sights, scene.cascade)


def _prepared(scene: Scene, target: Target) -> Target:
    """With an id of its own, and today's marks."""
    source, result = target
    if source is not None and scene.document.ids.get(source.get("id", "")) is not source:
        scene.document.name_anew(source, kind(source))
    if result and result.record is None and source is not None:
        from huedot.svg.dots.migration import migrate

        return Target(source, migrate(scene.document, scene.cascade, result))
    return target
