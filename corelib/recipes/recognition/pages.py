"""Made-up pages of the kinds that the open data lacks: repeats, stripes, scenes and cards."""

import numpy as np
from PIL import Image, ImageDraw

from huedot.arrays import Bytes, octets
from huedot.color.color_map import ColorMap

SIDE = 200


class Page:
    def __init__(self, rng: np.random.Generator, bare_share: float = 0) -> None:
        self.rng, self.colors = rng, list[Bytes]()
        ground = (0, 0, 0, 0) if rng.random() < bare_share else self.new_color()
        self.picture = Image.new("RGBA", (SIDE, SIDE), ground)
        self.pen = ImageDraw.Draw(self.picture)

    def new_color(self) -> tuple[int, ...]:
        self.colors.append(octets(self.rng.integers(0, 256, 3)))
        return (*self.colors[-1].tolist(), 255)

    def motif(self, drawing: ColorMap, size: float, turn: float = 0) -> Image.Image:
        self.colors.extend(drawing.colors)
        motif = Image.fromarray(drawing.rgba[:, :: self.rng.choice([-1, 1])]).rotate(turn)
        scale = size / max(motif.size)
        width, height = (max(int(side * scale), 1) for side in motif.size)
        return motif.resize((width, height), Image.Resampling.BOX)

    def put(self, motif: Image.Image, x: float, y: float) -> None:
        self.picture.alpha_composite(motif, (int(x - motif.width / 2), int(y - motif.height / 2)))

    def seen(self) -> ColorMap:
        return ColorMap(np.asarray(self.picture), octets(self.colors))


def repeat(drawings: list[ColorMap], rng: np.random.Generator) -> ColorMap:
    """Motifs in rows, half-dropped or tossed; they may stop short of the edges."""
    page = Page(rng, bare_share=0.2)
    step = SIDE / rng.choice([1.7, 2, 2.5, 3, 3, 4, 5, 7])
    tossed, drop, start = rng.random() < 0.4, rng.choice([0, 0.5]), rng.choice([0.5, rng.random()])
    motifs = [
        page.motif(drawing, step * rng.uniform(0.5, 1.2), rng.uniform(0, 360) if tossed else 0)
        for drawing in drawings[: rng.integers(1, 4)]
        for _ in range(3 if tossed else 1)
    ]
    for row, column in np.ndindex(9, 9):
        x, y = rng.normal(0, 0.13 if tossed else 0, 2) + start - 1
        choice = rng.integers(len(motifs)) if tossed else (row + column) % len(motifs)
        page.put(motifs[choice], (column + x + row % 2 * drop) * step, (row + y) * step)
    return page.seen()


def abstract(rng: np.random.Generator) -> ColorMap:
    """Stripes, blocks, rings or blobs that fill the page."""
    page = Page(rng)
    inks = [page.new_color() for _ in range(rng.integers(2, 6))]
    kind, count = rng.choice(["stripes", "blocks", "rings", "blobs"]), rng.integers(2, 9)
    if kind in ("rings", "blobs"):
        count += 1
    cuts = np.linspace(0, SIDE, count + 1)
    cuts[1:-1] += rng.uniform(-0.4, 0.4, count - 1) * SIDE / count * rng.integers(2)
    for number, cut in enumerate(cuts[:-1]):
        ink = inks[number % len(inks)]
        if kind == "stripes":
            page.pen.rectangle((cut, 0, SIDE, SIDE), ink)
        elif kind == "blocks":
            for top in cuts[:-1]:
                page.pen.rectangle((cut, top, SIDE, SIDE), inks[rng.integers(len(inks))])
        elif kind == "rings":
            page.pen.circle((SIDE / 2, SIDE / 2), 0.72 * (SIDE - cut), ink)
        else:
            for centre in rng.uniform(0, SIDE, (count + 3, 2)):
                page.pen.circle(tuple(centre), rng.uniform(0.4, 1) * 70 / count, ink)
    seen = page.seen()
    return ColorMap(octets(np.rot90(seen.rgba, int(rng.integers(4)))), seen.colors)


def scene(drawings: list[ColorMap], rng: np.random.Generator) -> ColorMap:
    """A subject before a plain ground, a floor or hills, perhaps with smaller things about."""
    page = Page(rng)
    for level in np.sort(rng.uniform(0.4, 0.9, rng.integers(4))) * SIDE:
        across = np.linspace(0, SIDE, 20)
        hills = level + rng.choice([0, 15]) * np.sin(across / rng.uniform(20, 60) + level)
        page.pen.polygon(
            [(0, SIDE), *zip(across, hills, strict=True), (SIDE, SIDE)], page.new_color()
        )
    for drawing in drawings[1 : rng.integers(1, 4)]:
        page.put(page.motif(drawing, rng.uniform(25, 70)), *rng.uniform(20, SIDE - 20, 2))
    page.put(page.motif(drawings[0], rng.uniform(80, 200)), *rng.normal([100, 110], [22, 12]))
    return page.seen()


def card(drawings: list[ColorMap], rng: np.random.Generator) -> ColorMap:
    """Lines of text and perhaps a picture, with a band or a frame."""
    page = Page(rng)
    if rng.random() < 0.6:
        ends = [(SIDE, rng.uniform(10, 70)), (rng.uniform(10, 70), SIDE)]
        page.pen.rectangle((0, 0, *ends[rng.integers(2)]), page.new_color())
    elif rng.random() < 0.5:
        inset = int(rng.integers(12))
        page.pen.rectangle((inset, inset, SIDE - inset, SIDE - inset), None, page.new_color(), 4)
    if rng.random() < 0.7:
        page.put(page.motif(drawings[0], rng.uniform(40, 100)), *rng.uniform(45, SIDE - 45, 2))
    ink, left = page.new_color(), rng.uniform(12, 70)
    for top in np.sort(rng.uniform(10, SIDE - 25, rng.integers(2, 7))):
        words = "".join(rng.choice(list("Huedot recolours "), rng.integers(6, 16)))
        page.pen.text((left, top), words, ink, font_size=rng.uniform(9, 24))
    return page.seen()


def rosette(drawings: list[ColorMap], rng: np.random.Generator) -> ColorMap:
    """A single tile: rings of motifs round its middle."""
    page, count = Page(rng), rng.choice([8, 8, 12, 16, 24])
    for drawing, radius in zip(drawings, rng.uniform([50, 30, 10], [80, 55, 30]), strict=True):
        motif = page.motif(drawing, radius * rng.uniform(0.5, 0.9))
        for angle in np.linspace(0, 2 * np.pi, count, endpoint=False):
            x, y = SIDE / 2 + radius * np.cos(angle), SIDE / 2 - radius * np.sin(angle)
            page.put(motif.rotate(np.degrees(angle), expand=True), x, y)
    return page.seen()


def emblem(drawings: list[ColorMap], rng: np.random.Generator) -> ColorMap:
    """A logo: it may touch the page's edges, or sit on a rounded plate."""
    page = Page(rng, bare_share=0.7)
    size = rng.uniform(195, 235)
    if rng.random() < 0.5:
        page.pen.rounded_rectangle((0, 0, SIDE, SIDE), rng.uniform(0, 60), page.new_color())
        size = rng.uniform(110, 200)
    page.put(page.motif(drawings[0], size), SIDE / 2, SIDE / 2)
    return page.seen()
