"""The dots of an earlier run, as they are after whatever the user has done to them."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from lxml import etree

from huedot.arrays import Floats
from huedot.svg.document import Document, Element
from huedot.svg.dots.marks import BATCH, DOT, KEY, MADE, ORIGINAL, PART, SETTINGS, Record
from huedot.svg.geometry import affine, user_space


@dataclass(frozen=True, eq=False)
class Result:
    element: Element
    record: Record | None
    """None in a document of 0.1.0, until it is migrated."""
    original: Element | None
    """None if it was made from a bitmap file, or if its object has been deleted."""
    others: tuple[Element, ...] = ()
    """With several pens, `element` is one's part, and these are the others'."""

    @property
    def parts(self) -> tuple[Element, ...]:
        return self.element, *self.others

    @property
    def is_plot(self) -> bool:
        return PART in self.element.attrib

    @property
    def is_duplicate(self) -> bool:
        names = ("", *(part.get("id") for part in self.parts))
        return bool(self.record and self.record.first_id not in names)

    def lies_in(self, scope: Element) -> bool:
        """A plot has left its object's side for the pens' layers, but still counts as there."""
        places = list(self.parts)
        if self.is_plot and self.original is not None and not self.is_duplicate:
            places.append(self.original)
        return any(scope is place or scope in place.iterancestors() for place in places)

    @property
    def settings(self) -> dict[str, str]:
        try:
            return {k: str(v) for k, v in json.loads(self.element.get(SETTINGS, "")).items()}
        except ValueError, AttributeError, RecursionError:
            return {}

    def photo_in(self, folders: Iterable[Path]) -> Path | None:
        """The bitmap file that it was made from."""
        name = Path(self.record.photo).name if self.record else ""
        paths = (folder / name for folder in folders)
        return next((path for path in paths if path.is_file()), None)

    @cached_property
    def batches(self) -> dict[Element, list[Element]]:
        """Huedot's own dots. Of like-marked batches, that is the one with its id, or the first."""
        assert self.record
        batches: dict[str, Element] = {}
        for element in own_descendants(*self.parts):
            run, _, name = element.get(BATCH, "").partition(" ")
            if run == self.record.run and (name not in batches or name == element.get("id")):
                batches[name] = element
        return {batch: _first_dots(batch) for batch in batches.values()}

    @cached_property
    def _batches_to_page(self) -> dict[Element, bytes]:
        """As bytes, which can be counted."""
        return {batch: user_space(batch)[0].tobytes() for batch in self.batches}

    def to_page(self, within: Element | None = None) -> Floats:
        """From the units of the object's parent to the page, by where most dots are now.

        `within` is an ink's layer, which may have been moved apart from the rest.
        """
        assert self.record
        votes: Counter[bytes] = Counter()
        for batch, dots in self.batches.items():
            if within is None or within in batch.iterancestors():
                votes[self._batches_to_page[batch]] += len(dots)
        if not votes:
            return user_space(self.element)[0]
        placed = np.frombuffer(votes.most_common(1)[0][0]).reshape(3, 3)
        return placed @ np.linalg.inv(affine(*self.record.frame))


def own_descendants(*tops: Element) -> Iterator[Element]:
    """In document order, leaving out other results and the insides of batches."""
    for child in (child for top in tops for child in top.iterchildren(etree.Element)):
        if child.get(MADE) is None:
            yield child
            if child.get(BATCH) is None:
                yield from own_descendants(child)


def _first_dots(batch: Element) -> list[Element]:
    dots: dict[str, Element] = {}
    for element in batch.iterdescendants(etree.Element):
        if (serial := element.get(DOT)) is not None:
            dots.setdefault(serial, element)
    return list(dots.values())


def find_results(document: Document) -> list[Result]:
    """In document order."""
    results = []
    keyed = document.root.xpath(f"//*[@{KEY}]")
    for element in document.root.xpath(f"//*[@{MADE}]"):
        if record := Record.on(element):
            originals = [original for original in keyed if original.get(KEY) == record.key]
            results.append(Result(element, record, _nearest(originals, element)))
        elif not element.get(MADE):
            results.append(Result(element, None, _original_of_layer(document, element)))
    return _with_parts_joined(results)


def _with_parts_joined(found: list[Result]) -> list[Result]:
    """The first duplicates of a plot's parts make one more plot, the second another, and so on."""
    joined: dict[object, Result] = {}
    copies: Counter[tuple[str, str]] = Counter()
    for result in found:
        key: object = result
        if result.record and (name := result.element.get(PART)):
            run, copy = result.record.run, 0
            if name != result.element.get("id"):
                copies[run, name] += 1
                copy = copies[run, name]
            key = run, copy
        first = joined.get(key)
        joined[key] = replace(first, others=(*first.others, result.element)) if first else result
    return list(joined.values())


def _nearest(originals: list[Element], result: Element) -> Element | None:
    """Duplicating an object repeats its key. Each layer lies just above its own object."""
    for above in (result, *result.iterancestors()):
        if above.get(ORIGINAL) is not None and above.getprevious() in originals:
            return above.getprevious()
        for original in originals:
            if original.get("id") == above.get(ORIGINAL, ""):
                return original
    return originals[0] if originals else None


def _original_of_layer(document: Document, made: Element) -> Element | None:
    """0.1.0 named the image on the layer alone, which the dots may since have left."""
    layers = made.xpath(f"ancestor::*[@{ORIGINAL}][1]") or made.xpath(
        f"//*[@{ORIGINAL}][not(descendant-or-self::*[@{MADE}])]"
    )
    return document.ids.get(layers[0].get(ORIGINAL)) if len(layers) == 1 else None
