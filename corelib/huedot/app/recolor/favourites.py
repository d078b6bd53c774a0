"""Favourite colourings, kept in the document and fitted to its artwork as that is now."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.favourite_record import Paint, Record, read_record
from huedot.app.recolor.group import Group
from huedot.arrays import octets
from huedot.color.shading import follow
from huedot.color.spelling import Rgb, as_rgb
from huedot.errors import notify
from huedot.svg import Document, Swatch, replace_records, stored_records

MOST_ANCHORS = 12  # for each swatch: enough to outlast edits, at about 100 bytes
MOST_SWATCHES = 300  # the other shades of a larger drawing follow their groups
ENOUGH = 0.5  # the share of the artwork's groups, or of the favourite's, that must be found


def read_favourites(artwork: Artwork) -> list[Coloring]:
    """Those that suit the artwork. Groups that one does not know keep their colours."""
    records = list(map(read_record, stored_records(_drawing(artwork).document).values()))
    if None in records:
        notify(
            "Some favourites are damaged or from a later Huedot, and are not shown; "
            "they stay in the document."
        )
    fitted = (_fitted(record, artwork) for record in records if record)
    return [coloring for coloring in fitted if coloring]


def with_favourites(data: bytes, artwork: Artwork, colorings: Sequence[Coloring]) -> bytes:
    """The document `data`, with `colorings` for the favourites that suit the artwork."""
    document = Document(data, _drawing(artwork).document.name)
    records = {e: r for e, stored in stored_records(document).items() if (r := read_record(stored))}
    by_key = {record.key: record for record in records.values()}
    keys = {coloring.record for coloring in colorings}
    old = [e for e, record in records.items() if record.key in keys or _fitted(record, artwork)]
    new = [
        replace(_updated(by_key.get(coloring.record), coloring), title=title).stored()
        for coloring, title in zip(colorings, Colorings(colorings).titles, strict=True)
    ]
    if not old and not new:
        return data
    replace_records(document, old, new)
    return document.to_bytes()


def carried_over(coloring: Coloring, artwork: Artwork) -> Coloring:
    """For another grouping of the same document."""
    record = replace(_record(coloring), key=coloring.record)
    return _fitted(record, artwork) or Coloring(artwork, artwork.present[: len(artwork.groups)])


def _drawing(artwork: Artwork) -> Drawing:
    assert isinstance(artwork.subject, Drawing)
    return artwork.subject


def _updated(stored: Record | None, coloring: Coloring) -> Record:
    """A record may know more than this artwork shows of it, so it stays while its colours do."""
    shown = stored and _fitted(stored, coloring.artwork)
    unchanged = shown and (shown.palette == coloring.palette).all()
    return stored if stored and unchanged else _record(coloring)


def _record(coloring: Coloring) -> Record:
    anchors, recolor = _drawing(coloring.artwork).anchors, coloring._recolor()
    colors, stored, paints = coloring._group_colors(), coloring._stored(), []
    for group in coloring.artwork.groups:
        for swatch in group.swatches:
            keys = anchors.get(swatch, [])
            spread = keys[:: len(keys) // MOST_ANCHORS + 1 | 1]  # odd, to take ids and shapes alike
            leads = stored[swatch].leads if swatch in stored else swatch.rgb == group.color
            paints.append(Paint(swatch.rgb, recolor(swatch), colors[swatch], leads, spread))
    paints = sorted(paints, key=lambda paint: not paint.leads)[:MOST_SWATCHES]
    return Record(
        f"{zlib.crc32(repr(paints).encode()):08x}",
        coloring.title,
        coloring.theme,
        coloring.flat,
        coloring.from_palette,
        coloring.named_colors,
        paints,
        coloring.non_commercial,
    )


def _fitted(record: Record, artwork: Artwork) -> Coloring | None:
    found = _paints_found(record, artwork)
    known = [group for group in artwork.groups if not found.keys().isdisjoint(group.swatches)]
    leaders = {paint.old for paint in record.paints if paint.leads}
    found_leaders = {paint.old for paint in found.values() if paint.leads}
    if not known or (
        len(known) < ENOUGH * len(artwork.groups) and len(found_leaders) < ENOUGH * len(leaders)
    ):
        return None
    palette = [_group_color(group, found) for group in artwork.groups]
    remembered = {
        swatch: (color, found[swatch])
        for group, color in zip(artwork.groups, palette, strict=True)
        for swatch in group.swatches
        if swatch in found
    }
    return Coloring(
        artwork,
        octets(palette),
        flat=record.flat,
        from_palette=record.from_palette,
        title=record.title,
        theme=record.theme,
        given_names=record.names,
        remembered=remembered,
        record=record.key,
        non_commercial=record.non_commercial,
    )


def _paints_found(record: Record, artwork: Artwork) -> dict[Swatch, Paint]:
    """By the objects that have them; or, where those are gone, by their colours."""
    owners = {key: s for s, keys in _drawing(artwork).anchors.items() for key in keys}
    votes: dict[Swatch, Counter[int]] = defaultdict(Counter)
    for number, paint in enumerate(record.paints):
        for key in filter(owners.__contains__, paint.anchors):
            votes[owners[key]][number] += 1
    if any(len({record.paints[n].group_color for n in voted}) > 1 for voted in votes.values()):
        notify(
            "Parts that a favourite colours differently now have one colour, so it cannot tell "
            "them apart; give them different colours to see it whole."
        )
    by_color = {paint.new: paint for paint in record.paints[::-1]}
    by_color |= {paint.old: paint for paint in record.paints[::-1]}
    found = {}
    for swatch in (swatch for group in artwork.groups for swatch in group.swatches):
        if swatch in votes:
            found[swatch] = record.paints[votes[swatch].most_common(1)[0][0]]
        elif swatch.rgb in by_color:
            found[swatch] = by_color[swatch.rgb]
    return found


def _group_color(group: Group, found: dict[Swatch, Paint]) -> Rgb:
    known = [swatch for swatch in group.swatches if swatch in found]
    if not known:
        return group.color
    # That of a swatch which led its group then, and best of all leads this one now.
    swatch = max(known, key=lambda s: (found[s].leads, s.rgb == group.color))
    if found[swatch].leads:
        return found[swatch].group_color
    shade = follow(octets([group.color]), octets(swatch.rgb), octets(found[swatch].new))
    return as_rgb(shade[0].tolist())
