"""The warm process behind the gallery window: one line of JSON in, one line out."""

import base64
import json
import sys
from collections.abc import Iterable
from functools import cache, cached_property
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
LIKENESS = 0.22  # the nearness of "More like this"
_style = cache(PatternStyle.load)


class Session:
    def __init__(self, document: Document, grouping: Grouping, inputs: Iterable[Path] = ()) -> None:
        with Inputs(inputs).recording() as self._inputs, collected_notes() as self._opening_notes:
            self.document, self.artwork = document, Artwork(document, grouping)
        self.present = self.artwork.present[: len(self.artwork.groups)]
        self._told: set[str] = set()

    def answer(self, line: str | bytes) -> str:
        """A reply that succeeds carries any notes that no earlier one has."""
        request = json.loads(line)
        try:
            with self._inputs.recording(), collected_notes() as notes:
                reply = getattr(self, request.pop("do"))(**request)
        except HuedotError as error:
            return json.dumps({"error": one_line(error)})
        if fresh := [n for n in dict.fromkeys(self._opening_notes + notes) if n not in self._told]:
            self._told.update(fresh)
            reply["notes"] = list(map(one_line, fresh))
        return json.dumps(reply)

    def describe(self) -> Reply:
        styles = sorted(store.styles_of_kind(KIND), key=lambda name: name != "default")
        return {"colors": list(map(to_hex, self.present)), "styles": styles}

    def suggest(
        self,
        style: str,
        palette: str | None,
        variety: float,
        locks: list[str | None],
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
        found = suggest_for(
            self.artwork, PAGE, wishes, self._coloring(like).palette if like else None
        )
        return {"cards": [self.card(list(coloring.colors.values())) for coloring in found]}

    def card(self, colors: list[str]) -> Reply:
        """A thumbnail without rendering: each group moves its pixels by its weight there."""
        change = floats(self._coloring(colors).palette) - self.present
        weights = self.artwork.weights
        moved = (weights.reshape(-1, weights.shape[2])[:, : len(change)] @ change).reshape(
            self._thumbnail.shape
        )
        return {
            "colors": colors,
            "picture": _encoded(octets((moved + self._thumbnail).clip(0, 255))),
        }

    def preview(self, colors: list[str], size: tuple[int, int]) -> Reply:
        frame = self.artwork.frame
        scale = min(size[0] / frame.width, size[1] / frame.height)
        pixels = max(int(frame.width * frame.height * scale**2), 64)
        return {"picture": _encoded(self._coloring(colors).picture(pixels))}

    def apply(self, colors: list[str]) -> Reply:
        return {"document": self._coloring(colors).to_bytes().decode()}

    def lay_out(self, colorings: list[list[str]]) -> Reply:
        from huedot.svg import lay_beside

        artwork = self.artwork
        entries = Colorings(map(self._coloring, colorings)).entries(Purpose.EDITING)
        taken = extent(artwork.subject.markup(lambda s: s.rgb, Purpose.PREVIEW), artwork.frame)
        taken = taken.union(artwork.subject.page)
        lay_beside(self.document, entries, artwork.frame, taken, artwork.subject.paper)
        return {"document": self.document.to_bytes().decode()}

    def save_palette(self, colors: list[str], path: str) -> Reply:
        target = user_path(path)
        Inputs([*self._inputs, *linked_files(self.document)]).spare(target)
        write_files([(target, format_gpl(target.stem, map(as_rgb, colors)).encode())])
        return {}

    def _coloring(self, colors: list[str]) -> Coloring:
        return Coloring(self.artwork, octets([as_rgb(color) for color in colors]))

    @cached_property
    def _thumbnail(self) -> Bytes:
        return Coloring(self.artwork, self.present).picture(COVERAGE_PIXELS)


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
