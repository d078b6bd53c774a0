"""What Inkscape adds to a job, and what a bundle does."""

import zipfile

from benchmarks import inputs
from benchmarks.table import row
from benchmarks.timing import Cost, command, process
from inkscape_host import Inkscape, virtual_screen


def inkscape(work):
    source = inputs.embedding(inputs.photo(work / "in.png", (1280, 800)))
    with virtual_screen() as display:
        host = Inkscape(display)
        words, _ = host.batch_command(source)
        before = row(
            "Inkscape opens and saves a photo", process(*words, env=host.environment, runs=3)
        )
        for name, count in (
            ("... with a default stipple, added", 1),
            ("... with a second, added", 2),
        ):
            words, _ = host.batch_command(source, *["org.huedot.stipple.noprefs"] * count)
            cost = process(*words, env=host.environment, runs=3)
            row(name, Cost(cost.seconds - before.seconds, cost.megabytes), target="1.0 s, 300 MB")
            before = cost


def bundle(work, archive):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(work / "bundle")
    bundled = ("sh", work / "bundle/huedot/huedot")
    photo = inputs.photo(work / "in.png", (1280, 800))
    for name, words in {
        "A default stipple": ("stipple", photo, "-o", work / "out.svg"),
        "20 suggestions": ("recolor", inputs.PATTERN, "-n", 20, "-o", work / "bundled", "--force"),
    }.items():
        cost = process(*bundled, *words)
        row(f"{name}, from a bundle", cost, command(*words), "the virtualenv's", "1.15")
