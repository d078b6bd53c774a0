"""Palettes with a colour to a line: GIMP's .gpl, and lists with or without names."""

import re
from collections.abc import Iterator
from itertools import islice

from huedot.color.palettes.named_color import NamedColor
from huedot.color.palettes.typed import WORD, is_address, split_typed
from huedot.color.spelling import LEVELS, parse_css, parse_typed
from huedot.errors import HuedotError, notify

_GPL_HEADER = re.compile(r"gimp\s+palette|(name|columns|channels)\s*:", re.IGNORECASE)
_GPL_RGBA = re.compile(r"[\r\n][ \t]*channels\s*:\s*rgba", re.IGNORECASE)
_ALPHA = re.compile(r"[\s,;]+([0-9]{1,3})\b")
_JASC_HEADER = re.compile(r"JASC-PAL\s+0100\s+\d+")
_LEVELS_IN_LINE = re.compile(rf"(?<![\w.]){LEVELS.pattern}(?![\d.%])", re.ASCII)
# A word that is meant as a colour and not as a name: hex, or a function.
_FIGURES = re.compile(
    r"#|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\(|(?=.*\d)([0-9a-f]{6}|[0-9a-f]{8})$", re.IGNORECASE
)
_NEARLY_HEX = re.compile(
    r"# ?([0-9a-f]{6}|(?<=#)[0-9a-f]{3,}|(?<=#)(?=\w*\d)\w{3,9})\b", re.IGNORECASE
)
_MISTYPED = re.compile(r"#\w|\w\(|\d[\s,;]+\d+[\s,;.]+\d|^(?=\w*\d)\w{5,8}$")
_REMARK = re.compile(r"\s(//|#\s).*")
_NAME_EDGES = " \t,;:=|-\u2013\u2014\"'()[]{}*/"


def parse_gpl(text: str, name: str) -> Iterator[NamedColor]:
    """Here # always starts a comment."""
    has_alpha = bool(_GPL_RGBA.search(text))
    for number, line in _lines(text):
        if line.startswith("#") or _GPL_HEADER.match(line):
            continue
        color = _levels_row(line, has_alpha)
        if color is None:
            raise _bad_line(number, line, name, "write red, green and blue from 0 to 255")
        yield color


def parse_jasc(text: str, name: str) -> Iterator[NamedColor]:
    """Paint Shop Pro's .pal: rows of levels under a header."""
    return parse_gpl(_JASC_HEADER.sub(lambda header: "\n" * header[0].count("\n"), text), name)


def parse_paint_net(text: str, name: str) -> Iterator[NamedColor]:
    """Its hex has the alpha first."""
    for number, line in _lines(text):
        parsed = parse_css(f"#{line[2:]}{line[:2]}") if len(line) == 8 else None
        if parsed is None:
            raise _bad_line(number, line, name, "write eight hex digits, as Paint.NET does")
        yield NamedColor(parsed[0], "", parsed[1])


def parse_list(text: str, name: str) -> Iterator[NamedColor]:
    """Each line has colours, or one colour and its name. Titles may come first."""
    titles = []
    started = False
    only_line = len(list(islice(_lines(text), 2))) == 1
    for number, line in _lines(text):
        try:
            colors = _colors_in(line, only_line)
        except HuedotError as error:
            raise HuedotError(f"Line {number} of {name}: {error}") from error
        if colors:
            started = True
            yield from colors
        elif _is_comment(line):
            continue
        elif started or _MISTYPED.search(line):
            raise _bad_line(number, line, name, "write one like #fe4a49, or put // before a note")
        else:
            titles.append(line)
    if titles and started:
        title = " / ".join(titles)[:80]
        notify(f"{name} starts with {title!r}, which was taken for a title, not a colour.")


def _colors_in(line: str, only_line: bool) -> list[NamedColor]:
    """Empty if it has none, or one is mistyped."""
    if _is_comment(line):
        return []
    line = _REMARK.sub("", line)
    words = WORD.findall(line)
    figures = [word for word in words if _FIGURES.match(word)]
    all_colors = bool(_parsed(words))
    if len(figures) == 1 and not (all_colors and only_line and "," in line):
        # Beside a colour in figures, even a word such as teal is its name.
        return _parsed(figures, label=line.replace(figures[0], "", 1))
    if not figures and (levels := [three[0] for three in _LEVELS_IN_LINE.finditer(line)]):
        label = _LEVELS_IN_LINE.sub("", line).strip(_NAME_EDGES)
        # A fourth number may be alpha, black ink or a name.
        return [] if label.isdecimal() else _parsed(levels, label)
    return _parsed(split_typed(line) if all_colors or is_address(line) else figures)


def _parsed(spellings: list[str], label: str = "") -> list[NamedColor]:
    """Empty unless all are colours."""
    colors = [color for spelling in spellings if (color := parse_typed(spelling))]
    if len(colors) < len(spellings):
        return []
    return [NamedColor(rgb, label.strip(_NAME_EDGES), alpha) for rgb, alpha in colors]


def _levels_row(line: str, has_alpha: bool) -> NamedColor | None:
    levels = _LEVELS_IN_LINE.match(line)
    if not levels or not (parsed := parse_typed(levels[0])):
        return None
    rest, opacity = line[levels.end() :], 255
    if has_alpha and (alpha := _ALPHA.match(rest)):
        rest, opacity = rest[alpha.end() :], int(alpha[1])
    return NamedColor(parsed[0], rest.strip(" \t,;"), opacity / 255)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered, without those that are empty or only a comment."""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if WORD.search(line) and not line.strip().startswith(("//", ";")):
            yield number, line.strip()


def _is_comment(line: str) -> bool:
    """It starts with #, but not as a colour or a slip in typing one would."""
    return line.startswith("#") and not _NEARLY_HEX.match(line)


def _bad_line(number: int, line: str, name: str, step: str) -> HuedotError:
    return HuedotError(f"Line {number} of {name} is not a colour ({line[:40]!r}); {step}.")
