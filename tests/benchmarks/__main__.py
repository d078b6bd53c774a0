"""Times every feature beside its peers, as a Markdown table: tests/run.sh --benchmarks [PART...]

Needs Inkscape, Xvfb, openbox, G'MIC and the data folder, and a machine with nothing else to do.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads would spin while children are timed

import compileall
import itertools
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
from benchmarks import inputs
from benchmarks.timing import SYSTEM_PYTHON, Cost, call, command, menu, process
from inkscape_host import Inkscape, virtual_screen
from scipy.stats.qmc import PoissonDisk
from support import DATA, EXAMPLES, real_drawings, svg

import huedot
from huedot import limits
from huedot.app.inkscape import installation
from huedot.app.inkscape.session import Session
from huedot.app.loading import load
from huedot.app.recolor.grouping import Grouping
from huedot.pointillism.paint.placement import place
from huedot.pointillism.style import PainterStyle


def row(work, cost, against=None, name="", target=""):
    ratio = f"{cost.seconds / against.seconds:.3g} x {name}" if against else ""
    memory = f"{cost.megabytes:.0f}" if cost.megabytes else ""
    print(f"| {work} | {cost.seconds:.3f} | {memory} | {ratio} | {target} |", flush=True)
    return cost


def stipple(work):
    photo, out = inputs.photo(work / "in.png", (1280, 800)), ("-o", work / "out.svg")
    peer = row(
        "G'MIC ellipsionism, 1280 x 800",
        process("gmic", photo, "ellipsionism", ",", "o", work / "o.png"),
    )
    small = command("stipple", photo, "--dots", 100_000, *out)
    row("Stipple that, 100,000 dots, command line", small, peer, "G'MIC", "0.5, 200 MB")
    row(
        "... menu",
        menu("stipple", inputs.embedding(photo), painting_dots=100_000),
        peer,
        "G'MIC",
    )
    row(
        "... Python, warm",
        call(lambda: huedot.stipple_file(photo, out[1], dots=100_000)),
        peer,
        "G'MIC",
    )
    large = inputs.photo(work / "large.png", (4048, 2530))
    row(
        "Ten times the pixels and dots",
        command("stipple", large, "--dots", 10**6, *out, runs=3),
        small,
        "that",
        "10, 1 GB",
    )
    one = command("stipple", inputs.photo(work / "one.jpg", (1280, 800)), *out)
    row("20-megapixel JPEG", command("stipple", inputs.PHOTO, *out), one, "1 megapixel", "2")
    plain = row("Default stipple", command("stipple", photo, *out))
    for option in (
        "--inks 1",
        "--inks 6",
        "--inks 32",
        "--inks navy,gold,crimson --no-overlap",
        "--fidelity 1",
        "--style signac",
        "--pen 0.5mm --page A4 --dots 20000",
        "--dot-size 1..3mm --gap 0.8mm --page A4",
        "--inks cyan,magenta,yellow --overprint",
        "--shapes ellipses",
    ):
        row(
            f"... `{option}`",
            command("stipple", photo, *option.split(), *out),
            plain,
            "default",
            "2",
        )
    row("... as a PNG", command("stipple", photo, "-o", work / "o.png"), plain, "default", "2")
    row(
        "... as a PNG with four times the pixels",
        command("stipple", photo, "-o", work / "o.png", "--width", 2560),
        plain,
        "default",
    )


def sampling(work):
    points = []
    seconds = call(
        lambda: points.extend(PoissonDisk(2, radius=0.008, rng=0).fill_space()), runs=1
    ).seconds
    peer = row(
        "SciPy PoissonDisk, one class, scaled to a million points",
        Cost(seconds / len(points) * 1e6),
    )
    shares, even = PainterStyle.load("seurat").densities[:1], np.ones((1000, 1000), np.float32)
    ours = call(lambda: place(even, 10**6, np.random.default_rng(0), shares=shares), runs=3)
    row("Huedot's sampler, seven classes, a million points", ours, peer, "SciPy", "0.005")


def recolor(work):
    pattern, out = inputs.PATTERNS[len(inputs.PATTERNS) // 2], ("-o", work / "out.svg")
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
        "3, 150 MB",
    )
    row("One, menu", menu("recolor", pattern), peer, "Randomize")
    artwork, seeds = huedot.open_artwork(pattern), itertools.count()
    more = call(lambda: list(huedot.recolor_artwork(artwork, seed=next(seeds)).files(".svg")))
    row("20 more, Python, warm", more, peer, "Randomize", "0.6")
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


def training(work):
    for kind, paths, target in (
        ("patterns", sorted((DATA / "colourlovers/images").iterdir())[:100], "30 s"),
        ("paintings", sorted((DATA / "paintings/seurat").iterdir())[:5], "20 s"),
    ):
        (work / kind).mkdir()
        for path in paths:
            shutil.copy(path, work / kind)
        row(
            f"Train on {len(paths)} {kind}",
            command("train", kind, work / kind, "-o", work / "s.npz", runs=1),
            target=target,
        )


def refusals(work):
    clones = "".join(f'<g id="g{i + 1}">' + f'<use href="#g{i}"/>' * 9 + "</g>" for i in range(20))
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 9}">' for i in range(12))
    costs = []
    for data in (
        svg(f'<rect id="g0" width="9" height="9"/>{clones}'),
        f'<!DOCTYPE svg [<!ENTITY e0 "dot">{entities}]>'.encode() + svg("<text>&e12;</text>"),
        svg("<g>" * 10**5 + "</g>" * 10**5),
        svg('<rect x="1" y="1" width="9" height="9"/>' * limits.ELEMENTS),
        svg(" " * limits.FILE_BYTES),
    ):
        (work / "bad.svg").write_bytes(data)
        costs.append(command("recolor", work / "bad.svg", runs=1, fails=True))
    row("The costliest refusal at a limit", Cost(*np.max(costs, axis=0)), target="2 s, 1 GB")


def inkscape(work):
    source = inputs.embedding(inputs.photo(work / "in.png", (1280, 800)))
    with virtual_screen() as display:
        host = Inkscape(display)
        words, _ = host.batch_command(source)
        before = row("Inkscape opens and saves a photo", process(*words, env=host.environment))
        for name, count in (
            ("... with a default stipple, added", 1),
            ("... with a second, added", 2),
        ):
            words, _ = host.batch_command(source, *["org.huedot.stipple.noprefs"] * count)
            cost = process(*words, env=host.environment, runs=3)
            row(name, Cost(cost.seconds - before.seconds, cost.megabytes), target="3 s, 500 MB")
            before = cost


if __name__ == "__main__":
    print("| Work | Seconds | MB | Ratio | At most |\n|---|--:|--:|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(INKSCAPE_PROFILE_DIR=f"{scratch}/profile", XDG_DATA_HOME=scratch)
        installation.install()
        compileall.compile_dir(Path(huedot.__file__).parent, quiet=1)  # as pip does on installing
        for part in (stipple, sampling, recolor, growth, training, refusals, inkscape):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(Path(scratch))
