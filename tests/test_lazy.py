"""The process defers imports, which the tests that call the command line directly do not see."""

import subprocess
import sys

from support import EXAMPLES

LISTING = """
import os, sys
from huedot.__main__ import main
os._exit = lambda status: print(status, *sys.modules)
main()
"""
NAMING = """
import importlib, pkgutil, huedot
from huedot.lazy import defer_imports
defer_imports()
for found in pkgutil.walk_packages(huedot.__path__, "huedot."):
    module = importlib.import_module(found.name)
    for name in list(vars(module)):
        getattr(module, name)
"""


def python(code, *words):
    return subprocess.check_output([sys.executable, "-c", code, *map(str, words)], text=True)


def test_a_plain_run_loads_no_other_feature_and_gives_the_same_files(tmp_path, huedot_cli):
    words = "recolor", EXAMPLES / "tiles.svg", "-n", 2, "-o"
    status, *loaded = python(LISTING, *words, tmp_path / "deferred").splitlines()[-1].split()
    assert status == "0"
    unwanted = {"huedot.app.cli.stipple", "huedot.recolor.themes", "scipy"}
    if sys.version_info >= (3, 15):
        unwanted |= {"huedot.color.naming.lexicon", "huedot.svg.sheet.arrangement"}
    assert not unwanted.intersection(loaded)
    huedot_cli(*words, tmp_path / "eager")
    for name in ("tiles-01.svg", "tiles-02.svg"):
        assert (tmp_path / "deferred" / name).read_text() == (tmp_path / "eager" / name).read_text()


def test_every_deferred_name_can_be_loaded():
    assert python(NAMING) == ""
