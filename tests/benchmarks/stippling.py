"""Stipples and plots, beside G'MIC, SciPy and vpype."""

from functools import partial

import numpy as np
import plotter
from benchmarks import inputs
from benchmarks.table import compare, row
from benchmarks.timing import Cost, call, command, medians, menu, process
from scipy.stats.qmc import PoissonDisk

import huedot
from huedot.pointillism.paint.placement import place
from huedot.pointillism.style import PainterStyle


def stipple(work):
    out = ("-o", work / "out.svg")
    for name, photo in {
        "a PNG of 1280 x 800": inputs.photo(work / "in.png", (1280, 800)),
        "a busier JPEG": inputs.photo(work / "busy.jpg", (1280, 800), inputs.BUSY_PHOTO),
    }.items():
        compare(
            "G'MIC",
            (
                f"G'MIC ellipsionism, {name}",
                process("gmic", photo, "ellipsionism", ",", "o", work / "o.png"),
            ),
            (
                "100,000 dots, command line",
                command("stipple", photo, "--dots", 100_000, *out),
                "0.40, 150 MB",
            ),
            ("... menu", menu("stipple", inputs.embedding(photo), painting_dots=100_000), "0.45"),
            (
                "... Python, warm",
                call(partial(huedot.stipple_file, photo, out[1], dots=100_000)),
                "",
            ),
            runs=15,
        )


def options(work):
    photo, out = inputs.photo(work / "in.png", (1280, 800)), ("-o", work / "out.svg")
    targets = {
        "--fidelity 1": 2,
        "--style signac": 2,
        "--shapes ellipses": 2,
        "--inks 1": 2,
        "--inks 6": 2,
        "--inks 32": 2,
        "--inks navy,gold,crimson --no-overlap": 2,
        "--pen 0.5mm --page A4 --dots 20000": 2,
        "--pen 0.3mm --page A3 --dots 200000 --inks 4": 3,
        "--inks cyan,magenta,yellow --overprint": 3,
        "--dot-size 1..3mm --gap 0.8mm --page A4": 3,
    }
    compare(
        "default",
        ("A default stipple", command("stipple", photo, *out)),
        *(
            (f"... `{option}`", command("stipple", photo, *option.split(), *out), target)
            for option, target in targets.items()
        ),
        ("... as a PNG", command("stipple", photo, "-o", work / "o.png"), 2),
        ("... of a 20-megapixel JPEG", command("stipple", inputs.PHOTO, *out), 2),
        runs=5,
    )


def travel(work):
    """The plot is small, as vpype's time goes with the square of the taps."""
    photo = inputs.photo(work / "in.png", (1280, 800))
    ours, theirs = work / "plot.svg", work / "sorted.svg"
    option = "--pen 0.5mm --page A4 --dots 12000 --inks 4"
    cost = command("stipple", photo, *option.split(), "-o", ours)()
    sort = process("vpype", "read", ours, "linesort", "--two-opt", "write", theirs)
    row("vpype `linesort --two-opt`, 12,000 taps in four pens", sort())
    up, peer = (
        sum(pen.up for pen in plotter.read(path.read_bytes()).pens.values())
        for path in (ours, theirs)
    )
    row("Huedot's plot, and its pen-up travel", cost, f"{up / peer:.3f} x vpype's travel", "1.05")


def sampling(work):
    points = []
    seconds = call(
        lambda: points.extend(PoissonDisk(2, radius=0.008, rng=0).fill_space())
    )().seconds
    peer = Cost(seconds / len(points) * 1e6)
    row("SciPy PoissonDisk, one class, scaled to a million points", peer)
    shares, even = PainterStyle.load("seurat").densities[:1], np.ones((1000, 1000), np.float32)
    [ours] = medians(call(lambda: place(even, 10**6, np.random.default_rng(0), shares)), runs=3)
    ratio = f"{ours.seconds / peer.seconds:.3g} x SciPy"
    row("Huedot's sampler, seven classes, a million points", ours, ratio, "0.005")
