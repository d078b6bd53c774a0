"""Tables for the factors that keep a drawing readable (cext/recolor/guides.pxi)."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from huedot.arrays import Floats, floats
from huedot.kernels.coloring import GROUP_GUIDE, PAIR_GUIDE, STEP_KNOTS
from huedot.recolor.constraints import Constraints
from huedot.recolor.structure import STEPS, Structure
from huedot.recolor.template import Template

_NEW_STEPS = np.linspace(-100, 100, STEP_KNOTS)
# Set by eye, in units of lightness where they have any.
SOFTNESS = 10.0  # the shortfall that costs 1
CLEAR_STEP = 6.0  # a lesser one has no direction to keep
MOST_GAIN = 22.0  # beyond it, a gentle edge turns into a hard one
SHORT_EDGE = 12.0  # pixels; an edge of this length counts half
HUE_SLACK = 7.0  # as the kernel's `hue_gap` measures it: about 16 degrees
NOTICED_AREA = 0.01
TINT_SLACK = 4.0
LOOSE_LIMITS = 0.6  # the weight of the limits of groups that are neither outlines nor whites
CONTRAST_MARGIN = 1.005  # chains come to rest on the limit, which rounding must not cross
OVERLAY_STEP = 8.0
CALM_STEP = 30.0  # edges of a pattern with a lesser step shimmer or fade


def with_guided_pairs(
    template: Template, constraints: Constraints, structure: Structure | None
) -> Template:
    pairs = [
        (first, second) for first, second, _ in (*constraints.contrasts, *constraints.overlays)
    ]
    if structure:
        pairs += [(g, h) for g, h in np.argwhere(structure.edges.sum(2) > SHORT_EDGE).tolist()]
        pairs += [(g, h) for g, h in np.argwhere(structure.kin).tolist()]
        noticed = np.flatnonzero(template.areas > NOTICED_AREA / 4).tolist()
        pairs += [(template.features.background, group) for group in noticed]
    return replace(template, also_paired=tuple(pairs)) if pairs else template


def visible_contact(template: Template, structure: Structure | None) -> Floats:
    """How much it matters that each pair can be told apart."""
    if structure is None:
        # Any real boundary counts in full; groups that never meet should still differ a little.
        return floats(np.clip(template.touching * 8, 0.15, 1))
    first, second = template.pairs.T
    drawn_apart = np.linalg.norm(structure.lab[first] - structure.lab[second], axis=1)
    # An outline may lie between a shape and the ground, and yet the two must differ.
    on_ground = (template.pairs == template.features.background).any(1)
    standing_out = np.where(on_ground, np.minimum(template.areas[second] / NOTICED_AREA, 1), 0)
    contact = np.maximum(np.clip(template.touching * 8, 0, 1), standing_out)
    return floats(contact * np.clip(drawn_apart / 20 - 0.3, 0, 1))


def group_guides(
    template: Template, constraints: Constraints, structure: Structure | None
) -> NDArray[np.void]:
    guides = np.zeros(template.groups, GROUP_GUIDE)
    if structure is None:
        return guides
    free = constraints.free(template)
    limits = structure.limits
    guides["darkest"], guides["lightest"] = limits.darkest, limits.lightest
    guides["least_chroma"], guides["most_chroma"] = limits.least_chroma, limits.most_chroma
    guides["anchor_weight"][free] = np.where(limits.anchored, 1, LOOSE_LIMITS)[free]
    if len(constraints.palette_colors):
        # The user has chosen the chromas; a palette's darkest colour will do for outlines.
        guides["least_chroma"], guides["most_chroma"] = 0, np.inf
    guides["present"] = structure.lab
    # A quiet or pale colour has less far to go, and must not be driven to the opposite hue.
    guides["wholly_new"] = np.clip(
        np.minimum(0.9 * limits.most_chroma + 4, 112 - structure.lightness), 12, 50
    )
    # A white ground is a large part of the picture, and a tint on it is a change worth making.
    is_ground = free == template.features.background
    changing = free[~limits.anchored[free] | is_ground]
    if len(changing) and not constraints.names_colors:
        sizes = template.areas[changing] ** 0.7 * np.where(limits.anchored[changing], 0.1, 1)
        guides["change_weight"][changing] = sizes / sizes.sum()
    return guides


def pair_guides(
    template: Template, constraints: Constraints, structure: Structure | None
) -> NDArray[np.void]:
    guides = np.zeros(len(template.pairs), PAIR_GUIDE)
    first, second = template.pairs.T
    shimmer = -(np.maximum(1 - abs(_NEW_STEPS) / CALM_STEP, 0) ** 1.5)
    lengths = np.sqrt(template.contact[first, second])  # the root lets short edges count
    guides["edges"] = np.outer(lengths / max(lengths.sum(), 1e-9), shimmer)
    if structure:
        guides["order"] = _order_tables(structure, template)
        shading = structure.shading[first, second]
        guides["shading_weight"] = shading / (shading + SHORT_EDGE)
        guides["widest_tint_gap"] = structure.tint_gaps[first, second] + TINT_SLACK
        # A palette's few colours cannot follow each other, and a lock speaks for itself alone.
        if not len(constraints.palette_colors):
            locked = np.isin(template.pairs, list(constraints.locks)).any(1)
            bound = structure.kin[first, second] & ~locked
            guides["kinship_weight"][bound], guides["widest_hue_gap"] = 1, HUE_SLACK
        sizes = np.where(structure.limits.anchored, 0, template.areas**0.25)
        products = sizes[first] * sizes[second]
        guides["clash_weight"] = products / max(products.sum(), 1e-9)
    places = {pair: place for place, pair in enumerate(map(tuple, template.pairs.tolist()))}
    for text, ground, ratio in constraints.contrasts:
        place = places.get((text, ground), places.get((ground, text)))
        if place is not None:
            wanted = ratio * CONTRAST_MARGIN
            guides["least_contrast"][place] = max(guides["least_contrast"][place], wanted)
    for top, under, lightens in constraints.overlays:
        for pair, rises in (((top, under), lightens), ((under, top), not lightens)):
            if pair in places:
                steps = _NEW_STEPS if rises else -_NEW_STEPS
                guides["overlay"][places[pair]] -= np.maximum(OVERLAY_STEP - steps, 0) / SOFTNESS
    return guides


def allowed_steps(guides: NDArray[np.void]) -> Floats:
    """(pairs, 2): the least and the greatest step in lightness that each pair's factors like."""
    tables = guides["order"] + guides["overlay"]
    liked = tables >= tables.max(1, keepdims=True) - 0.01
    first, last = liked.argmax(1), STEP_KNOTS - 1 - liked[:, ::-1].argmax(1)
    return floats(np.c_[_NEW_STEPS[first], _NEW_STEPS[last]])


def _order_tables(structure: Structure, template: Template) -> Floats:
    """For each pair, and each new step between its groups: what their edges lose.

    A group's shades move with it, so each drawn edge changes by as much as that step does.
    """
    first, second = template.pairs.T
    edges = structure.edges[first, second]
    drawn = structure.lightness[first] - structure.lightness[second]
    steps = STEPS[:, None]
    new = floats(steps + (_NEW_STEPS - drawn[:, None])[:, None])
    least = np.minimum(0.56 * abs(steps), 20 + 0.28 * abs(steps))
    lost = np.where(abs(steps) >= CLEAR_STEP, np.maximum(least - np.sign(steps) * new, 0), 0)
    hardened = 0.3 * np.maximum(abs(new) - abs(steps) - MOST_GAIN, 0)
    shares = edges / (edges.sum(1, keepdims=True) + SHORT_EDGE)
    return floats(-np.einsum("ps,psk->pk", shares, lost + hardened) / SOFTNESS)
