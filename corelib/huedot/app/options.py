"""Each job's options, defined once for the command line, the dialogs and Python."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from huedot.app.numbers import decimal, whole
from huedot.color.spelling import Color
from huedot.errors import HuedotError
from huedot.pointillism.technique import DEFAULT_DOTS, Technique

if TYPE_CHECKING:
    from huedot.pointillism.style import PainterStyle
    from huedot.recolor.style import PatternStyle


class Spec(NamedTuple):
    metavar: str
    """Empty for a switch."""
    help: str
    parse: Callable[[str], Any] = str
    choices: tuple[str, ...] | None = None


def option(default: Any, *spec: Any, choices: tuple[str, ...] | None = None) -> Any:
    """A tuple as the default makes the option repeatable."""
    return field(default=default, metadata={"spec": Spec(*spec)._replace(choices=choices)})


def count_or_text(text: str) -> int | str:
    return int(text) if text.strip().isdecimal() and len(text.strip()) < 3 else text


@dataclass(frozen=True, kw_only=True)
class Options:
    given: frozenset[str] = field(default=frozenset(), compare=False)
    """The names of those that the user chose, if they came from `among`."""

    @classmethod
    def specs(cls) -> dict[str, tuple[Any, Spec]]:
        return {f.name: (f.default, f.metadata["spec"]) for f in fields(cls) if f.metadata}

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """From those of the values that it has a field for."""
        chosen = {name: values[name] for name in cls.specs() if name in values}
        return cls(**chosen, given=frozenset(chosen))

    def __post_init__(self) -> None:
        for name, (default, spec) in self.specs().items():
            value = getattr(self, name)
            if spec.choices and value not in spec.choices:
                raise HuedotError(f"{name} must be {' or '.join(spec.choices)}, not {value!r}.")
            if default == () and isinstance(value, str):
                object.__setattr__(self, name, (value,))
            elif isinstance(value, str):
                object.__setattr__(self, name, spec.parse(value))


@dataclass(frozen=True, kw_only=True)
class Scope(Options):
    select: Sequence[str] = option((), "ID", "work on this object alone")


@dataclass(frozen=True, kw_only=True)
class Grouping(Scope):
    """Which parts of the artwork share a colour."""

    groups: int | None = option(
        None, "N", "merge shades into at most this many groups, 1 to 32", whole
    )
    by: str = option(
        "color",
        "WHAT",
        "make a group of each color, group, layer or object",
        choices=("color", "group", "layer", "object"),
    )
    tie: Sequence[str] = option((), "A,B", "give these colours' groups one colour")
    split: Sequence[str] = option((), "ID", "make these objects a group of their own")
    join: Sequence[str] = option((), "ID", "tie all the groups that these objects use")
    keep: Sequence[str] = option((), "ID", "lock the groups that this object uses")
    keep_black_white: bool = option(False, "", "leave black and white as they are")


@dataclass(frozen=True, kw_only=True)
class Wishes(Options):
    """What the suggestions should be like."""

    style: "str | Path | PatternStyle" = option("default", "STYLE", "a style's name or file")
    lock: Sequence[str] | Mapping[str, Color] = option(
        (), "OLD[=NEW]", "keep a group's colour, or fix it to NEW"
    )
    palette: str | Path | Iterable[Color] | None = option(
        None, "P", "use only these: comma-separated colours, a palette file, a photo, or 'own'"
    )
    near: float = option(0.0, "AMOUNT", "0..1: stay near the present colours", decimal)
    match: str | Path | None = option(None, "IMAGE", "suit a page or scene")
    variety: float = option(0.5, "AMOUNT", "0..1: from the best scores to the most unlike", decimal)
    color_vision: bool = option(False, "", "keep neighbours distinct for colour-blind viewers")
    seed: int = option(0, "N", "another number gives other suggestions", whole)


@dataclass(frozen=True, kw_only=True)
class StippleOptions(Scope):
    dots: int = option(DEFAULT_DOTS, "N", "how many dots, in all", whole)
    dot_size: str | float | None = option(
        None, "SIZE", "a dot's width, such as 0.8mm or 4px, in place of --dots"
    )
    aspect: float | None = option(
        None, "RATIO", "1..6: a dot's length over its width, in place of the painter's", decimal
    )
    style: "str | Path | PainterStyle" = option("seurat", "STYLE", "a style's name or file")
    fidelity: float = option(
        Technique.fidelity, "AMOUNT", "0..1: from the painter's tones to the photo's", decimal
    )
    division: float = option(
        Technique.division, "AMOUNT", "0..1: how strongly colour is divided", decimal
    )
    halo: float = option(Technique.halo, "AMOUNT", "0..1: added contrast along contours", decimal)
    detail: float = option(
        Technique.detail, "AMOUNT", "0..1: finer regions, and smaller dots on edges", decimal
    )
    ground: str = option("auto", "auto|none|COLOUR", "what lies under the dots")
    inks: int | str | Path | Iterable[Color] | None = option(
        None,
        "N|P",
        "use N inks, or these: comma-separated colours or a palette file",
        count_or_text,
    )
    no_overlap: bool = option(False, "", "keep every dot apart from the others")
    shapes: str = option(
        "auto",
        "auto|ellipses|paths",
        "editable ellipses, or paths, which are lighter",
        choices=("auto", "ellipses", "paths"),
    )
    seed: int = option(0, "N", "another number scatters the dots anew", whole)
    again: bool = option(False, "", "rerun earlier dots with their own settings, but for any given")
