"""The Linux bundle in real Inkscape, with no other Huedot. It takes minutes, so only CI=1 runs it."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from inkscape_host import PROGRAMS, until
from support import ROOT, data_uri, needs, photo, render, svg

from huedot.app.inkscape import installation

pytestmark = [
    needs(*PROGRAMS, "micromamba"),
    pytest.mark.skipif(not os.environ.get("CI"), reason="takes minutes; set CI=1"),
]
# What the Extension Manager does with a file that it is given.
MANAGER = "import sys; from inkman.targets import TARGETS; TARGETS[0]._install(sys.argv[1], {})"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("bundle")
    subprocess.run([sys.executable, ROOT / "tools/bundle.py", "linux-x86_64", out], check=True)
    return out


@pytest.fixture
def archive(built):
    (found,) = built.glob("huedot-*-linux-x86_64.zip")
    return found


@pytest.fixture
def extensions(inkscape, own_home):
    installation.uninstall()
    inkscape.environment["PATH"] = os.defpath
    return own_home / "profile/extensions"


def test_the_dialogs_work_once_the_extension_manager_has_it(inkscape, extensions, archive, pattern):
    system = subprocess.check_output(["inkscape", "--system-data-directory"], text=True).strip()
    modules = f"{system}/extensions:{system}/extensions/inkman/inkman"
    environment = inkscape.environment | {"PYTHONPATH": modules}
    subprocess.run(["python3", "-c", MANAGER, archive], env=environment, check=True)
    assert len(list(extensions.rglob("recolor.inx"))) == 1

    recoloured = inkscape.batch(pattern, "org.huedot.recolor.noprefs")
    assert abs(render(recoloured) - render(pattern.read_bytes())).mean() > 5
    pattern.write_bytes(svg(f'<image width="99" height="66" xlink:href="{data_uri(photo())}"/>'))
    assert b"data-huedot-settings" in inkscape.batch(pattern, "org.huedot.stipple.noprefs")


def test_the_windows_work_and_a_trained_style_outlasts_the_folder(
    inkscape, extensions, archive, pattern
):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(extensions)  # which loses execute bits
    inkscape.prefer("train", folder=pattern.parent, name="Fleurs")
    picture = pattern.with_name("picture.svg")
    with inkscape.editing(pattern):
        inkscape.choose_from_menu("train")
        inkscape.focus("Train a Style")
        inkscape.press("alt+a")
        until(lambda: inkscape.windows("Huedot Training: Done"), "the style", seconds=120)
    assert ">Fleurs<" in (extensions / "huedot/recolor.inx").read_text()

    picture.write_bytes(svg(f'<image width="99" height="66" xlink:href="{data_uri(photo())}"/>'))
    for path, action, title in (
        (pattern, "gallery", "Huedot Colour Gallery"),
        (picture, "stipple-window", "Huedot Stipple Studio"),
    ):
        with inkscape.editing(path):
            inkscape.choose_from_menu(action)
            inkscape.focus(title)
            until(lambda path=path: inkscape.press("alt+a") or inkscape.is_modified(path), title)

    command = ["sh", extensions / "huedot/huedot", "doctor", "--json"]
    assert json.loads(subprocess.check_output(command, env=inkscape.environment))["ok"]
    shutil.rmtree(extensions / "huedot")
    assert b"Fleurs" in subprocess.check_output([sys.executable, "-m", "huedot", "styles"])


def test_each_part_has_its_licence(archive):
    with zipfile.ZipFile(archive) as opened:
        names = opened.namelist()
    licensed = {name.split("/")[2] for name in names if name.startswith("huedot/licences/")}
    pinned = (ROOT / "tools/bundling/libraries.txt").read_text().splitlines()[1:]
    assert {"python", "huedot", "libffi", *(line.split("==")[0] for line in pinned)} <= licensed
    installed = {name.split("/")[-2] for name in names if name.endswith(".dist-info/METADATA")}
    unpinned = installed - {line.replace("==", "-") + ".dist-info" for line in pinned}
    assert [name.split("-")[0] for name in unpinned] == ["huedot"]


def test_the_wheel_needs_no_compiler(built, own_home):
    subprocess.run([sys.executable, "-m", "venv", own_home / "venv"], check=True)
    (wheel,) = built.glob("*-abi3-manylinux*.whl")
    subprocess.run([own_home / "venv/bin/pip", "install", "-q", wheel], check=True)
    for command in ("install", "doctor"):
        subprocess.run([own_home / "venv/bin/huedot", command], check=True, cwd=own_home)
