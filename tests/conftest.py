import json
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from huedot.app.cli import main as cli

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test sees or changes the user's styles or Inkscape profile."""
    home = tmp_path_factory.mktemp("home é")
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("INKSCAPE_PROFILE_DIR", str(home / "profile"))
    return home


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def facts(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def complaint(self):
        assert self.status in (1, 2)
        assert self.err.count("\n") == 1
        return self.err


@pytest.fixture
def huedot_cli(capsys):
    def run(*words):
        try:
            status = cli.main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
