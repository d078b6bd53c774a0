"""What the launcher makes of each system, sandbox and kind of install."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

import huedot_advice
import huedot_host
import huedot_process
import huedot_record
from huedot.app.inkscape import doctor, folders
from huedot.styles import store

FLATPAK = {"FLATPAK_ID": "org.inkscape.Inkscape"}


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Poses as a system, with Huedot as the Extension Manager leaves it."""
    folder = tmp_path / "profile é/extensions/org.huedot/huedot"
    folder.mkdir(parents=True)
    for module in (huedot_record, huedot_host):
        monkeypatch.setattr(module, "FOLDER", str(folder))
    for name in ("SNAP", "FLATPAK_ID", "HOST_XDG_DATA_HOME", "INKSCAPE_PROFILE_DIR"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))

    def pose(platform=sys.platform, python="python/bin/python3", programs=(), **environment):
        (folder / "huedot.json").write_text(json.dumps({"command": [python]}))
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(shutil, "which", lambda name, **_: name if name in programs else None)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return folder

    return pose


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_the_menu_and_the_terminal_share_their_data(host, monkeypatch, platform):
    monkeypatch.delenv("XDG_DATA_HOME")
    host(platform)
    assert os.path.join(huedot_record.data_home(), "huedot") == str(store.data_folder())  # noqa: PTH118


@pytest.mark.parametrize(("platform", "environment"), [("darwin", {}), ("linux", FLATPAK)])
def test_inkscapes_private_data_folder_is_passed_over(host, platform, environment):
    host(platform, XDG_DATA_HOME="inkscapes-own", **environment)
    assert "inkscapes-own" not in huedot_record.data_home()


def test_the_preferences_are_found_from_any_depth(host):
    preferences = host().parents[2] / "preferences.xml"
    assert huedot_host.preferences_file() == ""
    preferences.touch()
    assert huedot_host.preferences_file() == str(preferences)


def test_a_broken_bundle_is_to_be_unzipped_again(host):
    folder = host()
    with pytest.raises(huedot_process.Failure, match="unzip") as caught:
        huedot_process.start(["--action=recolor"])
    assert str(folder) in str(caught.value)
    assert "install.sh" not in str(caught.value)


def test_the_selection_is_kept_off_the_command_line(host, monkeypatch):
    script = "import sys; print(len(' '.join(sys.argv)), sys.stdin.readline().count('--id='))"
    monkeypatch.setattr(huedot_record, "command", lambda: [sys.executable, "-c", script])
    process = huedot_process.start([f"--id=path{number}" for number in range(50_000)])
    length, selected = map(int, process.communicate()[0].split())
    assert length < 100
    assert selected == 50_000


def test_only_a_macs_bundle_is_told_of_the_quarantine(host):
    command = f"xattr -dr com.apple.quarantine {shlex.quote(str(host('darwin').resolve()))}"
    assert huedot_advice.stopped(-9, "").endswith(command)
    assert huedot_advice.stopped(1, "library load disallowed by system policy\n…").endswith(command)
    assert huedot_advice.not_started(PermissionError()).endswith(command)
    assert "xattr" not in huedot_advice.stopped(1, "ZeroDivisionError")
    host("linux")
    assert "xattr" not in huedot_advice.stopped(-9, "")
    host("darwin", python="/venv/python")
    assert "xattr" not in huedot_advice.stopped(-9, "")


@pytest.mark.parametrize("environment", [FLATPAK, {"SNAP": "/snap/inkscape/1"}])
def test_a_virtualenv_that_fails_in_a_sandbox_is_to_give_way_to_the_bundle(host, environment):
    host("linux", python="/venv/python", **environment)
    assert "Linux bundle" in huedot_advice.not_started(FileNotFoundError())
    assert "Linux bundle" in huedot_advice.stopped(127, "no libpython")
    host("linux", **environment)
    assert "sandbox" not in huedot_advice.stopped(1, "ZeroDivisionError")


@pytest.mark.parametrize(
    ("platform", "programs", "advice"),
    [
        ("win32", (), "inkscape.org"),
        ("darwin", ("apt",), "inkscape.org"),  # Java had an apt there
        ("linux", ("apt", "flatpak"), "sudo apt install"),
        ("linux", ("dnf",), "sudo dnf install"),
        ("linux", ("pacman",), "sudo pacman -S"),
    ],
)
def test_advice_fits_the_system(host, monkeypatch, platform, programs, advice):
    host(platform, programs=programs)
    monkeypatch.setattr(folders, "sandboxed_extensions", dict)
    assert advice in doctor.inkscape_problem()
    assert advice in huedot_advice.without_gtk()


@pytest.mark.parametrize(
    ("present", "extensions"),
    [
        (".var/app/org.inkscape.Inkscape", ".var/app/org.inkscape.Inkscape/config/inkscape/extensions"),
        ("snap/inkscape", "snap/inkscape/common/extensions"),
    ],
)  # fmt: skip
def test_a_sandboxed_inkscape_has_its_own_folder(host, tmp_path, present, extensions):
    (tmp_path / present).mkdir(parents=True)
    host("linux")
    assert folders.extensions_folder() == tmp_path / extensions
    assert str(tmp_path / extensions) in doctor.inkscape_problem()
    host("linux", programs=("inkscape",))
    assert folders.extensions_folder() != tmp_path / extensions
    host("linux", INKSCAPE_EXTENSIONS_DIR=str(tmp_path / "mine"))
    assert folders.extension_folder() == tmp_path / "mine/huedot"


def test_the_version_comes_from_inkscapes_own_inkex_or_else_the_program(tmp_path, monkeypatch):
    for place, version in (("system", "1.4.0"), ("user", "1.2.0")):
        (tmp_path / place / "inkex").mkdir(parents=True)
        (tmp_path / place / "inkex/__init__.py").write_text(f'__version__ = "{version}"')
    path = ("system", "user", "system/inkex/deprecated-simple")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(str(tmp_path / place) for place in path))
    monkeypatch.setenv("INKSCAPE_COMMAND", str(tmp_path / "absent"))
    assert huedot_host.version() == "1.4"
    monkeypatch.delenv("PYTHONPATH")
    assert huedot_host.version() == ""
    said = subprocess.CompletedProcess([], 0, b"Inkscape 1.5-dev (abc, 2026-01-01)\n")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: said)
    assert huedot_host.version() == "1.5"
