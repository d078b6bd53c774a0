import os
import sys

import pytest

from huedot.app.inkscape import actions, folders, installation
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


def test_doctor_says_when_it_cannot_tell_the_version(huedot_cli, monkeypatch, tmp_path):
    installation.install()
    monkeypatch.setattr(folders, "find_inkscape", lambda: None)
    monkeypatch.setenv("INKSCAPE_COMMAND", str(tmp_path / "absent"))
    run = huedot_cli("doctor")
    assert run.status == 0
    assert "links to images are not repaired" in run.out


@pytest.fixture
def unzip(monkeypatch):
    """Lays out a bundle's own files, and makes its Python the one that is running."""
    files = installation.wanted_files()
    files[installation.RECORD] = b'{"command": ["python/bin/python3"]}'

    def into(folder, run=True):
        for name in ("python/bin", "licences"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
        if run:
            monkeypatch.setattr(sys, "prefix", str(folder / "python"))
            monkeypatch.setattr(sys, "executable", str(folder / "python/bin/python3"))
        return folder

    return into


def test_a_bundle_lists_the_styles_that_were_trained_before_it_came(unzip, tmp_path):
    bundle = unzip(folders.extensions_folder() / "org.huedot/huedot")
    fresh, style = (bundle / "stipple.inx").read_bytes(), store.place_for("mine")
    store.read(store.locate("seurat")).save(style)
    for _ in range(2):
        actions.main(["--action=stipple", str(tmp_path / "absent.svg")])
        assert (bundle / "stipple.inx").read_bytes().count(b">mine<") == 1
    style.unlink()
    installation.refresh_style_lists()
    assert (bundle / "stipple.inx").read_bytes() == fresh


def test_a_bundle_that_cannot_be_written_keeps_its_lists(unzip, monkeypatch):
    bundle = unzip(folders.extension_folder())
    store.read(store.locate("seurat")).save(store.place_for("mine"))
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions would not stop root
    installation.refresh_style_lists()
    assert b">mine<" not in (bundle / "stipple.inx").read_bytes()


def test_a_bundle_in_the_menu_is_installed_already_and_goes_with_its_folder(unzip, huedot_cli):
    bundle = unzip(folders.extensions_folder() / "org.huedot/huedot")
    assert huedot_cli("install", "--json").facts["folder"] == str(bundle)
    assert not folders.extension_folder().exists()
    assert f"delete the folder {bundle}" in huedot_cli("uninstall").complaint
    assert (bundle / "train.inx").exists()


def test_a_bundle_elsewhere_is_pointed_at(unzip, tmp_path):
    bundle = unzip(tmp_path / "Downloads/huedot")
    assert installation.starts_this_huedot(installation.install())
    assert installation.uninstall()
    assert not folders.extension_folder().exists()
    assert (bundle / "train.inx").exists()


def test_the_last_to_be_installed_wins(unzip, huedot_cli):
    folder = installation.install()
    unzip(folder, run=False)
    installation.refresh_style_lists()
    assert not installation.starts_this_huedot(folder)
    assert "delete the folder" in huedot_cli("uninstall").complaint
    installation.install()
    assert installation.starts_this_huedot(folder)
