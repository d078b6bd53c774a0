"""Training styles."""

import shutil

from benchmarks.table import row
from benchmarks.timing import command
from support import DATA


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
            command("train", kind, work / kind, "-o", work / "s.npz")(),
            target=target,
        )
