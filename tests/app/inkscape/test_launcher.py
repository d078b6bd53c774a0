"""The launcher and the dialogs' definitions, with no Inkscape."""

import json
import os
import re
import subprocess
import sys

import pytest
from lxml import etree
from PIL import Image
from support import EXAMPLES, ROOT, data_uri, quadrants, render, svg

from huedot.app.inkscape import installation
from huedot.app.inkscape.actions import NOTE, recolor, stipple
from huedot.app.inkscape.dialog import Dialog
from huedot.app.inkscape.folders import bundle_folder
from huedot.errors import HuedotError

COUNTED = {
    "painting_dots": 400,
    "print_dots": 400,
    "print_inks": "red,blue",
    "plot_inks": "red,blue",
}
IMAGE = svg(f'<image width="100" height="100" xlink:href="{data_uri(quadrants())}"/>')
SHAPES = svg(
    "".join(
        f'<rect id="{c}" x="{25 * i}" width="25" height="100" fill="{c}"/>'
        for i, c in enumerate(("red", "teal", "black", "gold"))
    )
)


def controls(action):
    return list(etree.parse(ROOT / "inkscape_ext" / f"{action}.inx").iter("{*}param"))


def defaults(action):
    """What Inkscape passes from an untouched dialog."""
    values = {}
    for control in controls(action):
        name, kind = control.get("name"), control.get("type")
        if kind == "optiongroup":
            values[name] = control[0].get("value")
        elif kind not in ("notebook", "path"):
            values[name] = control.text or ""
    return values


def dialog(action, path, *selection, **changes):
    words = [f"--{name}={value}" for name, value in (defaults(action) | changes).items()]
    return Dialog([*words, *(f"--id={name}" for name in selection), str(path)])


def launch(*words, flags=(), **environment):
    command = [
        sys.executable,
        *flags,
        installation.extension_folder() / "huedot_launcher.py",
        *words,
    ]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


@pytest.fixture
def source(tmp_path):
    def write(data):
        (tmp_path / "in.svg").write_bytes(data)
        return tmp_path / "in.svg"

    return write


@pytest.mark.parametrize("action", ["recolor", "stipple", "train"])
def test_every_control_has_a_tooltip(action):
    shown = [c for c in controls(action) if c.get("gui-text")]
    assert shown
    assert [c.get("name") for c in shown if not c.get("gui-description")] == []


@pytest.mark.parametrize(
    ("action", "job", "data"), [("recolor", recolor, SHAPES), ("stipple", stipple, IMAGE)]
)
def test_an_untouched_dialog_does_what_the_command_does(
    huedot_cli, source, tmp_path, action, job, data
):
    assert huedot_cli(action, source(data), "-o", tmp_path / "out.svg").status == 0
    assert job(dialog(action, source(data))) == (tmp_path / "out.svg").read_bytes()


@pytest.mark.parametrize(
    "changes",
    [
        {"suggestion": 2}, {"style": "dark"}, {"near": 0.6}, {"keep_black_white": "true"}, {"palette_source": "own"},
        {"groups": 2}, {"lock": "red=navy"}, {"tie": "red, gold"}, {"seed": 4}, {"color_vision": "true"},
        {"selection": "keep"}, {"selection": "split"}, {"selection": "join"}, {"match": EXAMPLES / "waves.svg"},
    ],
    ids=str,
)  # fmt: skip
def test_each_recolour_control_counts(source, changes):
    selection = ("red", "teal") if "selection" in changes else ()
    plain = recolor(dialog("recolor", source(SHAPES), *selection))
    assert recolor(dialog("recolor", source(SHAPES), *selection, **changes)) != plain


def test_a_typed_palette_acts_or_is_refused(source):
    def typed(way):
        return recolor(
            dialog("recolor", source(SHAPES), palette_typed="navy, pink", palette_source=way)
        )

    assert typed("any") == typed("typed")
    with pytest.raises(HuedotError, match="clear that box"):
        typed("own")


@pytest.mark.parametrize("chooser", ["palette_file", "style_file"])
def test_an_unused_file_is_noted_unless_it_is_gone(source, tmp_path, caplog, chooser):
    file = tmp_path / "chosen"
    plain = recolor(dialog("recolor", source(SHAPES), **{chooser: file}))
    assert not caplog.text
    file.touch()
    assert recolor(dialog("recolor", source(SHAPES), **{chooser: file})) == plain
    assert "chosen was not used" in caplog.text


STIPPLE_CHANGES = {
    "painting": {"style": "cross", "dots": 99, "dot_size": "9px", "division": 1, "fidelity": 1, "ground": "ivory", "halo": 1,
                 "aspect": "1,5", "shapes": "paths", "no_overlap": "true", "whole_dots": "true"},
    "print": {"inks": "navy, gold", "paper": "pink", "dots": 99, "dot_size": "1..2", "gap": 0.2, "ground": "ivory", "aspect": 2,
              "shapes": "paths", "overprint": "true"},
    "plot": {"pen": "0,8", "inks": 2, "paper": "pink", "dots": 99, "dot_size": 1, "gap": 0.2, "overprint": "true"},
    "cut": {"dot_size": 2, "gap": 1.5, "holes": "light", "dots": 9},
}  # fmt: skip


def drawn(source, purpose, **changes):
    """Without the recorded settings, which would differ even if a control did nothing."""
    result = stipple(dialog("stipple", source(IMAGE), purpose=purpose, **COUNTED | changes))
    return re.sub(rb'data-huedot-settings="[^"]*"', b"", result)


@pytest.mark.parametrize("purpose", STIPPLE_CHANGES)
def test_each_stipple_control_counts_on_its_own_page_alone(source, purpose):
    plain = drawn(source, purpose)
    others = {}
    for page, changes in STIPPLE_CHANGES.items():
        for name, value in changes.items():
            control = {f"{page}_{name}": value}
            if page == purpose:
                assert drawn(source, purpose, **control) != plain, name
            else:
                others |= control
    assert drawn(source, purpose, **others) == plain
    for name in ("brightness", "contrast", "detail", "seed"):
        assert drawn(source, purpose, **{name: 1 if name == "seed" else 0.3}) != plain, name


@pytest.mark.parametrize(
    ("purpose", "changes", "named"),
    [
        ("print", {"print_inks": "navy", "print_inks_file": "inks.gpl"}, "both"),
        ("painting", {"painting_style_file": "mine.npz"}, "style file"),
        ("plot", {"plot_pen": ""}, "pen's width"),
    ],
)
def test_no_stipple_control_is_passed_over(source, purpose, changes, named):
    with pytest.raises(HuedotError, match=named):
        drawn(source, purpose, **changes)


def test_a_ceiling_interrupts_only_with_the_report(source, caplog):
    drawn(source, "plot", plot_dots=50)
    assert not caplog.text
    drawn(source, "plot", plot_dots=50, plot_report="true")
    assert "lightened" in caplog.text


def test_the_page_shows_the_paper_until_it_is_cleared(source):
    black = stipple(dialog("stipple", source(IMAGE), purpose="cut", cut_holes="light"))
    assert b'pagecolor="#000000"' in black
    assert b'pagecolor="#ffffff"' in stipple(dialog("stipple", source(black), purpose="cut"))


def test_the_dialog_saves_a_png_only_when_asked(source, tmp_path):
    png = tmp_path / "print.png"
    stipple(dialog("stipple", source(IMAGE), **COUNTED, painting_png_file=png))
    assert not png.exists()
    controls = {"painting_png": "true", "painting_png_file": png, "painting_png_width": 321}
    stipple(dialog("stipple", source(IMAGE), **COUNTED, **controls))
    with Image.open(png) as image:
        assert image.size == (321, 321)


def test_inkscapes_python_path_does_not_reach_huedot(source, tmp_path):
    installation.install()
    (tmp_path / "numpy.py").write_text("raise SystemExit(9)")
    run = launch("--action=recolor", source(SHAPES), PYTHONPATH=str(tmp_path))
    assert (run.returncode, run.stderr) == (0, b"")
    assert (render(run.stdout) != render(SHAPES)).any()


@pytest.mark.parametrize(
    ("command", "environment", "cause"),
    [
        (None, {}, "no visible, unlocked bitmap"),
        ([sys.executable, "-c", "print('<svg'); 1 / 0"], {}, "stopped unexpectedly"),
        (["/moved/python"], {}, "moved or made for" if bundle_folder() else "moved or removed"),
    ],
)
def test_a_failure_is_one_line_and_no_document(source, command, environment, cause):
    record = installation.install() / installation.RECORD
    if command:
        record.write_text(json.dumps(json.loads(record.read_text()) | {"command": command}))
    run = launch("--action=stipple", source(SHAPES), **environment)
    assert run.stdout == b""
    assert run.stderr.count(b"\n") == 1
    assert cause in run.stderr.decode()


def test_after_a_success_only_notes_are_shown(source):
    record = installation.install() / installation.RECORD
    script = f"import sys; print('<svg/>'); print('chatter\\n{NOTE}A note.', file=sys.stderr)"
    command = [sys.executable, "-c", script]
    record.write_text(json.dumps(json.loads(record.read_text()) | {"command": command}))
    run = launch("--action=stipple", source(SHAPES))
    end = os.linesep.encode()
    assert (run.returncode, run.stdout, run.stderr) == (0, b"<svg/>" + end, b"A note." + end)


def test_more_chatter_than_a_pipe_holds_does_not_stall_the_result(source):
    record = installation.install() / installation.RECORD
    script = "import sys; sys.stderr.write('x' * 10**6); sys.stdout.write('y' * 10**6)"
    record.write_text(json.dumps({"command": [sys.executable, "-c", script]}))
    run = launch("--action=stipple", source(SHAPES))
    assert (run.returncode, run.stdout, run.stderr) == (0, b"y" * 10**6, b"")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_selection_too_long_for_a_command_comes_in_a_file(source, tmp_path, ending):
    installation.install()
    drawing = source(SHAPES.replace(b'id="red"', 'id="rosé"'.encode()))
    plain = launch("--action=recolor", "--id=rosé", drawing).stdout
    assert plain not in (b"", launch("--action=recolor", drawing).stdout)
    words = ["--id=rosé"] * 4000 + [
        "--selection=select",
        "--action=recolor",
    ]  # Windows has room for 3,276
    file = tmp_path / "é sel.txt"
    file.write_bytes("".join(word + ending for word in words).encode())
    assert launch(f"--arg-file={file}", drawing).stdout == plain
    file.write_bytes(f"--id=rosé{ending}--action=gallery{ending}".encode())
    assert b"Colour Gallery needs GTK" in launch(f"--arg-file={file}", drawing, flags=["-S"]).stderr


@pytest.mark.parametrize("action", ["recolor", "stipple", "train"])
def test_colours_are_typed_and_so_arrive_alike_from_every_inkscape(action):
    """A colour control would give an integer before 1.5, and CSS text from then on."""
    assert [c.get("name") for c in controls(action) if c.get("type") == "color"] == []


@pytest.mark.parametrize("spelling", ["#faf5e8ff", "faf5e8ff", "rgba(250, 245, 232, 1)"])
def test_a_colour_may_be_spelt_as_inkscape_spells_it(source, spelling):
    for purpose, control in (("painting", "painting_ground"), ("print", "print_paper")):
        wanted = drawn(source, purpose, **{control: "#faf5e8"})
        assert wanted != drawn(source, purpose)
        assert drawn(source, purpose, **{control: spelling}) == wanted


def test_without_gtk_the_gallery_points_to_the_dialog(source):
    installation.install()
    run = launch("--action=gallery", source(SHAPES), flags=["-S"])
    assert run.stdout == b""
    assert b"GTK 3" in run.stderr
    assert b"Recolour" in run.stderr
