"""A favourite as the document stores it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from huedot.color.spelling import Rgb, to_hex

FORMAT = 1


class Paint(NamedTuple):
    """What became of one swatch."""

    old: Rgb
    new: Rgb
    group_color: Rgb
    leads: bool
    """Whether it was the swatch that its group is known by."""
    anchors: list[str]


@dataclass(frozen=True)
class Record:
    key: str
    title: str
    theme: str
    flat: bool
    from_palette: bool
    names: dict[Rgb, str]
    paints: list[Paint]
    non_commercial: bool

    def stored(self) -> dict[str, Any]:
        names = {to_hex(rgb): name for rgb, name in self.names.items()}
        paints = [[*map(to_hex, p[:3]), p.leads, " ".join(p.anchors)] for p in self.paints]
        return {"format": FORMAT, **vars(self), "names": names, "paints": paints}


def read_record(stored: Any) -> Record | None:
    """None if it is damaged, or of a later format."""
    match stored:
        case {
            "format": version,
            "key": str(key),
            "title": str(title),
            "theme": str(theme),
            "flat": bool(flat),
            "from_palette": bool(from_palette),
            "names": dict(names),
            "paints": list(paints),
        } if version == FORMAT:
            try:
                named = {_rgb(color): str(name) for color, name in names.items()}
                read = [
                    Paint(_rgb(old), _rgb(new), _rgb(color), bool(leads), str(anchors).split())
                    for old, new, color, leads, anchors in paints
                ]
            except TypeError, ValueError:
                return None
            non_commercial = bool(stored.get("non_commercial"))
            return Record(key, title, theme, flat, from_palette, named, read, non_commercial)
    return None


def _rgb(text: object) -> Rgb:
    red, green, blue = bytes.fromhex(str(text)[1:])
    return red, green, blue
