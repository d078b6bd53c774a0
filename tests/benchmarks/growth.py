"""What ten times the input costs."""

from benchmarks import inputs
from benchmarks.table import row
from benchmarks.timing import command, medians


def growth(work):
    out = ("-o", work / "out.svg")

    def photo(scale):
        size = round(1280 * scale**0.5), round(800 * scale**0.5)
        return inputs.photo(work / f"{scale}.png", size)

    def squares(count, colors, rules=0):
        return "recolor", inputs.squares(work, count, colors, rules), "--groups", colors, *out

    plot = ("--pen", "0.2mm", "--page", "A1", "--inks", 4)
    jobs = {
        "10 megapixels to a million dots": lambda n: (
            "stipple",
            photo(n),
            "--dots",
            100_000 * n,
            *out,
        ),
        "A plot of a million taps": lambda n: (
            "stipple",
            photo(1),
            *plot,
            "--dots",
            100_000 * n,
            *out,
        ),
        "20,000 shapes with 200 CSS rules": lambda n: squares(2000 * n, 8, 20 * n),
        "10,000 separate shapes": lambda n: squares(1000 * n, 5),
        "30 colour groups": lambda n: squares(400, 3 * n),
        "500 suggestions": lambda n: (
            "recolor",
            inputs.PATTERN,
            "-n",
            50 * n,
            "-o",
            work / f"{n}-ideas",
        ),
    }
    for name, words in jobs.items():
        less, more = medians(command(*words(1)), command(*words(10)), runs=3)
        time, memory = more.seconds / less.seconds, more.megabytes / less.megabytes
        row(name, more, f"{time:.1f} x a tenth's time, {memory:.1f} x its memory", 10)
