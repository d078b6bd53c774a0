"""A result records its settings, which can be shown and run again."""

import re
import shutil

import pytest
from lxml import etree
from PIL import Image
from support import data_uri, encoded, quadrants, render, svg

from huedot.app.inkscape.actions import stipple
from huedot.app.inkscape.dialog import Dialog
from huedot.pointillism.style import PainterStyle
from huedot.styles import store

IMAGE = f'<image id="{{}}" y="{{}}" width="60" height="40" href="{data_uri(quadrants())}"/>'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "photo.png").write_bytes(encoded(quadrants()))
    (tmp_path / "in.svg").write_bytes(svg(IMAGE.format("a", 0) + IMAGE.format("b", 50)))
    (tmp_path / "ball.svg").write_bytes(svg('<circle id="c" cx="50" cy="50" r="30" fill="teal"/>'))
    return tmp_path


def dots(path):
    return re.findall(rb"<(?:ellipse|rect) [^>]*data-dot=[^>]*>", path.read_bytes())


@pytest.mark.parametrize("source", [["photo.png"], ["in.svg"], ["ball.svg", "--select", "c"]])
@pytest.mark.parametrize(
    "options",
    [
        ["--dots", 301, "--style", "cross", "--seed", 5, "--division", 0.9],
        ["--inks", "navy,gold", "--dot-size", "0.5mm", "--no-overlap", "--ground", "ivory"],
        ["--dot-size", "2..4", "--gap", "1px", "--dots", 60, "--brightness", "-0,3"],
    ],
)
def test_again_gives_the_same_dots(huedot_cli, folder, source, options):
    assert huedot_cli("stipple", *source, *options, "-o", "one.svg").status == 0
    assert huedot_cli("stipple", "one.svg", "--again", "-o", "two.svg").status == 0
    assert dots(folder / "two.svg") == dots(folder / "one.svg") != []
    assert (
        render((folder / "two.svg").read_bytes()) == render((folder / "one.svg").read_bytes())
    ).all()


def test_each_result_has_its_own_and_given_options_win(huedot_cli):
    huedot_cli("stipple", "in.svg", "--select", "a", "--dots", 40, "--seed", 3, "-o", "in.svg")
    huedot_cli("stipple", "in.svg", "--select", "b", "--dots", 70, "--inks", 2, "-o", "in.svg")
    assert (
        huedot_cli("stipple", "in.svg", "--again", "--seed", 0, "-o", "in.svg", "--json").facts[
            "dots"
        ]
        == 110
    )
    first, second = (
        r["settings"] for r in huedot_cli("settings", "in.svg", "--json").facts["results"]
    )
    assert (first["dots"], first["seed"], first.get("inks")) == ("40", "0", None)
    assert (second["dots"], second["inks"]) == ("70", "2")
    assert "--dots 70" in (shown := huedot_cli("settings", "in.svg", "--select", "b").out)
    assert "--dots 40" not in shown


def test_the_dialog_shows_and_reruns_them(huedot_cli, folder, caplog):
    huedot_cli("stipple", "in.svg", "--dots", 80, "--style", "signac", "-o", "in.svg")
    assert stipple(Dialog(["--settings=show", "in.svg"])) == b""
    assert "--style signac" in caplog.text
    rerun = stipple(Dialog(["--settings=again", "--painting_dots=999", "in.svg"]))
    assert len(re.findall(rb"<rect [^>]* data-dot=", rerun)) == 80


def test_no_folders_name_is_recorded(huedot_cli, folder):
    (folder / "private").mkdir()
    style = shutil.copy(store.BUNDLED / "cross.npz", folder / "private/mine.npz")
    photo = shutil.copy("photo.png", folder / "private/cat.png")
    huedot_cli("stipple", photo, "--style", style, "--dots", 50, "-o", "out.svg")
    assert b"private" not in (folder / "out.svg").read_bytes()
    again = ("stipple", "out.svg", "--again", "-o", "two.svg")
    assert "cat.png" in huedot_cli(*again).complaint
    shutil.copy(photo, folder)
    assert "mine.npz" in huedot_cli(*again).complaint
    assert huedot_cli(*again, "--style", style).status == 0


def test_without_a_record_it_says_so(huedot_cli):
    assert "recorded settings" in huedot_cli("settings", "in.svg").complaint
    assert (
        "recorded settings" in huedot_cli("stipple", "in.svg", "--again", "-o", "o.svg").complaint
    )


def test_a_bitmaps_dpi_is_kept(huedot_cli, folder):
    (folder / "scan.png").write_bytes(encoded(quadrants(200, 300), dpi=(300, 300)))
    huedot_cli("stipple", "scan.png", "--inks", 1, "--dot-size", "1mm", "-o", "o.svg")
    root = etree.parse("o.svg").getroot()
    assert root.get("width") == "25.4mm"
    assert float(next(root.iter("{*}ellipse")).get("rx")) == pytest.approx(150 / 25.4, rel=0.03)
    huedot_cli("stipple", "scan.png", "--dots", 99, "--width", 600, "-o", "o.png")
    with Image.open("o.png") as image:
        assert image.info["dpi"] == pytest.approx((600, 600), abs=0.1)


def test_an_animation_is_refused_by_name(huedot_cli, folder):
    frames = [Image.new("RGB", (9, 9), color) for color in ("red", "blue")]
    frames[0].save("anim.gif", save_all=True, append_images=frames[1:])
    assert "2 frames" in huedot_cli("stipple", "anim.gif", "-o", "o.svg").complaint


def test_a_transparent_ground_is_none(huedot_cli, folder):
    for ground in ("transparent", "none"):
        huedot_cli("stipple", "photo.png", "--dots", 99, "--ground", ground, "-o", f"{ground}.png")
    assert (folder / "transparent.png").read_bytes() == (folder / "none.png").read_bytes()


@pytest.mark.parametrize(
    ("level", "ink", "paper"), [(200, "black", "auto"), (40, "white", "black")]
)
def test_a_flat_picture_is_inked(huedot_cli, folder, level, ink, paper):
    Image.new("L", (16, 16), level).save("flat.png")
    options = "--inks", ink, "--ground", paper, "--dots", 100, "--json"
    assert huedot_cli("stipple", "flat.png", *options, "-o", "o.svg").facts["dots"] == 100


def settings_of(huedot_cli, path):
    return huedot_cli("settings", path, "--json").facts["results"][0]["settings"]


@pytest.mark.parametrize(
    ("options", "fidelity", "faithful_share"),
    [([], 0, 0), (["--fidelity", 0.5], 0.5, 0.5), (["--fidelity", 1], 1, 1), (["--inks", 1], 1, 1)],
)
def test_defaults_are_recorded_as_resolved(huedot_cli, options, fidelity, faithful_share):
    usual = PainterStyle.load("seurat").usual_dots
    made = huedot_cli("stipple", "photo.png", *options, "-o", "o.svg", "--json").facts["dots"]
    settings = settings_of(huedot_cli, "o.svg")
    assert made == round(usual ** (1 - faithful_share) * 60_000**faithful_share)
    assert (int(settings["dots"]), float(settings["fidelity"])) == (made, fidelity)


def test_a_painting_run_again_in_ink_is_faithful(huedot_cli):
    huedot_cli("stipple", "photo.png", "--dots", 50, "--division", 0.9, "-o", "o.svg")
    huedot_cli("stipple", "o.svg", "--again", "--inks", 2, "-o", "o.svg")
    assert float(settings_of(huedot_cli, "o.svg")["fidelity"]) == 1


@pytest.mark.parametrize(("purpose", "fidelity"), [("painting", 0), ("print", 1)])
def test_the_dialogs_slider_is_for_paint_alone(huedot_cli, folder, purpose, fidelity):
    controls = [f"--purpose={purpose}", f"--{purpose}_dots=50", "--painting_fidelity=0"]
    (folder / "o.svg").write_bytes(stipple(Dialog([*controls, "in.svg"])))
    assert float(settings_of(huedot_cli, "o.svg")["fidelity"]) == fidelity


def test_a_damaged_setting_does_not_bar_a_run_that_replaces_it(huedot_cli, folder):
    huedot_cli(
        "stipple", "in.svg", "--inks", "white", "--paper", "navy", "--dots", 80, "-o", "a.svg"
    )
    damaged = folder / "a.svg"
    damaged.write_bytes(damaged.read_bytes().replace(b"&quot;#000080", b"&quot;nvay"))
    assert "nvay" in huedot_cli("stipple", "a.svg", "--again", "-o", "b.svg").complaint
    huedot_cli("stipple", "a.svg", "--again", "--paper", "black", "-o", "b.svg")
    assert len(dots(folder / "b.svg")) == 80
    assert b"nvay" not in stipple(Dialog([str(damaged)]))
