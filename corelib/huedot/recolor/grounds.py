"""A pattern's ground is what one sees first: which kinds a list has, and which leads it."""

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, Ints, floats, ints, quantile
from huedot.color.spaces import bytes_to_lab, with_chroma
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.hues import staleness, vivid_hues

DEEP, LIGHT, MUDDY_CHROMA = 36, 85, 24  # what parts the kinds of ground
BROWN_HUE, BROWN_LIGHTNESS = 80, 68
# Deep, muddy, coloured and light. In Lin et al.'s study the first and last won the most votes.
WANTED_SHARES = floats([0.36, 0.04, 0.24, 0.36])
FAVOUR = (0.25, 1.8)  # the least and most that a style's own shares are scaled, so dark stays dark
MOST_HANDICAP = 3.0  # in score; a request, such as a scene to match, outweighs it
CONTENDERS = 0.25  # the share of the colourings, by merit, from which the first is taken
# Set by eye, in score: for a first suggestion's middling ground and flaws, and a unit of chroma.
MIDDLING_COST, FLAW_COST, CHROMA_GAIN = 3.0, 1.0, 0.13
HABIT_SHARE = 0.4  # of a recurring hue's cost
GROUND_HABIT_COST = 7.0  # in score, if every contender's ground had that hue
TINTED_CHROMA = 15  # a ground with less has only a hint of its hue
# From the share of light grounds found, the chance that one leads. `dark` and `light` stay so.
LIGHT_TURNS = ((0.15, 0.3, 0.6, 0.75), (0, 0.36, 0.36, 1))
HUE_SPREAD_GAIN = 1.6  # in score, for having a second hue
LIVELY_CHROMA, LIVELY_HUE_SPREAD = 50, 0.3  # more is no livelier


def has_free_ground(graph: FactorGraph) -> bool:
    """Whether this is a pattern whose ground may be anything."""
    constraints = graph.constraints
    is_locked = graph.template.features.background in constraints.locks
    return not (graph.structure or is_locked or constraints.near or len(constraints.palette_colors))


def must_stay(graph: FactorGraph, starts: Bytes) -> Flags:
    """The starts whose ground is light, and is to stay: chains would soon trade it for a deep one.

    A ground must be able to move, though, to meet a request that the starts know nothing of.
    """
    constraints = graph.constraints
    has_request = constraints.match is not None or constraints.contrasts or constraints.overlays
    is_alone = len(constraints.free(graph.template)) == 1
    if has_request or constraints.names_colors or is_alone or not has_free_ground(graph):
        return np.zeros(len(starts), bool)
    return _grounds(graph, starts)[:, 0] >= LIGHT


def liveliness(graph: FactorGraph, colorings: Bytes) -> Floats:
    """In score. A style's likeliest colourings are greyer than its artists', and of one hue."""
    if _hues_are_given(graph):
        return np.zeros(len(colorings), np.float32)
    _, a, b, chroma = np.moveaxis(with_chroma(bytes_to_lab(colorings)), 2, 0)
    hue_spread = 1 - np.hypot(a.sum(1), b.sum(1)) / np.maximum(chroma.sum(1), 1)
    return floats(
        CHROMA_GAIN * np.minimum(chroma, LIVELY_CHROMA).mean(1)
        + HUE_SPREAD_GAIN * np.minimum(hue_spread / LIVELY_HUE_SPREAD, 1)
    )


def handicaps(graph: FactorGraph, colorings: Bytes, merits: Floats, share: float) -> Floats:
    """To add to merits, so that each kind of ground has its due among the best `share`.

    A style's likeliest colourings all have one kind, though its artists used each.
    """
    kinds = _kinds(graph, colorings)
    found = np.bincount(kinds, minlength=len(WANTED_SHARES)) / len(kinds)
    favour = np.clip(WANTED_SHARES / np.maximum(found, 1e-6), *FAVOUR)
    taken = np.minimum(share * favour / (favour @ found), 1)
    overall, added = quantile(merits, 1 - share), np.zeros_like(merits)
    for kind in np.flatnonzero(found):
        own = quantile(merits[kinds == kind], 1 - taken[kind])
        added[kinds == kind] = np.clip(overall - own, -MOST_HANDICAP, MOST_HANDICAP)
    return added


def leader(
    graph: FactorGraph,
    colorings: Bytes,
    merits: Floats,
    flaws: Floats,
    spare: int,
    rng: np.random.Generator,
) -> int:
    """The one to show first, with at most `spare` above it. The likeliest is often drab.

    Whether its ground is light is drawn by lot, or a style's favourite kind would always lead.
    """
    grounds = _grounds(graph, colorings)
    lightness = grounds[:, 0]
    middling = np.interp(lightness, (DEEP - 14, DEEP, LIGHT - 5, LIGHT + 7), (0, 1, 1, 0))
    appeal = merits + liveliness(graph, colorings) - MIDDLING_COST * middling - FLAW_COST * flaws
    ranked = np.argsort(-merits, kind="stable")[: spare + 1]
    contenders = ranked[: int(CONTENDERS * len(merits)) + 1]
    # Or every pattern's first suggestion would have the style's favourite accent and ground.
    hues = vivid_hues(graph, colorings)
    appeal -= HABIT_SHARE * staleness(hues, hues[contenders])
    if not _hues_are_given(graph):
        appeal -= GROUND_HABIT_COST * _in_the_usual_hue(grounds, contenders)
        is_light = lightness >= LIGHT
        wants_light = rng.random() < np.interp(is_light.mean(), *LIGHT_TURNS)
        if len(of_the_kind := ranked[is_light[ranked] == wants_light]):
            contenders = of_the_kind[: len(contenders)]
    return int(contenders[appeal[contenders].argmax()])


def _hues_are_given(graph: FactorGraph) -> bool:
    return bool(graph.constraints.names_colors) or graph.constraints.match is not None


def _in_the_usual_hue(grounds: Floats, contenders: Ints) -> Floats:
    """From 0 to 1: how far each ground has a hue that the contenders' grounds share."""
    directions = grounds[:, 1:3] / np.maximum(grounds[:, 3:], TINTED_CHROMA)
    return floats(np.maximum(directions @ directions[contenders].mean(0), 0))


def _kinds(graph: FactorGraph, colorings: Bytes) -> Ints:
    """Places in WANTED_SHARES."""
    lightness, a, b, chroma = _grounds(graph, colorings).T
    is_brown = (abs(np.degrees(np.arctan2(b, a)) - BROWN_HUE) < 32) & (lightness < BROWN_LIGHTNESS)
    is_muddy = (chroma < MUDDY_CHROMA) | is_brown
    return ints(np.select([lightness < DEEP, lightness >= LIGHT, is_muddy], [0, 3, 1], 2))


def _grounds(graph: FactorGraph, colorings: Bytes) -> Floats:
    return with_chroma(bytes_to_lab(colorings[:, graph.template.features.background]))
