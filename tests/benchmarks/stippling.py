"""Stipples and plots, beside G'MIC, SciPy and vpype."""

import numpy as np
import plotter
from benchmarks import inputs
from benchmarks.table import ratio_row, row
from benchmarks.timing import Cost, call, command, menu, process
from scipy.stats.qmc import PoissonDisk

import huedot
from huedot.pointillism.paint.placement import place
from huedot.pointillism.style import PainterStyle


def stipple(work):
    photo, out = inputs.photo(work / "in.png", (1280, 800)), ("-o", work / "out.svg")
    peer = row(
        "G'MIC ellipsionism, 1280 x 800",
        process("gmic", photo, "ellipsionism", ",", "o", work / "o.png"),
    )
    small = command("stipple", photo, "--dots", 100_000, *out)
    row("Stipple that, 100,000 dots, command line", small, peer, "G'MIC", "0.40, 150 MB")
    row(
        "... menu",
        menu("stipple", inputs.embedding(photo), painting_dots=100_000),
        peer,
        "G'MIC",
        "0.45",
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
        "--shapes ellipses",
    ):
        row(
            f"... `{option}`",
            command("stipple", photo, *option.split(), *out, runs=3),
            plain,
            "default",
            "2",
        )
    row(
        "... as a PNG",
        command("stipple", photo, "-o", work / "o.png", runs=3),
        plain,
        "default",
        "2",
    )
    row(
        "... as a PNG with four times the pixels",
        command("stipple", photo, "-o", work / "o.png", "--width", 2560, runs=3),
        plain,
        "default",
    )


def plots(work):
    photo, out = inputs.photo(work / "in.png", (1280, 800)), ("-o", work / "out.svg")
    plain = command("stipple", photo, *out)
    for name, option in {
        "An A3 plot of 200,000 taps in four pens": "--pen 0.3mm --page A3 --dots 200000 --inks 4",
        "Overprint": "--inks cyan,magenta,yellow --overprint",
        "Size by tone": "--dot-size 1..3mm --gap 0.8mm --page A4",
    }.items():
        cost = command("stipple", photo, *option.split(), *out, runs=3)
        row(name, cost, plain, "a default stipple", "3")


def travel(work):
    """The plot is small, as vpype's time goes with the square of the taps."""
    photo = inputs.photo(work / "in.png", (1280, 800))
    ours, theirs = work / "plot.svg", work / "sorted.svg"
    option = "--pen 0.5mm --page A4 --dots 4000 --inks 4"
    cost = command("stipple", photo, *option.split(), "-o", ours, runs=1)
    sort = ("linesort", "--two-opt")
    row(
        "vpype `linesort --two-opt`, 4,000 taps in four pens",
        process("vpype", "read", ours, *sort, "write", theirs, runs=1),
    )
    up, peer = (
        sum(pen.up for pen in plotter.read(path.read_bytes()).pens.values())
        for path in (ours, theirs)
    )
    ratio_row(
        "Huedot's plot, and its pen-up travel", cost, f"{up / peer:.3f} x vpype's travel", "1.05"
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
