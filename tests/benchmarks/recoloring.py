"""Suggestions, beside Inkscape's Randomize."""

import itertools

from benchmarks import inputs
from benchmarks.table import compare, row
from benchmarks.timing import SYSTEM_PYTHON, call, command, medians, menu, process
from support import DATA, EXAMPLES, real_drawings

import huedot
from huedot.app.inkscape.session import Session
from huedot.app.loading import load
from huedot.app.recolor.grouping import Grouping


def recolor(work):
    pattern, out = inputs.PATTERN, ("-o", work / "out.svg")
    script = "/usr/share/inkscape/extensions/color_randomize.py"
    artwork, seeds = huedot.open_artwork(pattern), itertools.count()
    session = Session(load(pattern), Grouping())
    more = call(lambda: list(huedot.recolor_artwork(artwork, seed=next(seeds)).files(".svg")))
    compare(
        "Randomize",
        (
            "Inkscape's Randomize, a pattern",
            process(SYSTEM_PYTHON, script, "--hue_range=100", pattern),
        ),
        ("20 suggestions as files", _twenty(work / "set", pattern), "1.8, 150 MB"),
        ("20 more, Python, warm", more, "0.4"),
        ("A gallery grid", call(lambda: session.suggest(seed=next(seeds))), "0.3 s"),
        ("One, menu", menu("recolor", pattern), ""),
        runs=15,
    )
    slowest = max(real_drawings(), key=lambda path: command("recolor", path, *out)())
    photo, flat = DATA / "photos/coffee.png", work / "flat.png"
    huedot.recolor_artwork(EXAMPLES / "meadow.svg", 1)[0].save(flat)
    wishes = {
        "a lock": ("--lock", artwork.groups[0].name),
        "a palette from a photo": ("--palette", photo),
        "matching a photo": ("--match", photo),
        "near, and colour vision": ("--near", 0.5, "--color-vision"),
    }
    compare(
        "one",
        ("One, command line", command("recolor", pattern, *out)),
        *(
            (f"... {name}", command("recolor", pattern, *words, *out), 2)
            for name, words in wishes.items()
        ),
        ("... a flat bitmap", command("recolor", flat, "-o", work / "o.png"), 2),
        ("... the slowest of the real drawings", command("recolor", slowest, *out), 4),
        runs=5,
    )


def kinds(work):
    pattern = _twenty(work / "pattern", inputs.PATTERN)
    collection = _twenty(work / "collection", *inputs.COLLECTION, "--together")
    sheet = ("--sheet", work / "sheet.svg")

    def each_file():
        cost = collection()
        return cost._replace(seconds=cost.seconds / len(inputs.COLLECTION))

    compare(
        "a pattern's",
        ("20 for a pattern", pattern),
        ("... with a theme", _twenty(work / "theme", inputs.PATTERN, "--theme", "autumn"), 2),
        ("... with a sheet", _twenty(work / "sheet", inputs.PATTERN, *sheet), 2),
        (f"... for each file of a collection of {len(inputs.COLLECTION)}", each_file, 2),
        ("... for an illustration with text", _twenty(work / "text", inputs.ILLUSTRATION), 2),
    )
    jobs = [_twenty(work / path.stem, path) for path in inputs.ILLUSTRATIONS]
    base, *costs = medians(pattern, *jobs, runs=3)
    costs.sort()
    for name, cost in (("median", costs[len(costs) // 2]), ("slowest", costs[-1])):
        ratio = f"{cost.seconds / base.seconds:.3g} x a pattern's"
        row(f"... for the {name} of {len(costs)} other illustrations", cost, ratio, 2)


def _twenty(folder, *words):
    return command("recolor", *words, "-n", 20, "-o", folder)
