"""The options that decide the suggestions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from huedot import limits
from huedot.color.spelling import Color
from huedot.options import kinds
from huedot.options.option import Option
from huedot.options.options import Options
from huedot.styles.store import DEFAULT

if TYPE_CHECKING:
    from huedot.recolor.style import PatternStyle

HOW_MANY = kinds.count("how many suggestions", limits.SUGGESTIONS)._replace(default=1)


def _pairs(help: str) -> Option:
    """Texts, or from Python a mapping of old colours to new."""
    texts = kinds.texts(help, "OLD[=NEW]")

    def accepts(value: Any) -> bool:
        if isinstance(value, Mapping) and not all(map(kinds.is_color, value.values())):
            return False
        return texts.accepts(value)

    def convert(value: Any) -> Any:
        return value if isinstance(value, Mapping) else texts.convert(value)

    expected = "strings, or a mapping of strings to colours"
    return texts._replace(expected=expected, accepts=accepts, convert=convert)


@dataclass(frozen=True, kw_only=True)
class Wishes(Options):
    """What the suggestions should be like."""

    style: Annotated[
        str | Path | PatternStyle,
        kinds.style_or_file(
            "whose taste to follow; colourlovers is non-commercial", "PatternStyle"
        ),
    ] = DEFAULT
    theme: Annotated[
        str, kinds.text("colours that words call to mind: 'autumn', 'pastel ocean'", "WORDS")
    ] = ""
    lock: Annotated[
        Sequence[str] | Mapping[str, Color], _pairs("keep a group's colour, or fix it to NEW")
    ] = ()
    palette: Annotated[
        str | Path | Iterable[Color] | None,
        kinds.colors(
            "use only these: comma-separated colours, a palette file, a photo, or 'own'", "P"
        ),
    ] = None
    flat: Annotated[bool, kinds.switch("no shades: every paint is exactly its group's colour")] = (
        False
    )
    near: Annotated[float, kinds.amount("stay near the present colours")] = 0.0
    match: Annotated[str | Path | None, kinds.file("suit a page or scene", "IMAGE")] = None
    variety: Annotated[float, kinds.amount("from the best scores to the most unlike")] = 0.5
    color_vision: Annotated[
        bool, kinds.switch("keep neighbours distinct for colour-blind viewers")
    ] = False
    seed: Annotated[int | None, kinds.random_seed("another number gives other suggestions")] = 0

    @property
    def inks_only(self) -> bool:
        """Flat colours from a palette are a printer's inks. Skin and text must take them too."""
        return self.flat and self.palette is not None
