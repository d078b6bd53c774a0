"""One colouring of a whole collection."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

from huedot.app.recolor.collection import Collection
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.member import Member
from huedot.app.recolor.overlays import glazes_in_inks
from huedot.color.spelling import Rgb, as_rgb
from huedot.svg import Purpose, Swatch


@dataclass(frozen=True, eq=False)
class Colorway:
    collection: Collection
    whole: Coloring = field(repr=False)
    """Of the collection's groups. It has no picture of its own."""
    scores: Mapping[Member, float] = field(repr=False)

    @property
    def title(self) -> str:
        return self.whole.title

    @property
    def score(self) -> float:
        """The mean over the files."""
        return self.whole.score

    @property
    def colors(self) -> dict[str, str]:
        """Each group's name, and its new colour."""
        return self.whole.colors

    @cached_property
    def names(self) -> list[str]:
        """A name for each group's new colour."""
        return self.whole.names

    @cached_property
    def paints(self) -> Mapping[Swatch, Rgb]:
        """Worked out once for all the files, as a shade depends on the others of its group."""
        return self.whole._paints()

    @cached_property
    def colorings(self) -> list[Coloring]:
        """One for each file, in the order given."""
        whole = self.whole
        fixes = {number: (shade, wanted) for number, shade, wanted in whole.exact}
        share = _Share(
            **{each.name: getattr(whole, each.name) for each in fields(whole)}, colorway=self
        )
        names = dict(zip(map(as_rgb, whole.palette), self.names, strict=True))
        return [
            replace(
                share,
                artwork=member,
                palette=whole.palette[member.numbers],
                score=self.scores[member],
                exact=tuple((number, *fix) for number, fix in member.among_own(fixes).items()),
                given_names=names,
            )
            for member in self.collection.members
        ]


@dataclass(frozen=True, eq=False)
class _Share(Coloring):
    """One file in a colourway."""

    artwork: Member
    colorway: Colorway = field(kw_only=True, repr=False)

    def markup(self, purpose: Purpose) -> bytes:
        markup = super().markup(purpose)
        if purpose is not Purpose.EDITING:
            return markup
        return self.artwork.origin.relinked(markup, self.colorway.collection.origin.path)

    def _paints(self) -> dict[Swatch, Rgb]:
        glazes = glazes_in_inks(self.artwork, self.colorway.whole.palette) if self.flat else {}
        return {**self.colorway.paints, **glazes}
