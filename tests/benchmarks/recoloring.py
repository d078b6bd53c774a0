"""Suggestions, beside Inkscape's Randomize, and their growth with the input."""

import itertools

from benchmarks import inputs
from benchmarks.table import row
from benchmarks.timing import SYSTEM_PYTHON, call, command, menu, process
from support import DATA, EXAMPLES, real_drawings

import huedot
from huedot.app.inkscape.session import Session
from huedot.app.loading import load
from huedot.app.recolor.grouping import Grouping


def recolor(work):
    pattern, out = inputs.PATTERN, ("-o", work / "out.svg")
    script = "/usr/share/inkscape/extensions/color_randomize.py"
    peer = row(
        "Inkscape's Randomize, a pattern",
        process(SYSTEM_PYTHON, script, "--hue_range=100", pattern),
    )
    row(
        "20 suggestions as files",
        command("recolor", pattern, "-n", 20, "-o", work / "set"),
        peer,
        "Randomize",
        "1.8, 150 MB",
    )
    row("One, menu", menu("recolor", pattern), peer, "Randomize")
    artwork, seeds = huedot.open_artwork(pattern), itertools.count()
    more = call(lambda: list(huedot.recolor_artwork(artwork, seed=next(seeds)).files(".svg")))
    row("20 more, Python, warm", more, peer, "Randomize", "0.4")
    session = Session(load(pattern), Grouping())
    row(
        "A gallery grid",
        call(lambda: session.suggest(seed=next(seeds))),
        peer,
        "Randomize",
        "0.3 s",
    )
    plain = row("One, command line", command("recolor", pattern, *out))
    slowest = max(real_drawings(), key=lambda path: command("recolor", path, *out, runs=1))
    row(
        "... the slowest of the real drawings", command("recolor", slowest, *out), plain, "one", "4"
    )
    photo = DATA / "photos/coffee.png"
    for name, option in {
        "a lock": ("--lock", artwork.groups[0].name),
        "a palette from a photo": ("--palette", photo),
        "matching a photo": ("--match", photo),
        "near, and colour vision": ("--near", 0.5, "--color-vision"),
    }.items():
        row(f"... {name}", command("recolor", pattern, *option, *out), plain, "one", "2")
    huedot.recolor_artwork(EXAMPLES / "meadow.svg", 1)[0].save(work / "flat.png")
    row(
        "... a flat bitmap",
        command("recolor", work / "flat.png", "-o", work / "o.png"),
        plain,
        "one",
        "2",
    )


def kinds(work):
    def twenty(name, *words):
        return command("recolor", *words, "-n", 20, "-o", work / name, runs=3)

    pattern = twenty("pattern", inputs.PATTERN)
    for name, cost in {
        "20 for an illustration": twenty("illustration", inputs.ILLUSTRATION),
        "20 with a theme": twenty("theme", inputs.PATTERN, "--theme", "autumn"),
        "20 with a sheet": twenty("sheet", inputs.PATTERN, "--sheet", work / "sheet.svg"),
    }.items():
        row(name, cost, pattern, "a pattern's", "2")
    whole = twenty("collection", *inputs.COLLECTION, "--together")
    each = whole._replace(seconds=whole.seconds / len(inputs.COLLECTION))
    row(
        f"20 for each file of a collection of {len(inputs.COLLECTION)}",
        each,
        pattern,
        "a pattern's",
        "2",
    )


def growth(work):
    for name, small, large, target in (
        ("20,000 shapes, 200 CSS rules", (2000, 8, 20), (20_000, 8, 200), 10),
        ("10,000 segments", (1000, 5), (10_000, 5), 10),
        ("32 groups", (400, 8), (400, 32), 4),
    ):
        less, more = (
            command(
                "recolor",
                inputs.squares(work, *size),
                "--groups",
                size[1],
                "-o",
                work / "out.svg",
                runs=3,
            )
            for size in (small, large)
        )
        row(f"Recolour {name}", more, less, f"1/{target} of it", target)
