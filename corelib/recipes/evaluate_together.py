"""How well `--together` does on collections drawn at random from a folder, and at what cost.

python -m recipes.evaluate_together FOLDER [--files 3] [--collections 10] [--shared-inks]
"""

import argparse
import random
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

import huedot
from huedot.app.loading import load
from huedot.app.recolor.collection import Collection
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.member import Member
from huedot.app.recolor.replacement import with_replaced
from huedot.app.recolor.together import parts_for
from huedot.app.recolor.wishes import Wishes
from huedot.arrays import Floats, floats
from huedot.color.spelling import Color
from huedot.errors import collected_notes

INKS = [(244, 236, 216), (31, 58, 95), (217, 93, 57), (232, 177, 74), (107, 143, 113)]


def with_shared_inks(paths: Sequence[Path], folder: Path, rng: random.Random) -> list[Path]:
    """Patterns of few colours, printed in the same inks: one's ground is another's accent."""
    printed = []
    for path in paths:
        colors = [rgb for group in huedot.open_artwork(path).groups for rgb in group.members]
        if 1 < len(colors) <= len(INKS):
            changes = dict(zip(colors, rng.sample(INKS, len(colors)), strict=True))
            printed.append(folder / path.name)
            printed[-1].write_bytes(with_replaced(load(path), Grouping(), changes, ".svg"))
    return printed


def copied_scores(paths: Sequence[Path]) -> Floats:
    """The first file's best, copied; each later file then chooses the colours that are left."""
    collection = Collection([Member(path, Grouping()) for path in paths], Grouping())
    parts = parts_for(collection, Wishes(), {})[1]
    chosen: dict[int, Color] = {}
    scores = []
    for member in collection.members:
        graph = parts[member].graph
        locks = {**graph.constraints.locks, **member.among_own(chosen)}
        constraints = replace(graph.constraints, locks=locks)
        best = huedot.suggest(member.template, 1, constraints=constraints)[0].colors
        chosen |= dict(zip(member.numbers, best, strict=False))
        scores.append(graph.score(best[None])[0])
    return floats(scores)


def compare(paths: Sequence[Path]) -> list[float]:
    start = time.process_time()
    for path in paths:
        suggest_for(huedot.open_artwork(path), 1, Wishes())[0].to_bytes()
    middle = time.process_time()
    found = huedot.recolor_artwork(paths, 1, together=True)
    assert isinstance(found, huedot.Colorways)
    for coloring in found[0].colorings:
        coloring.to_bytes()
    cost = (time.process_time() - middle) / (middle - start)
    joint, copied = floats([each.score for each in found[0].colorings]), copied_scores(paths)
    return [*map(float, (joint.mean(), copied.mean(), joint.min(), copied.min())), cost]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--files", type=int, default=3)
    parser.add_argument("--collections", type=int, default=10)
    parser.add_argument("--shared-inks", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, paths = random.Random(arguments.seed), sorted(arguments.folder.glob("*.svg"))
    with tempfile.TemporaryDirectory() as scratch, collected_notes():
        if arguments.shared_inks:
            paths = with_shared_inks(paths, Path(scratch), rng)
        huedot.recolor_artwork(paths[:2], 1, together=True)  # so that loading is not timed
        rows = [compare(rng.sample(paths, arguments.files)) for _ in range(arguments.collections)]
    joint, copied, joint_worst, copied_worst, cost = np.array(rows).T
    print(f"mean score: together {joint.mean():.2f}, copied {copied.mean():.2f}")
    print(f"worst file: together {joint_worst.mean():.2f}, copied {copied_worst.mean():.2f}")
    print(f"together is better in {(joint > copied).sum()} of {len(rows)} collections")
    print(f"CPU time over that of the files alone: {cost.mean():.2f}, at most {cost.max():.2f}")


if __name__ == "__main__":
    main()
