"""What Inkscape adds to a job, and what a bundle does."""

import zipfile

from benchmarks import inputs
from benchmarks.table import compare, row
from benchmarks.timing import Cost, command, medians, process
from inkscape_host import Inkscape, virtual_screen


def inkscape(work):
    source = inputs.embedding(inputs.photo(work / "in.png", (1280, 800)))
    with virtual_screen() as display:
        host = Inkscape(display)
        commands = [
            host.batch_command(source, *["org.huedot.stipple.noprefs"] * count)[0]
            for count in range(3)
        ]
        none, one, two = medians(*(process(*words, env=host.environment) for words in commands))
    row("Inkscape opens and saves a photo", none)
    for name, before, after, target in (
        ("... with a default stipple, added", none, one, "1.0 s, 300 MB"),
        ("... with a rerun, added", one, two, ""),
    ):
        row(name, Cost(after.seconds - before.seconds, after.megabytes), target=target)


def bundle(work, archive):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(work / "bundle")
    bundled = ("sh", work / "bundle/huedot/huedot")
    photo = inputs.photo(work / "in.png", (1280, 800))
    for name, words in {
        "A default stipple": ("stipple", photo, "-o", work / "out.svg"),
        "20 suggestions": ("recolor", inputs.PATTERN, "-n", 20, "-o", work / "bundled", "--force"),
    }.items():
        from_bundle = ("... from a bundle", process(*bundled, *words), 1.15)
        compare("the virtualenv's", (name, command(*words)), from_bundle, runs=15)
