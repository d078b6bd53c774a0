import sys

import pytest

from huedot.app.inkscape import folders, installation
from huedot.styles import store


def test_uninstall_removes_only_what_was_added(huedot_cli):
    style = store.place_for("mine")
    store.read(store.locate("seurat")).save(style)
    folder = installation.install()
    assert ">mine<" in (folder / "stipple.inx").read_text()
    (folder / "notes.txt").write_text("the user's")
    assert huedot_cli("uninstall", "--json").facts == {"removed": True}
    assert [path.name for path in folder.iterdir()] == ["notes.txt"]
    assert style.exists()
    assert huedot_cli("uninstall", "--json").facts == {"removed": False}


def test_an_upgrade_drops_files_that_are_no_longer_ours():
    record = installation.install() / installation.RECORD
    record.write_text(record.read_text().replace('"train.inx"', '"old.inx"'))
    record.with_name("old.inx").touch()
    installation.install()
    assert not record.with_name("old.inx").exists()
    assert record.with_name("train.inx").exists()


def test_doctor_tries_the_launch_path_and_names_the_fix(huedot_cli):
    assert "run `huedot install`" in huedot_cli("doctor").out
    record = installation.install() / installation.RECORD
    assert huedot_cli("doctor", "--json").facts["ok"]
    record.write_text('{"command": ["/moved/python"], "data": ""}')
    run = huedot_cli("doctor")
    assert run.status == 1
    assert "moved or removed" in run.out


@pytest.mark.parametrize(
    ("platform", "ending"),
    [
        ("linux", ".config/inkscape"),
        ("darwin", "Application Support/org.inkscape.Inkscape/config/inkscape"),
        ("win32", "AppData/Roaming/inkscape"),
    ],
)
def test_each_platforms_profile(monkeypatch, platform, ending):
    for name in ("INKSCAPE_PROFILE_DIR", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    assert folders.profile_folder().as_posix().endswith(ending)
