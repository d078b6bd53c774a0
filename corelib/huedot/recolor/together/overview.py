"""One factor graph for the shared groups, which finds starts as a single picture's would."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats
from huedot.recolor.constraints import Constraints
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.legibility import Contrast, Overlay
from huedot.recolor.limits import Limits
from huedot.recolor.structure import STEPS, Structure
from huedot.recolor.template import Template
from huedot.recolor.together.part import Part

TILES, TILE = 4, 100  # of the mosaic that stands for all the label maps, and each one's side


class Overview(FactorGraph):
    """Its chains run on the average picture, but colourings are judged on every real one."""

    def __init__(self, parts: Sequence[Part], constraints: Constraints) -> None:
        """`constraints` has the shared groups' present colours and locks."""
        self._parts = parts
        lab = constraints.present_lab
        template = _mean_template(parts, len(lab))
        contrasts: dict[tuple[int, int], float] = {}
        overlays: dict[Overlay, None] = {}
        for part in parts:
            places = part.places.tolist()
            for text, ground, ratio in part.graph.constraints.contrasts:
                pair = places[text], places[ground]
                contrasts[pair] = max(ratio, contrasts.get(pair, 1))
            for top, under, lightens in part.graph.constraints.overlays:
                overlays[Overlay(places[top], places[under], lightens)] = None
        constraints = replace(
            constraints,
            structure=_pooled_structure(parts, template, lab),
            contrasts=[
                Contrast(*pair, ratio) for pair, ratio in contrasts.items() if _is_pair(pair)
            ],
            overlays=[overlay for overlay in overlays if _is_pair(overlay[:2])],
        )
        super().__init__(template, parts[0].graph.style, constraints)

    def merits_and_flaws(self, colorings: Bytes) -> tuple[Floats, Floats]:
        totals = np.zeros((2, len(colorings)), np.float32)
        for part in self._parts:
            totals += part.merits_and_flaws(colorings)
        merits, flaws = totals / len(self._parts)
        return merits, flaws


def _is_pair(places: tuple[int, int]) -> bool:
    return min(places) >= 0 and places[0] != places[1]


def _mean_template(parts: Sequence[Part], count: int) -> Template:
    # The extra last row takes the groups that are not shared.
    areas, contact = np.zeros(count + 1), np.zeros((count + 1, count + 1))
    for part in parts:
        np.add.at(areas, part.places, part.graph.template.areas)
        np.add.at(contact, np.ix_(part.places, part.places), part.graph.template.contact)
    areas, contact = np.maximum(areas[:count], 1e-6), contact[:count, :count]
    np.fill_diagonal(contact, 0)
    return replace(
        Template.from_labels(_mosaic(parts, areas), count),
        areas=floats(areas / areas.sum()),
        contact=floats(contact / max(contact.sum() / 2, 1e-9)),
    )


def _mosaic(parts: Sequence[Part], areas: Floats) -> Ints:
    """Of the few pictures that together have most of what the collection has."""
    wanted, left = np.r_[areas, 0], list(parts)
    tiles: list[Ints] = []
    while left and len(tiles) < TILES:
        part = max(left, key=lambda part: wanted[part.places].sum())
        left.remove(part)
        wanted[part.places] /= 2
        labels = part.graph.template.labels
        rows, columns = (np.arange(TILE) * side // TILE for side in labels.shape)
        places = np.where(part.places < 0, len(areas) - 1, part.places)
        tiles.append(places[labels[np.ix_(rows, columns)]])
    tiles = (tiles * TILES)[:TILES]
    return np.block([tiles[:2], tiles[2:]])


def _pooled_structure(parts: Sequence[Part], template: Template, lab: Floats) -> Structure | str:
    """Kept if any picture's is, as shared colours cannot be both in order and free."""
    drawn = [(part.places, part.graph.constraints.structure) for part in parts]
    kept = [(places, structure) for places, structure in drawn if isinstance(structure, Structure)]
    if not kept:
        return "free"
    count = len(lab)
    edges = np.zeros((count + 1, count + 1, len(STEPS)), np.float32)
    darkest, lightest = np.zeros(count + 1), np.full(count + 1, 100.0)
    most_chroma, anchored = np.full(count + 1, np.inf), np.zeros(count + 1, bool)
    for places, structure in kept:
        np.add.at(edges, np.ix_(places, places), structure.edges)
        np.maximum.at(darkest, places, structure.limits.darkest)
        np.minimum.at(lightest, places, structure.limits.lightest)
        np.minimum.at(most_chroma, places, structure.limits.most_chroma)
        np.logical_or.at(anchored, places, structure.limits.anchored)
    limits = Limits.of(template, lab, lab[:, [0, 0]])
    most_chroma = np.where(np.isinf(most_chroma[:count]), limits.most_chroma, most_chroma[:count])
    limits = replace(
        limits,
        anchored=anchored[:count],
        darkest=floats(np.maximum(limits.darkest, darkest[:count])),
        lightest=floats(np.minimum(limits.lightest, lightest[:count])),
        least_chroma=floats(np.where(anchored[:count], 0, limits.least_chroma)),
        most_chroma=floats(most_chroma),
    )
    return Structure(lab, edges[:count, :count], limits)
