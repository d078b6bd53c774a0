"""The layers that docs/architecture.md describes."""

import ast

import pytest
from support import ROOT

PACKAGE = ROOT / "corelib/huedot"
ABOVE = {
    "svg": ("app", "recolor", "pointillism"),
    "recolor": ("app", "svg", "pointillism"),
    "pointillism": ("app", "svg", "recolor"),
    "color": ("app", "svg", "recolor", "pointillism"),
    "bitmap": ("app", "svg", "recolor", "pointillism"),
}


def imports(folder):
    paths = sorted((PACKAGE / folder).rglob("*.py"))
    assert paths
    return {
        (path.name, node.module)
        for path in paths
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
    }


@pytest.mark.parametrize("layer", ABOVE)
def test_imports_point_one_way(layer):
    barred = tuple(f"huedot.{name}" for name in ABOVE[layer])
    assert [found for found in imports(layer) if found[1].startswith(barred)] == []


def test_app_keeps_to_the_surface_of_svg():
    assert [found for found in imports("app") if found[1].startswith(("huedot.svg.", "lxml"))] == []


def test_nothing_in_a_bundle_would_be_handed_to_pip():
    """As Inkscape's Extension Manager does with any zip that has such a name in it."""
    assert [*PACKAGE.rglob("*setup.py"), *(ROOT / "inkscape_ext").rglob("*setup.py")] == []
