"""Palettes as files."""

from collections.abc import Iterable

from huedot.color.spelling import Rgb, to_hex


def format_gpl(name: str, colors: Iterable[Rgb]) -> str:
    # A control character would end the line, or make the file binary.
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    title = " ".join(printable.split())
    rows = ["{:3} {:3} {:3}\t{}".format(*rgb, to_hex(rgb)) for rgb in colors]
    return "\n".join(["GIMP Palette", f"Name: {title}", "#", *rows, ""])
