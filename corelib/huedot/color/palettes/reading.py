"""From what the user gives as a palette to its colours."""

import codecs
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from huedot import limits
from huedot.arrays import Bytes, octets
from huedot.bitmap import Bitmap, is_bitmap
from huedot.color.palettes.named_color import NamedColor
from huedot.color.palettes.photo_theme import photo_theme
from huedot.color.palettes.typed import is_address, split_typed
from huedot.color.spelling import Color, Rgb, as_rgb, parse_typed
from huedot.errors import HuedotError, notify
from huedot.files import read_file, user_path

# No colour ends in a suffix, or has a slash outside brackets.
_FILE_NAME = re.compile(r"\.[a-z]\w*\s*\Z|\A[^(){}\n]*[/\\]|\A~", re.IGNORECASE)
# What programs call a colour that nobody has named: R=0 G=128 B=128, #008080, Untitled.
_NO_NAME = re.compile(
    r"|([a-z]=-?[\d.]+\s*)+|#[0-9a-f]{3,8}|(?=.*\d)[0-9a-f]{6}|rgb\(.*\)|untitled", re.IGNORECASE
)
_PHOTO_PIXELS = 40_000


def as_palette(colors: Iterable[Color]) -> Bytes:
    """The distinct colours, in order."""
    distinct = list(dict.fromkeys(map(as_rgb, colors)))
    if not 0 < len(distinct) <= limits.PALETTE_COLORS:
        raise HuedotError(
            f"A palette needs 1 to {limits.PALETTE_COLORS} colours, and this one has "
            f"{len(distinct)}."
        )
    return octets(distinct)


def read_palette(palette: str | Path) -> Bytes:
    """The colours of a typed list, a palette file or a photo."""
    return as_palette(color.rgb for color in read_named_colors(palette))


def read_named_colors(palette: str | Path, photo_colors: int = 5) -> list[NamedColor]:
    """As `read_palette`, with the names that the palette gives them."""
    from huedot.color.palettes.formats import format_of

    text = str(palette)
    pasted = text.encode(errors="replace")
    path = user_path(palette)
    if isinstance(palette, str) and not os.path.isfile(path):  # noqa: PTH113 (pathlib's raises)
        if (format := format_of(pasted)).pasted:
            return _solid(format.read(pasted, "the palette"), "The palette")
        if is_address(text) or not _FILE_NAME.search(text):
            return _typed(text)
    data = read_file(path)
    if is_bitmap(data):
        theme = photo_theme(Bitmap(data, str(path)).pixels(_PHOTO_PIXELS), photo_colors)
        return _solid((NamedColor(as_rgb(color)) for color in theme), str(path))
    data = data.removeprefix(codecs.BOM_UTF8)
    return _solid(format_of(data).read(data, str(path)), str(path))


def names_by_color(colors: Sequence[NamedColor]) -> dict[Rgb, str]:
    """A name that only spells its colour becomes "", like a missing one."""
    names, uses = {color.rgb: "" for color in colors}, Counter[str]()
    for rgb, name, _ in colors:
        if not _NO_NAME.fullmatch(name):
            uses[name] += 1  # numbered here, so that a colour has one name in every colourway
            names[rgb] = name if uses[name] == 1 else f"{name} {uses[name]}"
    return names


def _typed(text: str) -> list[NamedColor]:
    spellings = split_typed(text)
    if len(spellings) == 1 and text[0].isalpha() and not parse_typed(spellings[0]):
        raise HuedotError(
            f"{text[:60]!r} is not a colour, and there is no such file; check the name."
        )
    return [NamedColor(rgb) for rgb in dict.fromkeys(map(as_rgb, spellings))]


def _solid(colors: Iterable[NamedColor], name: str) -> list[NamedColor]:
    """The distinct colours that can be seen, each with its first name."""
    distinct: dict[Rgb, NamedColor] = {}
    clear = faint = False
    for color in colors:
        clear |= color.alpha == 0
        faint |= 0 < color.alpha < 1
        if color.alpha > 0:
            distinct.setdefault(color.rgb, NamedColor(color.rgb, color.name))
        if len(distinct) > limits.PALETTE_COLORS:
            raise HuedotError(
                f"{name} is over the limit of {limits.PALETTE_COLORS:,} colours; use fewer."
            )
    if not distinct:
        raise HuedotError(f"{name} has no colours to use; list some like #fe4a49, one to a line.")
    if clear:
        notify(f"{name} has a transparent entry, which was left out.")
    if faint:
        notify(f"{name} has partly transparent colours, which were taken as solid.")
    return list(distinct.values())
