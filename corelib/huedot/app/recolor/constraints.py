"""The user's wishes, as constraints on the artwork's template."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from huedot.app.loading import load
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.group import find_group
from huedot.app.recolor.lettering import contrasts_in
from huedot.app.recolor.overlays import is_held_as_glaze, overlays_in
from huedot.app.recolor.wishes import Wishes
from huedot.arrays import Bytes, octets
from huedot.bitmap import Bitmap, decode_png, on_paper, resized
from huedot.color.palettes import as_palette, names_by_color, read_named_colors, split_typed
from huedot.color.shading import follow
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import Color, Rgb, as_rgb, to_hex
from huedot.errors import HuedotError
from huedot.files import user_path
from huedot.recolor.complexion import complexion
from huedot.recolor.constraints import Constraints
from huedot.recolor.limits import is_white
from huedot.recolor.structure import Structure

OWN_PALETTE = "own"
PHOTO_COLORS = (5, 12)  # the fewest and most that a photo gives; between, one for each group
SHADE_REACH = 20.0  # of lightness
PALE = 84.0  # the lightness at which a colour can stand in for white
Fixes = dict[int, tuple[Rgb, Rgb]]
"""For each locked group: one of its members, and what that must become."""


def read_pairs(texts: Iterable[str] | Mapping[str, Color]) -> Iterator[tuple[str, Rgb | None]]:
    """From OLD or OLD=NEW. One text may list several."""
    if isinstance(texts, Mapping):
        yield from ((old, as_rgb(new)) for old, new in texts.items())
        return
    for text in texts:
        words = split_typed(text.replace("=", " = "))
        shape = "".join("=" if word == "=" else "c" for word in words)
        if not re.fullmatch(r"(c(=c)?)+", shape):
            raise HuedotError(f"Cannot read {text[:80]!r}; write a colour, or OLD=NEW.")
        for pair in re.finditer(r"c(=c)?", shape):
            yield words[pair.start()], as_rgb(words[pair.end() - 1]) if pair[1] else None


def fixes_for(artwork: Artwork, wishes: Wishes) -> Fixes:
    fixes: Fixes = {number: (artwork.groups[number].color,) * 2 for number in artwork.kept}
    for name, wanted in read_pairs(wishes.lock):
        if is_held_as_glaze(artwork, name, wanted):
            continue
        number, member = find_group(artwork.groups, name)
        fix = member, wanted or member
        earlier = fixes.setdefault(number, fix)
        if _group_color(artwork, number, earlier) != _group_color(artwork, number, fix):
            raise HuedotError(
                f"The locks conflict: the group {artwork.groups[number].name} is locked to both "
                f"{to_hex(earlier[1])} and {to_hex(fix[1])}; drop one."
            )
    return fixes


def _group_color(artwork: Artwork, number: int, fix: tuple[Rgb, Rgb]) -> Rgb:
    member, wanted = fix
    family = next(
        f for f in artwork.groups[number].families if any(s.rgb == member for s in f.swatches)
    )
    return as_rgb(follow(octets([family.color]), octets(member), octets(wanted))[0].tolist())


def constraints_for(artwork: Artwork, wishes: Wishes, fixes: Fixes) -> Constraints:
    locks = {
        number: fix[1] if wishes.flat else _group_color(artwork, number, fix)
        for number, fix in fixes.items()
    }
    if not wishes.inks_only:
        held = artwork.skin
        if not artwork.grouping.is_duotone:  # whose other group must be free to change
            held = complexion(artwork.template, artwork.present, held)
        for number in held:
            locks.setdefault(number, as_rgb(artwork.present[number].tolist()))
    free = [group.color for number, group in enumerate(artwork.groups) if number not in locks]
    for number in range(len(artwork.groups), len(artwork.present)):
        locks[number] = as_rgb(artwork.present[number].tolist())
    palette = palette_for(wishes, free)
    if palette is not None and artwork.structure == "keep" and not wishes.inks_only:
        locks = _whites_that_stay(artwork, as_palette(palette)) | locks
    return Constraints(
        locks,
        palette,
        artwork.present,
        wishes.near,
        scene_for(wishes),
        wishes.color_vision,
        structure_of(artwork) if artwork.structure == "keep" else "free",
        contrasts_in(artwork),
        overlays_in(artwork),
        wishes.theme,
    )


def palette_for(wishes: Wishes, free_colors: Sequence[Rgb]) -> Iterable[Color] | None:
    """`free_colors` are the present ones of the groups that may change.

    Colours that are read come as the keys of a dict, whose values are their names.
    """
    palette = wishes.palette
    if isinstance(palette, str) and palette.strip().lower() == OWN_PALETTE:
        return free_colors or None
    if isinstance(palette, str | os.PathLike):
        from_a_photo = int(np.clip(len(free_colors), *PHOTO_COLORS))
        return names_by_color(read_named_colors(palette, from_a_photo))
    return palette


def _whites_that_stay(artwork: Artwork, palette: Bytes) -> dict[int, Rgb]:
    """A palette with no pale colour counts on the paper for eye-whites and highlights."""
    if bytes_to_lab(palette)[:, 0].max() > PALE:
        return {}
    whites = np.flatnonzero(is_white(bytes_to_lab(artwork.present[: len(artwork.groups)])))
    return {number: artwork.groups[number].color for number in whites.tolist()}


def structure_of(artwork: Artwork) -> Structure:
    height, width = artwork.weights.shape[:2]
    seen = resized(on_paper(artwork.seen.rgba, artwork.seen.paper), (width, height))
    present, lightness = bytes_to_lab(artwork.present), bytes_to_lab(seen)[..., 0]
    shades = present[:, [0, 0]]
    for number, group in enumerate(artwork.groups):
        members = bytes_to_lab(group.members)[:, 0]
        # A shade far from the rest, such as a gradient's end, is squeezed into what room there is.
        reach = present[number, 0] - SHADE_REACH, present[number, 0] + SHADE_REACH
        shades[number] = np.clip([members.min(), members.max()], *reach)
    return Structure.of(artwork.template, present, shades, artwork.weights, lightness)


def scene_for(wishes: Wishes) -> Bytes | None:
    """The pixels of the picture to match."""
    if wishes.match is None:
        return None
    content = load(user_path(wishes.match))
    if isinstance(content, Bitmap):
        return content.pixels(40_000)
    from huedot.svg import document_png

    return decode_png(document_png(content, 200))
