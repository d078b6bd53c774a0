"""Square-ended touches in rows, which follow contours and run level in calm areas."""

import math
from typing import NamedTuple

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints
from huedot.kernels.rows import Wall, scales_apart
from huedot.pointillism.contours import Contours
from huedot.pointillism.ellipses import Ellipses
from huedot.pointillism.filters import blur
from huedot.pointillism.paint.placement import Samples, spacings
from huedot.pointillism.paint.priming import cover_of
from huedot.pointillism.paint.survey import Survey
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique

# The wall is sampled more coarsely when there are many bricks, to bound time and memory.
SAMPLES, FEWEST_SAMPLES_A_BRICK, MOST_SAMPLES_A_BRICK = 500_000, 16, 90
USUAL_ROOM = 0.915  # a brick's side over its share of the picture's, as measured
ATTEMPTS, NEAR_ENOUGH = 4, 0.04  # at laying the right number, and the share to miss it by
APART = 0.94  # leaves room for the rounding of angles and places
APART_COVER = 0.62  # as measured
# Set by eye.
GUIDING_STRENGTH, GUIDE_LENGTH = 0.5, 3  # of a contour that rows start from, and bricks each way
FLOW_BLUR, LEVELLING, STEERING_STRENGTH = 1.0, 1.0, 0.4
SHORTENING, FULL_TANGLE = 0.55, 0.2
FITTING_ROUNDS = 2
WOBBLE, UNEVENNESS = 0.28, 0.5  # of the painter's, which are measured on scattered dots
END_JOINT = 1.8  # how much wider than the joints between rows those within a row are
GOLDEN_RATIO = (math.sqrt(5) - 1) / 2
KIND_JITTER = 0.4


class Bricks(NamedTuple):
    samples: Samples
    """Each one's spacing is the root of the area that it stands for."""
    shapes: Ellipses


def layers_of_bricks(style: PainterStyle, technique: Technique) -> float:
    """Their total area over the picture's, in its lights."""
    return 1 - style.bare_share if technique.overlap else APART_COVER


def lay_bricks(
    survey: Survey, count: int, style: PainterStyle, technique: Technique, rng: np.random.Generator
) -> Bricks:
    """Exactly `count`, in the canvas's cells."""
    canvas = survey.canvas
    aspect = technique.aspect or style.aspect
    rooms = _rooms(survey, count, aspect, rng)
    cells = canvas.cells(rooms.x, rooms.y)
    stretch, swell, turn = rng.uniform(-1, 1, (3, count)) * math.sqrt(3)
    # Where the picture fades, bricks keep their places and shrink.
    cover = cover_of(canvas.colors, style.bare_share).take(cells) * canvas.alpha.take(cells)
    lengthwise = END_JOINT / (END_JOINT + aspect)
    shapes = Ellipses(
        rooms.x,
        rooms.y,
        floats(rooms.rx * cover**lengthwise * np.exp(UNEVENNESS * style.unevenness * stretch)),
        floats(
            rooms.ry * cover ** (1 - lengthwise) * np.exp(UNEVENNESS * style.unevenness * swell)
        ),
        floats(rooms.angle + WOBBLE * style.wobble * turn / math.sqrt(aspect)),
    )
    if not technique.overlap:
        scales = APART * scales_apart(shapes.as_rows(), *canvas.size)
        shapes = shapes._replace(rx=shapes.rx * scales, ry=shapes.ry * scales)
    kinds = _kinds(style.densities.take(survey.mixtures.take(cells), axis=0), rng)
    return Bricks(Samples(rooms.x, rooms.y, kinds, 2 * np.sqrt(rooms.rx * rooms.ry), 0), shapes)


def _rooms(survey: Survey, count: int, aspect: float, rng: np.random.Generator) -> Ellipses:
    """Rectangles that pave the picture, in the order of their rows."""
    spacing = spacings(survey.density, count)
    samples = np.clip(SAMPLES, FEWEST_SAMPLES_A_BRICK * count, MOST_SAMPLES_A_BRICK * count)
    zoom = math.sqrt(np.clip(samples / np.count_nonzero(spacing), 1, MOST_SAMPLES_A_BRICK))
    flow = _flow(survey.contours)
    # Touches shorten where contours turn too fast to follow, as round an eye.
    tangle = survey.contours.strength * (1 - np.linalg.norm(flow, axis=2))
    aspects = floats(aspect ** (1 - SHORTENING * np.clip(tangle / FULL_TANGLE, 0, 1)))
    starts, guides = _starts(survey.contours.strength, spacing > 0, rng)
    scale = USUAL_ROOM * zoom
    for _ in range(ATTEMPTS):
        wall = Wall(floats(spacing * scale), aspects, flow, zoom)
        seed = int(rng.integers(2**63))
        laid = wall.lay(starts * zoom, guides, GUIDE_LENGTH, 2 * count, seed)
        if abs(len(laid) / count - 1) <= NEAR_ENOUGH:
            break
        scale *= math.sqrt(len(laid) / count)
    # The neighbours of those that go spread into their room.
    laid = laid[np.sort(np.argsort(-laid[:, 2] * laid[:, 3], kind="stable")[:count])]
    for _ in range(FITTING_ROUNDS):
        wall.fit(laid)
    rooms = Ellipses(*_halved_until(count, laid).T).scaled(1 / zoom)
    height, width = spacing.shape
    right, bottom = np.nextafter(floats([width, height]), np.float32(0))
    return rooms._replace(x=rooms.x.clip(0, right), y=rooms.y.clip(0, bottom))


def _flow(contours: Contours) -> Floats:
    """The vector of twice the rows' angle. Faint shading, which turns single dots, bends no row."""
    steering = np.minimum(blur(contours.strength, 2 * FLOW_BLUR) / STEERING_STRENGTH, 1)
    flow = np.dstack([np.cos(2 * contours.angle), np.sin(2 * contours.angle)])
    flow = blur(floats(flow * steering[..., None]), FLOW_BLUR)
    flow[..., 0] += LEVELLING * (1 - steering) ** 2
    return flow


def _starts(strength: Floats, painted: Flags, rng: np.random.Generator) -> tuple[Floats, int]:
    """A point in each cell, those on contours first and by strength; and how many those are."""
    rows, columns = np.nonzero(painted)
    strengths = strength[painted]
    guiding = strengths >= GUIDING_STRENGTH
    order = np.argsort(np.where(guiding, -strengths, 0), kind="stable")
    points = np.c_[columns, rows][order] + rng.uniform(0.1, 0.9, (len(order), 2))
    return floats(points), int(guiding.sum())


def _halved_until(count: int, bricks: Floats) -> Floats:
    """The longest are cut in two, across their length."""
    while len(bricks) < count:
        longest = np.argsort(-bricks[:, 2:4].max(1), kind="stable")[: count - len(bricks)]
        x, y, rx, ry, angle = bricks[longest].T
        angle = np.where(rx < ry, angle + np.pi / 2, angle)
        half, width = np.maximum(rx, ry) / 2, np.minimum(rx, ry)
        dx, dy = half * np.cos(angle), half * np.sin(angle)
        bricks[longest] = np.c_[x - dx, y - dy, half, width, angle]
        bricks = floats(np.r_[bricks, np.c_[x + dx, y + dy, half, width, angle]])
    return bricks


def _kinds(shares: Floats, rng: np.random.Generator) -> Ints:
    """Each brick's composite colour, in their shares, and seldom the same twice running."""
    count = len(shares)
    draws = (np.arange(count) * GOLDEN_RATIO + KIND_JITTER * rng.random(count)) % 1
    return ints((shares[:, :-1].cumsum(1) < draws[:, None]).sum(1))
