"""Replacing exactly the colours that the user names."""

from collections.abc import Collection, Iterable, Mapping

from huedot.app.loading import Content
from huedot.app.recolor.constraints import read_pairs
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.subject import subject_of
from huedot.color.spelling import Color, Rgb, as_rgb, to_hex
from huedot.errors import HuedotError
from huedot.svg import KEPT


def replacements(pairs: Iterable[str] | Mapping[str, Color]) -> dict[Rgb, Rgb]:
    changes: dict[Rgb, Rgb] = {}
    for old, new in read_pairs(pairs):
        if new is None:
            raise HuedotError(f"No new colour is given for {old}; write OLD=NEW.")
        if changes.setdefault(as_rgb(old), new) != new:
            raise HuedotError(f"{old} is set to two colours, which conflict; drop one.")
    return changes


class Replacement:
    """Exactly these colours replaced, all at once. `changes` keeps those that are painted."""

    def __init__(self, content: Content, grouping: Grouping, changes: Mapping[Rgb, Rgb]) -> None:
        self._subject = subject_of(content, grouping, changes.__contains__, changes.keys())
        painted = {swatch.rgb for swatch in self._subject.swatches}
        self.changes = {old: new for old, new in changes.items() if old in painted}

    def to_bytes(self, suffix: str) -> bytes:
        return self._subject.file(
            lambda s: s.rgb if s.part == KEPT else self.changes.get(s.rgb, s.rgb), suffix
        )


def refuse_unpainted(colors: Collection[Rgb], where: str) -> None:
    if colors:
        raise HuedotError(f"{to_hex(min(colors))} is not painted in {where}; see `huedot groups`.")


def with_replaced(
    content: Content, grouping: Grouping, changes: Mapping[Rgb, Rgb], suffix: str
) -> bytes:
    """The file with these colours replaced, all of which it must have."""
    replacement = Replacement(content, grouping, changes)
    refuse_unpainted(changes.keys() - replacement.changes.keys(), content.name)
    return replacement.to_bytes(suffix)
