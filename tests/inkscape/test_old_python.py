"""The menu entries on Python 3.8, which Inkscape's AppImage has."""

import subprocess

import pytest
from inkscape_host import PROGRAMS, running, until
from support import EXAMPLES, data_uri, needs, quadrants, svg

from huedot.app.inkscape import installation

pytestmark = needs("python3.8")


@pytest.fixture
def picture(tmp_path):
    path = tmp_path / "été.svg"
    path.write_bytes(svg(f'<image width="99" height="66" xlink:href="{data_uri(quadrants())}"/>'))
    return path


def launcher(*words):
    return ["python3.8", installation.extension_folder() / "huedot_launcher.py", *words]


@pytest.mark.parametrize("action", ["recolor", "stipple"])
def test_a_dialog_does_what_the_command_does(huedot_cli, picture, tmp_path, action):
    installation.install()
    source = EXAMPLES / "meadow.svg" if action == "recolor" else picture
    assert huedot_cli(action, source, "-o", tmp_path / "out.svg").status == 0
    (tmp_path / "words").write_text(f"--action={action}\n")
    run = subprocess.run(launcher(f"--arg-file={tmp_path}/words", source), capture_output=True)
    assert (run.stderr, run.stdout) == (b"", (tmp_path / "out.svg").read_bytes())


def test_a_failure_gives_its_advice(picture):
    (installation.install() / installation.RECORD).write_text('{"command": ["python/gone"]}')
    run = subprocess.run(launcher("--action=stipple", picture), capture_output=True)
    assert b"unzip" in run.stderr


def test_every_module_imports():
    folder = installation.install()
    names = ", ".join(path.stem for path in folder.glob("*.py"))
    subprocess.run(["python3.8", "-c", f"import {names}"], cwd=folder, check=True)


@needs(*PROGRAMS)
@pytest.mark.parametrize(
    ("action", "title"),
    [("gallery", "Huedot Colour Gallery"), ("stipple-window", "Huedot Stipple Studio")],
)
def test_a_window_gives_a_result(inkscape, pattern, picture, tmp_path, action, title):
    source, result = pattern if action == "gallery" else picture, tmp_path / "result.svg"
    with (
        result.open("wb") as stream,
        running(
            launcher(f"--action={action}", source), env=inkscape.environment, stdout=stream
        ) as process,
    ):
        inkscape.focus(title)
        until(lambda: inkscape.press("alt+a") or process.poll() is not None, "the result")
    assert process.returncode == 0
    assert result.read_bytes().rstrip().endswith(b"</svg>")
    assert result.read_bytes() != source.read_bytes()


@needs(*PROGRAMS)
def test_training_has_its_window(inkscape, pattern):
    words = ("--action=train", f"--folder={pattern.parent}", "--name=Fleurs", "--base=open")
    with running(launcher(*words, pattern), env=inkscape.environment):
        until(lambda: inkscape.windows("Huedot Training: Done"), "the style", seconds=120)
    assert ">Fleurs<" in (installation.extension_folder() / "recolor.inx").read_text()
