"""Times every feature beside its peers, as a Markdown table.

    tests/run.sh --benchmarks [PART...] [BUNDLE.zip]

Needs Inkscape, Xvfb, openbox, G'MIC, vpype and the data folder, and an idle machine.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads would spin while children are timed

import compileall
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks import growth, hosts, recoloring, refusals, stippling, table, training, windows

import huedot
from huedot.app.inkscape import installation

PARTS = (
    stippling.stipple,
    stippling.options,
    stippling.travel,
    stippling.sampling,
    recoloring.recolor,
    recoloring.kinds,
    growth.growth,
    windows.slider,
    windows.gallery,
    training.training,
    refusals.refusals,
    hosts.inkscape,
)


def chosen_parts(words):
    """Those named, or else all."""
    parts = {part.__name__: part for part in PARTS}
    if archives := [word for word in words if word.endswith(".zip")]:
        parts["bundle"] = partial(hosts.bundle, archive=archives[0])
    names = [word for word in words if word not in archives] or list(parts)
    if unknown := [name for name in names if name not in parts]:
        sys.exit(f"No part is called {unknown[0]}; choose from {', '.join(parts)}, or give a zip.")
    return [parts[name] for name in names]


if __name__ == "__main__":
    chosen = chosen_parts(sys.argv[1:])
    print(table.HEADING)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(INKSCAPE_PROFILE_DIR=f"{scratch}/profile", XDG_DATA_HOME=scratch)
        installation.install()
        compileall.compile_dir(Path(huedot.__file__).parent, quiet=1)  # as pip does on installing
        for part in chosen:
            part(Path(scratch))
