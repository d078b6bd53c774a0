import shutil
from pathlib import Path

import pytest
from inkscape_host import Inkscape, virtual_screen
from support import EXAMPLES


@pytest.fixture(scope="session")
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def inkscape(display, own_home):
    host = Inkscape(display)
    host.prefer()
    return host


@pytest.fixture(params=["3", "4"], ids=["GTK 3", "GTK 4"])
def gtk(request, inkscape):
    """The test runs with the windows on each."""
    inkscape.environment["HUEDOT_GTK"] = request.param


@pytest.fixture
def pattern(tmp_path):
    return Path(shutil.copy(EXAMPLES / "meadow.svg", tmp_path / "pré fleuri.svg"))
