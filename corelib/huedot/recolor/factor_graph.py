"""A template's factor graph (Lin et al. 8), summed into tables that the kernel reads.

All of a group's segment terms depend on its colour through a few properties only, and so do
all of a pair's adjacency terms. Summed once here, a step costs the same for any number of them.
"""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, ints, octets
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, rgb_grid, to_bytes
from huedot.kernels.coloring import GRID, KNOTS, Energy
from huedot.recolor.constraints import Constraints
from huedot.recolor.draws import draw_colorings, draw_in_structure, draw_palettes
from huedot.recolor.factors import (
    FACTORS,
    FLAW_WEIGHTS,
    KEPT_PALETTE_WEIGHTS,
    KEPT_WEIGHTS,
    PAIRWISE,
    SIFTING_ONLY,
    UNARY,
    in_factor_order,
)
from huedot.recolor.guides import (
    allowed_steps,
    group_guides,
    pair_guides,
    visible_contact,
    with_guided_pairs,
)
from huedot.recolor.roles import roles
from huedot.recolor.style import PatternStyle
from huedot.recolor.taste import Taste, bundled_taste, ground_table
from huedot.recolor.template import Template
from huedot.threads import in_slices

ORDINARY_COLORINGS = 96  # puts each factor's origin within about a tenth of its deviation
THEMED_VISIBILITY = 2.2  # set by eye; the colours of one theme lie close together
WORTH_THREADS = 200  # colourings, which take about a millisecond
_KNOT_VALUES = floats(np.linspace(0, 1, KNOTS)[:, None])
_FLAWS = in_factor_order(FLAW_WEIGHTS)
_COMPOSITION, _MATCH = FACTORS.index("composition"), FACTORS.index("match")


class FactorGraph:
    def __init__(
        self,
        template: Template,
        style: PatternStyle,
        constraints: Constraints | None = None,
        tables: Mapping[str, Floats] | None = None,
        taste: Taste | None = None,
    ) -> None:
        """`tables` saves summing again, if another graph has the same template and histograms."""
        constraints = constraints or Constraints()
        constraints.check(template)
        self.constraints = constraints = constraints.narrowed(template)
        self.structure = structure = constraints.kept_structure(template)
        self.template = template = with_guided_pairs(template, constraints, structure)
        self.style = style
        self.tables = tables = tables or _local_tables(template, style)
        weights = {name: style.weight(name) for name in FACTORS}
        if not constraints.color_vision:
            weights["color_vision"] = 0
        self.roles = role = roles(template)
        layers = style.arrays
        taste = taste or bundled_taste()
        if structure:
            weights |= KEPT_WEIGHTS
            weights |= KEPT_PALETTE_WEIGHTS if len(constraints.palette_colors) else {}
            layers = {**layers, **taste.layers}
        match = constraints.match_table(template)
        restraint = taste.restraint_table(template, structure)
        self.theme = theme = constraints.theme_colors
        if theme:
            # The words outrank taste: autumn needs its mustard, and pastels have no strong accent.
            match += theme.pull_table(template, structure)
            restraint *= theme.foreign
            weights["range"] = 0
            weights["visibility"] *= THEMED_VISIBILITY
        sifting = {name: weights.pop(name) for name in SIFTING_ONLY}
        self.weights = in_factor_order(weights)
        self._flaw_weights = self.weights * _FLAWS + in_factor_order(sifting)
        self._pair_guides = pair_guides(template, constraints, structure)
        free_areas = template.areas.copy()
        free_areas[list(constraints.locks)] = 0
        self.energy = Energy(
            describer=style.describer,
            weights=self.weights,
            pairs=template.pairs,
            theme=ints(np.resize(template.by_size[:5], 5)),
            unary=tables["unary"],
            cube=floats(
                np.dstack(
                    [
                        tables["names"],
                        match,
                        restraint,
                        ground_table(template, constraints),
                    ]
                )
            ),
            pairwise=tables["pairwise"],
            near=constraints.near_table(template),
            contact=visible_contact(template, structure),
            group_guides=group_guides(template, constraints, structure),
            pair_guides=self._pair_guides,
            tone=layers["tone"],
            tone_areas=floats(free_areas / max(float(free_areas.sum()), 1e-9)),
            compatibility=layers["compatibility"],
            group_layer=layers["group_layer"],
            group_bias=floats(role.groups @ layers["group_roles"]),
            group_pools=role.group_pools,
            pair_layer=layers["pair_layer"],
            pair_bias=floats(role.pairs @ layers["pair_roles"]),
            pair_pools=role.pair_pools,
            head_layer=layers["head_layer"],
            head_bias=layers["head_bias"],
            head_output=layers["head_output"],
        )

    def draw(self, count: int, rng: np.random.Generator) -> Floats:
        """Plausible Lab colourings from the theme's or the style's palettes, as constrained."""
        if self.theme:
            palettes = self.theme.draw_palettes(count, rng)
        else:
            palettes = draw_palettes(self.style, count, rng)
        if self.structure:
            steps = allowed_steps(self._pair_guides)
            lab = draw_in_structure(self.template, self.structure, steps, palettes, rng)
        else:
            lab = draw_colorings(self.template, palettes, rng)
        constraints = self.constraints
        if constraints.near:
            pull = min(constraints.near * 10, 1) * 20**2 / (20**2 + constraints.wander**2)
            jitter = rng.normal(0, constraints.wander, lab.shape)
            lab += pull * (constraints.present_lab + jitter - lab)
        return lab

    def terms(self, colorings: Bytes) -> Floats:
        """(colourings, FACTORS), unweighted."""
        colorings = octets(colorings)
        if len(colorings) < WORTH_THREADS:
            terms = self.energy.terms(colorings)
        else:
            parts = in_slices(lambda part: self.energy.terms(colorings[part]), len(colorings))
            terms = np.concatenate(parts)
        if self.theme:
            terms[:, _MATCH] += self.theme.presence(bytes_to_lab(colorings), self.template.areas)
        return terms

    def parts(self, colorings: Bytes) -> Floats:
        """(colourings, FACTORS): each factor's part of the score; 0 for an ordinary colouring."""
        return floats((self.terms(colorings) - self._origin) * self.weights)

    @cached_property
    def _origin(self) -> Floats:
        """Each term's mean over colourings drawn from the style's palettes, as constrained.

        Factors are log densities up to a constant, so only departures from it mean anything.
        """
        rng = np.random.default_rng(0)
        ordinary = self.draw(ORDINARY_COLORINGS, rng)
        return floats(self.terms(self.constraints.with_locks(lab_to_bytes(ordinary))).mean(0))

    def score(self, colorings: Bytes) -> Floats:
        """The sum of `parts`."""
        return self.centred(self.merits_and_flaws(colorings)[0])

    def merits_and_flaws(self, colorings: Bytes) -> tuple[Floats, Floats]:
        """Merit is the score plus a constant; flaws, the faults of legibility and taste.

        Only the network, whose level training leaves free, is centred here. A penalty keeps its
        own zero: far from ordinary colourings, `near`'s origin would swamp a float32's digits.
        """
        return self.judged(self.terms(colorings))

    def judged(self, terms: Floats) -> tuple[Floats, Floats]:
        """The merits and flaws of the colourings that have these terms."""
        terms = terms.copy()
        terms[:, _COMPOSITION] -= self._origin[_COMPOSITION]
        return floats(terms @ self.weights), floats(-terms @ self._flaw_weights)

    def centred(self, merits: Floats) -> Floats:
        """From merits to scores."""
        return floats(merits - np.delete(self._origin * self.weights, _COMPOSITION).sum())


def _local_tables(template: Template, style: PatternStyle) -> dict[str, Floats]:
    features, count = template.features, template.groups
    cube_names = style.describer.colors(to_bytes(rgb_grid(GRID)))[1]
    scopes = {
        "group": (features.groups, _sums(np.arange(count), template.areas, count)),
        "segment": (features.segments, _sums(features.segment_group, features.segment_area, count)),
    }

    def unary(name: str, values: Floats) -> list[Floats]:
        return [
            sums @ style.histogram(f"{scope}_{name}").log_density(rows, values)
            for scope, (rows, sums) in scopes.items()
        ]

    scalars = np.array([unary(name, _KNOT_VALUES) for name in UNARY[:-1]])
    pair_of = np.full((count, count), len(template.pairs))
    first, second = template.pairs.T
    pair_of[first, second] = pair_of[second, first] = np.arange(len(first))
    owners = pair_of[tuple(features.adjacency_groups.T)]
    sums = _sums(owners, features.adjacency_strength, len(first) + 1)[:-1]
    pairwise = [
        sums @ style.histogram(f"pair_{name}").log_density(features.adjacencies, _KNOT_VALUES)
        for name in PAIRWISE
    ]
    return {
        "unary": floats(scalars.transpose(2, 1, 0, 3).reshape(count, -1, KNOTS)),
        "names": floats(np.dstack(unary("names", cube_names))),
        "pairwise": floats(np.stack(pairwise, axis=1)),
    }


def _sums(owners: Ints, weights: Floats, count: int) -> Floats:
    """The matrix that adds up weighted rows by owner."""
    matrix = np.zeros((count, len(owners)), np.float32)
    matrix[owners, np.arange(len(owners))] = weights
    return matrix
