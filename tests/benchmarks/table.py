"""The Markdown table of results."""

from benchmarks.timing import medians

HEADING = "| Work | Seconds | MB | Ratio | At most |\n|---|--:|--:|---|---|"


def compare(name, peer, *others, runs=9):
    """A row for the peer, which is its work and job; and one for each work, job and target."""
    base, *costs = medians(peer[1], *(job for _, job, _ in others), runs=runs)
    row(peer[0], base)
    for (work, _, target), cost in zip(others, costs, strict=True):
        row(work, cost, f"{cost.seconds / base.seconds:.3g} x {name}", target)


def row(work, cost, ratio="", target=""):
    memory = f"{cost.megabytes:.0f}" if cost.megabytes else ""
    print(f"| {work} | {cost.seconds:.3f} | {memory} | {ratio} | {target} |", flush=True)
