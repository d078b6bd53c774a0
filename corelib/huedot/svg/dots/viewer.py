"""Looking at a target. A plain image gives its own pixels; anything else is rendered."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

import numpy as np
from lxml import etree

from huedot.arrays import Bytes, Floats
from huedot.bitmap import Bitmap, fitted
from huedot.errors import HuedotError
from huedot.files import read_file
from huedot.svg.document import Document, Element, kind
from huedot.svg.dots.bounds import SIDE, box_round, find_bounds
from huedot.svg.dots.excerpts import Excerpts
from huedot.svg.dots.marks import Record
from huedot.svg.dots.placement import place_image
from huedot.svg.dots.result import Result
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.targets import EFFECTS, Target, has_effect
from huedot.svg.geometry import affine, format_matrix, page_box, user_space
from huedot.svg.links import is_drawing, read_bitmap
from huedot.svg.rendering.renderer import framed, render
from huedot.svg.rendering.unrendered import left_out
from huedot.svg.scene.scene import Scene

LONGEST_SIDE = 16_000  # pixels; the renderer gives up on much longer ones
_CSS_TRANSFORMS = ("transform", "transform-origin")


class Viewer:
    def __init__(self, scene: Scene, hidden: Collection[Element]) -> None:
        self.document, self.cascade = scene.document, scene.cascade
        self._excerpts = Excerpts(scene, hidden)

    def see(self, target: Target) -> Sight | None:
        """Where its earlier dots now are, if it has any. None if nothing of it shows."""
        original, result = target
        if original is None:
            assert result
            return _photo_beside(self.document, result)
        in_place = user_space(next(original.iterancestors()))[0]
        to_page = result.to_page() if result else in_place
        shown = to_page @ np.linalg.pinv(in_place) @ user_space(original)[0]
        if not all(1e-24 < abs(np.linalg.det(matrix)) < 1e24 for matrix in (in_place, shown)):
            return None
        if self._is_plain_image(original):
            sight = self._stored(original, shown, to_page)
        else:
            sight = self._rendered(original, shown, to_page, in_place)
        return _anchored(sight, result.record) if sight and result and result.record else sight

    def _is_plain_image(self, original: Element) -> bool:
        if kind(original) != "image" or is_drawing(original):
            return False
        groups = [self.cascade.of(group) for group in original.iterancestors()]
        return not (
            has_effect(self.cascade.of(original), *EFFECTS, *_CSS_TRANSFORMS)
            or any(has_effect(group, "clip-path", "mask") for group in groups)
            or len(list(original.iterancestors("{*}svg"))) > 1
        )

    def _stored(self, image: Element, shown: Floats, to_page: Floats) -> Sight | None:
        bitmap = read_bitmap(self.document, image)
        placement = place_image(image, self.cascade.of(image), bitmap.size)
        if placement is None:
            return None
        box = placement.visible
        if not 1e-12 < abs(np.linalg.det(shown)) * box.width * box.height < 1e24:
            return None
        unit = np.linalg.inv(to_page) @ shown @ affine(box.width, 0, 0, box.height, box.x, box.y)
        return Sight.of_bitmap(bitmap, unit, to_page, placement.crop)

    def _rendered(
        self, original: Element, shown: Floats, to_page: Floats, in_place: Floats
    ) -> Sight | None:
        # Turned with the object, so that a cropped photo fills its frame.
        cos, sin = shown[:2, 0] / np.linalg.norm(shown[:2, 0])
        view: Floats = affine(cos, -sin, sin, cos) @ to_page @ np.linalg.inv(in_place)
        # Neither moving the dots nor rounding their matrix may change what is seen.
        view = affine(*view[:2, :2].T.ravel().round(7))
        masked = any(has_effect(self.cascade.of(g), "mask") for g in original.iterancestors())
        whole = self._markup(original, view, masked=False)
        seen = self._markup(original, view, masked=True) if masked else whole
        page = box_round(page_box(self.document.root), view)
        box = find_bounds(lambda frame: render(framed(seen, frame, (SIDE, SIDE)))[..., 3], page)
        if box is None:
            return None

        def pixels(enough: float, faded: bool = False) -> Bytes:
            width, height = fitted(box.width, box.height, enough)
            size = min(width, LONGEST_SIDE), min(height, LONGEST_SIDE)
            rgba = render(framed(seen if faded else whole, box, size))
            if masked and not faded:
                # A group's mask will fade the dots too, so here it only says where they can show.
                rgba = rgba * (render(framed(seen, box, size))[..., 3:] > 0)
            return rgba[..., :3] if rgba[..., 3].min() > 250 else rgba

        frame = np.linalg.inv(view @ in_place) @ affine(e=box.x, f=box.y)
        faded = partial(pixels, faded=True) if masked else None
        return Sight((box.width, box.height), frame, to_page, pixels, faded=faded)

    def _markup(self, original: Element, view: Floats, masked: bool) -> bytes:
        excerpt = self._excerpts.of(original, masked)
        if missing := left_out(excerpt):
            raise HuedotError(f"Stipple cannot see {missing[0]}.")
        start = f'<g transform="{format_matrix(view)}">'.encode()
        return start + etree.tostring(excerpt, encoding="UTF-8") + b"</g>"


def _unit(frame: Floats, size: tuple[float, float]) -> Floats:
    return frame @ affine(a=size[0], d=size[1])


def _anchored(sight: Sight, record: Record) -> Sight:
    """If the hidden object has only been moved, the dots stay where they are."""
    old, new = _unit(affine(*record.frame), record.size), _unit(sight.frame, sight.size)
    if abs(old - new)[:2, :2].max() > 0.02 * abs(old[:2, :2]).max():
        return sight
    shift = (old - new) @ [0.5, 0.5, 1]
    return replace(sight, frame=affine(e=shift[0], f=shift[1]) @ sight.frame)


def _photo_beside(document: Document, result: Result) -> Sight:
    record, path = result.record, result.photo_in(document.folders)
    if not record or not record.photo:
        raise HuedotError(
            "The object that these dots were made from is not in this document; "
            "stipple it again where it is."
        )
    if path is None:
        raise HuedotError(
            f"These dots were made from {record.photo}; put that file beside this one."
        )
    bitmap = Bitmap(read_file(path), str(path))
    if abs(bitmap.size[0] / bitmap.size[1] * record.size[1] / record.size[0] - 1) > 0.02:
        raise HuedotError(f"{path} no longer has the shape of its dots; stipple that file itself.")
    return Sight.of_bitmap(bitmap, _unit(affine(*record.frame), record.size), result.to_page())
