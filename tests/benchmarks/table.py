"""The Markdown table of results."""

HEADING = "| Work | Seconds | MB | Ratio | At most |\n|---|--:|--:|---|---|"


def row(work, cost, against=None, name="", target=""):
    ratio = f"{cost.seconds / against.seconds:.3g} x {name}" if against else ""
    return ratio_row(work, cost, ratio, target)


def ratio_row(work, cost, ratio, target):
    memory = f"{cost.megabytes:.0f}" if cost.megabytes else ""
    print(f"| {work} | {cost.seconds:.3f} | {memory} | {ratio} | {target} |", flush=True)
    return cost
