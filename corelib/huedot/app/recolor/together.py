"""The Recolour job for a collection: one colourway for all its files."""

from dataclasses import replace

from huedot.app.recolor.collection import Collection
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.colorway import Colorway
from huedot.app.recolor.colorways import Colorways
from huedot.app.recolor.constraints import (
    Fixes,
    constraints_for,
    fixes_for,
    palette_for,
    read_pairs,
    scene_for,
)
from huedot.app.recolor.job import colorings_from
from huedot.app.recolor.member import Member
from huedot.app.recolor.overlays import is_held_as_glaze
from huedot.app.recolor.wishes import Wishes
from huedot.color.palettes import as_palette
from huedot.color.spelling import Color, as_rgb, to_hex
from huedot.inputs import Inputs
from huedot.recolor.constraints import Constraints
from huedot.recolor.legibility import holds
from huedot.recolor.style import PatternStyle
from huedot.recolor.suggestions import graph_for
from huedot.recolor.together.part import Part
from huedot.recolor.together.suggesting import Shared, suggest_together


def suggest_colorways(collection: Collection, n: int, wishes: Wishes, inputs: Inputs) -> Colorways:
    """`inputs` are recording the files that the job reads."""
    fixes = fixes_for(collection, _without_glazes(collection, wishes))
    for path in collection.inputs:
        inputs.add(path)
    shared, parts = parts_for(collection, wishes, fixes)
    found = suggest_together(list(parts.values()), shared, n, wishes.seed, wishes.variety)
    if wishes.inks_only:
        found = [each for each in found if _text_holds(parts, each)] or found
    scored = [(each.colors, float(each.scores.mean())) for each in found]
    wholes = colorings_from(collection, wishes, fixes, shared, scored)
    names = collection.color_names | dict(wholes[0].given_names)
    wholes = Colorings(replace(whole, given_names=names, inputs=inputs) for whole in wholes)
    return Colorways(
        Colorway(
            collection,
            replace(whole, title=title),
            dict(zip(parts, each.scores.tolist(), strict=True)),
        )
        for whole, title, each in zip(wholes, wholes.titles, found, strict=True)
    )


def _text_holds(parts: dict[Member, Part], found: Shared) -> bool:
    return all(
        holds(part.graph.constraints.contrasts, part.own(found.colors[None])[0])
        for part in parts.values()
    )


def parts_for(
    collection: Collection, wishes: Wishes, fixes: Fixes
) -> tuple[Constraints, dict[Member, Part]]:
    """The constraints on the collection's groups, and each file's factor graph under them."""
    groups, style = collection.groups, PatternStyle.load(wishes.style)
    skin = [] if wishes.inks_only else collection.skin
    held = {number: (groups[number].color,) * 2 for number in skin} | fixes
    palette = palette_for(wishes, [g.color for n, g in enumerate(groups) if n not in held])
    # The palette and the scene are read here, once for all the files.
    scene = scene_for(wishes)
    wishes = replace(wishes, palette=None if palette is None else as_palette(palette), match=None)
    own = {
        member: constraints_for(member, wishes, member.among_own(held))
        for member in collection.by_content
    }
    # What any file needs to stay, such as the whites of eyes, stays in all.
    locks: dict[int, Color] = dict(enumerate(collection.present[len(groups) :], len(groups)))
    for member, constraints in own.items():
        pairs = enumerate(member.numbers)
        locks |= {n: constraints.locks[place] for place, n in pairs if place in constraints.locks}
    parts = {}
    for member, constraints in own.items():
        own_locks = {**constraints.locks, **member.among_own(locks)}
        constraints = replace(constraints, locks=own_locks, match=scene)
        graph = graph_for(member.template, style, constraints)
        parts[member] = Part(graph, collection.places_of(member))
    return replace(constraints, locks=locks, palette=palette, present=collection.present), parts


def _without_glazes(collection: Collection, wishes: Wishes) -> Wishes:
    """Less the locks on colours that only highlights and shadows have, which stay anyway."""
    grouped = {rgb for group in collection.groups for rgb in group.members}
    locks = [
        name if wanted is None else f"{name}={to_hex(wanted)}"
        for name, wanted in read_pairs(wishes.lock)
        if as_rgb(name.partition(":")[0]) in grouped
        or not any(is_held_as_glaze(member, name, wanted) for member in collection.members)
    ]
    return replace(wishes, lock=locks)
