"""The warm process behind the gallery window: one line of JSON in, one line out."""

import base64
import json
import sys
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.wishes import Wishes
from huedot.app.terminal import one_line
from huedot.arrays import Bytes, floats, octets
from huedot.color.palettes import format_gpl
from huedot.color.spelling import as_rgb, to_hex
from huedot.errors import HuedotError, collected_notes
from huedot.files import user_path, write_files
from huedot.inputs import Inputs
from huedot.recolor.style import KIND, PatternStyle
from huedot.recolor.suggestions import PAGE
from huedot.styles import store
from huedot.svg import COVERAGE_PIXELS, Document, Purpose, extent, linked_files

Reply = dict[str, Any]
Locks = Sequence[str | None]
LIKENESS = 0.22  # the nearness of "More like this"
_style = cache(PatternStyle.load)


class Session:
    def __init__(self, document: Document, grouping: Grouping, inputs: Iterable[Path] = ()) -> None:
        with Inputs(inputs).recording() as self._inputs, collected_notes() as self._opening_notes:
            self.document, self.artwork = document, Artwork(document, grouping)
        self._automatic = self.artwork.structure
        self._artworks = {self._automatic: self.artwork}
        self._told: set[str] = set()
        self._from_palettes: set[tuple[str, ...]] = set()

    @property
    def present(self) -> Bytes:
        return self.artwork.present[: len(self.artwork.groups)]

    def answer(self, line: str | bytes) -> str:
        """A reply that succeeds carries any notes that no earlier one has.

        Each request names the structure whose groups its colours are for.
        """
        request = json.loads(line)
        try:
            with self._inputs.recording(), collected_notes() as notes:
                self._regroup(request.pop("structure", "") or self._automatic)
                reply = getattr(self, request.pop("do"))(**request)
        except HuedotError as error:
            return json.dumps({"error": one_line(error)})
        if fresh := [n for n in dict.fromkeys(self._opening_notes + notes) if n not in self._told]:
            self._told.update(fresh)
            reply["notes"] = list(map(one_line, fresh))
        return json.dumps(reply)

    def describe(self) -> Reply:
        styles = sorted(store.styles_of_kind(KIND), key=lambda name: name != "default")
        return {
            "colors": list(map(to_hex, self.present)),
            "styles": styles,
            "structure": self.artwork.structure,
            "skin": self.artwork.skin,
        }

    def suggest(
        self,
        style: str,
        palette: str | None,
        variety: float,
        locks: Locks,
        like: list[str] | None,
        seed: int,
    ) -> Reply:
        fixed = {
            group.name: color
            for group, color in zip(self.artwork.groups, locks, strict=False)
            if color
        }
        wishes = Wishes(
            style=_style(style),
            palette=palette,
            variety=variety,
            lock=fixed,
            near=LIKENESS if like else 0,
            seed=seed,
        )
        artwork = copy(self.artwork)
        artwork.skin = [number for number in artwork.skin if locks[number]]  # the rest were freed
        found = suggest_for(artwork, PAGE, wishes, self._coloring(like).palette if like else None)
        colorings = [tuple(coloring.colors.values()) for coloring in found]
        if palette:
            self._from_palettes.update(colorings)
        return {"cards": [self.card(list(colors)) for colors in colorings]}

    def card(self, colors: list[str]) -> Reply:
        """A thumbnail without rendering: each group moves its pixels by its weight there."""
        change = floats(self._coloring(colors).palette) - self.present
        weights = self.artwork.weights
        drawn = _thumbnail(self.artwork)
        moved = weights.reshape(-1, weights.shape[2])[:, : len(change)] @ change
        picture = octets((moved.reshape(drawn.shape) + drawn).clip(0, 255))
        return {"colors": colors, "picture": _encoded(picture)}

    def preview(self, colors: list[str], size: tuple[int, int], locks: Locks = ()) -> Reply:
        frame = self.artwork.frame
        scale = min(size[0] / frame.width, size[1] / frame.height)
        pixels = max(int(frame.width * frame.height * scale**2), 64)
        return {"picture": _encoded(self._coloring(colors, locks).picture(pixels))}

    def apply(self, colors: list[str], locks: Locks = ()) -> Reply:
        return {"document": self._coloring(colors, locks).to_bytes().decode()}

    def lay_out(self, colorings: list[list[str]], locks: Locks = ()) -> Reply:
        from huedot.svg import lay_beside

        artwork = self.artwork
        chosen = Colorings(self._coloring(colors, locks) for colors in colorings)
        entries = chosen.entries(Purpose.EDITING)
        taken = extent(artwork.subject.markup(lambda s: s.rgb, Purpose.PREVIEW), artwork.frame)
        taken = taken.union(artwork.subject.page)
        lay_beside(self.document, entries, artwork.frame, taken, artwork.subject.paper)
        return {"document": self.document.to_bytes().decode()}

    def save_palette(self, colors: list[str], path: str) -> Reply:
        target = user_path(path)
        Inputs([*self._inputs, *linked_files(self.document)]).spare(target)
        write_files([(target, format_gpl(target.stem, map(as_rgb, colors)).encode())])
        return {}

    def _regroup(self, structure: str) -> None:
        if structure not in self._artworks:
            grouping = replace(self.artwork.grouping, structure=structure)
            self._artworks[structure] = Artwork(self.document, grouping)
        self.artwork = self._artworks[structure]

    def _coloring(self, colors: list[str], locks: Locks = ()) -> Coloring:
        palette = [as_rgb(color) for color in colors]
        exact = tuple(
            (number, self.artwork.groups[number].color, palette[number])
            for number, lock in enumerate(locks)
            if lock == colors[number]
        )
        from_palette = tuple(colors) in self._from_palettes
        return Coloring(self.artwork, octets(palette), exact=exact, from_palette=from_palette)


@lru_cache(maxsize=2)  # one for each structure
def _thumbnail(artwork: Artwork) -> Bytes:
    return Coloring(artwork, artwork.present[: len(artwork.groups)]).picture(COVERAGE_PIXELS)


def _encoded(rgb: Bytes) -> Reply:
    return {
        "width": rgb.shape[1],
        "height": rgb.shape[0],
        "rgb": base64.b64encode(np.ascontiguousarray(rgb).data).decode(),
    }


def serve(document: Document, grouping: Grouping, inputs: Iterable[Path]) -> None:
    session = Session(document, grouping, inputs)
    for line in sys.stdin.buffer:
        print(session.answer(line), flush=True)
