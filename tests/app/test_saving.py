"""No input, earlier result or link is lost by saving."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from lxml import etree
from support import WINDOWS, alias, encoded, quadrants, svg

import huedot
from huedot import HuedotError
from huedot.app.inkscape.actions import stipple
from huedot.app.inkscape.dialog import Dialog
from huedot.app.inkscape.session import Session
from huedot.app.loading import load
from huedot.app.recolor.grouping import Grouping
from huedot.styles import store

SHAPES = (
    '<rect width="50" height="99" fill="red"/><rect x="50" width="50" height="99" fill="teal"/>'
)
PHOTO = '<image id="p" width="60" height="40" xlink:href="photo.png"/>'
SET = ("--set", "red=blue")
FEW = ("--dots", 50)


@pytest.fixture(autouse=True)
def studio(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("photo.png", "other.png", "unopened.png"):
        Path(name).write_bytes(encoded(quadrants()))
    Path("plain.svg").write_bytes(svg(SHAPES))
    Path("sprites.svg").write_bytes(svg(SHAPES))
    unopened = '<image display="none" href="unopened.png"/><use href="sprites.svg#a"/>'
    Path("linking.svg").write_bytes(svg(SHAPES + PHOTO + unopened))
    alias("soft.png", "photo.png")
    Path("hard.png").hardlink_to("photo.png")


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    "command",
    [
        "stipple photo.png -o photo.png",
        "stipple photo.png -o soft.png",
        "stipple soft.png -o hard.png",
        "stipple other.png --inks photo.png -o photo.png",
        "stipple linking.svg -o photo.png",
        "stipple linking.svg -o unopened.png",
        "recolor photo.png -o photo.png",
        "recolor photo.png --set #c83232=blue -o ./",
        "recolor plain.svg --palette photo.png -o hard.png",
        "recolor plain.svg --match sprites.svg -o sprites.svg",
        "recolor plain.svg --match photo.png -o new.svg --sheet photo.png",
        "recolor plain.svg --sheet plain.svg",
        "recolor linking.svg --set red=blue -o sprites.svg",
    ],
)
def test_an_input_is_never_replaced(huedot_cli, command):
    before = everything()
    few = FEW if command.startswith("stipple") else ()
    assert "is an input" in huedot_cli(*command.split(), *few, "--force").complaint
    assert everything() == before


@pytest.mark.parametrize("link", ["{}", "file://{}", "file:///{}", "file://localhost/{}"])
@pytest.mark.parametrize("tag", ["image", "use"])
def test_a_file_linked_by_its_full_path_is_spared(huedot_cli, tmp_path, link, tag):
    path = str(tmp_path / "photo.png")
    link = link.format(path.lstrip("/") if link.endswith(("///{}", "t/{}")) else path)
    Path("full.svg").write_bytes(svg(f'{SHAPES}<{tag} display="none" href="{link}"/>'))
    assert "is an input" in huedot_cli("recolor", "full.svg", *SET, "-o", "photo.png").complaint


def test_a_batch_spares_what_a_later_file_links(huedot_cli):
    shutil.copy("photo.png", "other-stippled.png")
    Path("later.svg").write_bytes(svg(PHOTO.replace("photo", "other-stippled")))
    run = huedot_cli(
        "stipple", "other.png", "later.svg", "-o", ".", "--format", "png", "--force", *FEW
    )
    assert "other-stippled.png is an input" in run.complaint
    assert Path("other-stippled.png").read_bytes() == encoded(quadrants())


def test_a_drawing_is_edited_in_place(huedot_cli):
    assert huedot_cli("recolor", "linking.svg", *SET, "-o", "linking.svg").status == 0
    assert b"#0000ff" in Path("linking.svg").read_bytes()


def test_python_spares_inputs_but_rewrites_its_own_outputs():
    found = huedot.recolor_artwork("linking.svg", 2, palette="other.png")
    before = everything()
    for name in ("other.png", "unopened.png"):
        with pytest.raises(HuedotError, match="is an input"):
            found[1].save(name)
    with pytest.raises(HuedotError, match="is an input"):
        huedot.stipple_file("photo.png", "hard.png", dots=50)
    assert everything() == before
    for coloring in found:
        coloring.save("best.png")
        assert Path("best.png").read_bytes() == coloring.to_bytes(".png")
        huedot.stipple_file("best.png", "plot.svg", dots=50)


def test_the_dialog_and_the_gallery_spare_inputs():
    before = everything()
    for name in ("photo.png", "unopened.png"):
        with pytest.raises(HuedotError, match="is an input"):
            stipple(
                Dialog(
                    [
                        "--painting_dots=50",
                        "--painting_png=true",
                        "--painting_png_width=9",
                        f"--painting_png_file={name}",
                        "linking.svg",
                    ]
                )
            )
    session = Session(load("linking.svg"), Grouping())
    assert "cards" in session.answer(json.dumps({"do": "suggest", "palette": "other.png"}))
    for name in ("other.png", "unopened.png"):
        request = {"do": "save_palette", "key": 0, "title": "", "path": name}
        assert "is an input" in session.answer(json.dumps(request))
    assert everything() == before


def test_training_spares_its_examples_and_its_base(huedot_cli):
    shutil.copy(store.locate("open"), "base.npz")
    alias("example.npz", "plain.svg")
    before = everything()
    assert ".npz" in huedot_cli("train", "patterns", ".", "-o", "photo.png").complaint
    style = huedot.train_patterns(".", base="base.npz")
    for name in ("base.npz", "example.npz", "photo.png"):
        with pytest.raises(HuedotError, match=name):
            style.save(name)
    assert everything() == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("recolor plain.svg -n 3 -o out", "out/plain-03.svg"),
        ("recolor plain.svg -o out/", "out/plain-01.svg"),
        ("recolor plain.svg --set red=blue -o out/", "out/plain.svg"),
        ("recolor plain.svg sprites.svg --sheet s.svg", "s-sprites.svg"),
        ("stipple photo.png --dots 50 -o out/", "out/photo-stippled.svg"),
        ("stipple photo.png --dots 50 -o out --format png", "out/photo-stippled.png"),
    ],
)
def test_a_generated_name_replaces_other_content_only_by_force(huedot_cli, command, name):
    assert [huedot_cli(*command.split()).status for _ in range(2)] == [0, 0]
    result = Path(name).read_bytes()
    Path("out/plain-01.svg").unlink(missing_ok=True)
    Path(name).write_text("my edits")
    before = everything()
    assert "--force" in huedot_cli(*command.split()).complaint
    assert everything() == before
    assert huedot_cli(*command.split(), "--force").status == 0
    assert Path(name).read_bytes() == result


def test_python_generates_names_too():
    found = huedot.recolor_artwork("plain.svg", 2)
    assert found.save("out") == [Path("out/plain-01.svg"), Path("out/plain-02.svg")]
    huedot.stipple_file("photo.png", "out", dots=50)
    for save in (
        lambda **force: huedot.recolor_artwork("plain.svg", 2, seed=1).save("out", **force),
        lambda **force: huedot.stipple_file("photo.png", "out", dots=60, **force),
    ):
        before = everything()
        with pytest.raises(HuedotError, match="force"):
            save()
        save(force=True)
        assert everything() != before


def test_a_format_must_agree_with_the_name(huedot_cli):
    run = huedot_cli("stipple", "photo.png", "-o", "o.svg", "--format", "png")
    assert "--format png" in run.complaint


def test_set_skips_colours_that_one_file_lacks(huedot_cli):
    Path("gold.svg").write_bytes(svg(SHAPES.replace("red", "gold")))
    command = ("recolor", "plain.svg", "gold.svg", "-o", "out", "--json", *SET, "--set")
    assert "#ffc0cb is not painted in any" in huedot_cli(*command, "pink=tan").complaint
    assert not Path("out").exists()
    found = [each["suggestions"][0] for each in huedot_cli(*command, "gold=tan").facts["files"]]
    assert [(each["file"], each["colors"]) for each in found] == [
        (str(Path("out/plain.svg")), {"#ff0000": "#0000ff"}),
        (str(Path("out/gold.svg")), {"#ffd700": "#d2b48c"}),
    ]


LINKS = (
    """<?xml-stylesheet type="text/css" href="@s.css"?>"""
    + svg(
        SHAPES
        + """<style>@import '@t.css'; @import url(@u.css); @namespace x url(ns); /* url(no) */
    @font-face{src:URL( "@f (1).woff" ), url(data:font/woff;base64,AA)} a::after{content:"url(no)"}</style>
    <image xlink:href="@my%20photo.png" inkscape:label="url(no)"/><filter><feImage href="@photo.png"/></filter>
    <a href="@pages/?q=a/../b"><use href="@sprites.svg#a"/><use href="#a"/></a><a href="mailto:a@b"/>
    <path style="marker-end:url('@m.svg#m');clip-path:url( #c )" mask="url(@m.svg#k)"/><image href="/x.png"/>"""
    ).decode()
)


def linking_from(prefix):
    text = LINKS
    for opening in "\"'(":
        text = text.replace(f"{opening}@", opening + prefix)
    return text


def canonical(data):
    return etree.tostring(etree.fromstring(data).getroottree(), method="c14n").decode()


def test_every_kind_of_link_follows_a_result_there_and_on(huedot_cli):
    Path("art").mkdir()
    Path("art/a.svg").write_text(linking_from(""))
    same = ("--set", "red=red")
    assert huedot_cli("recolor", "art/a.svg", *same, "-o", "b.svgz").status == 0
    assert canonical(gzip.decompress(Path("b.svgz").read_bytes())) == canonical(
        linking_from("art/")
    )
    assert huedot_cli("recolor", "b.svgz", *same, "-o", "deep/er/").status == 0
    assert canonical(Path("deep/er/b.svg").read_bytes()) == canonical(linking_from("../../art/"))


def test_a_folders_name_is_spelt_as_inkscape_reads_it(huedot_cli):
    Path("Zoë's (1)").mkdir()
    Path("Zoë's (1)/a.svg").write_bytes(
        svg(f"<style>@import url(s.css);@import 't.css';</style>{SHAPES}{PHOTO}")
    )
    assert huedot_cli("recolor", "Zoë's (1)/a.svg", *SET, "-o", "b.svg").status == 0
    result = Path("b.svg").read_text("utf-8")
    assert """@import url("Zoë's (1)/s.css");@import "Zoë's (1)/t.css";""" in result
    assert 'href="Zo%C3%AB%27s%20%281%29/photo.png"' in result


def test_each_way_to_save_keeps_links(huedot_cli):
    Path("real/place").mkdir(parents=True)
    if WINDOWS:  # where a symbolic link takes a privilege
        Path("out").mkdir()
    else:
        Path("out").symlink_to("real/place")
    assert (
        huedot_cli("recolor", "linking.svg", "-n", 2, "-o", "out", "--sheet", "out/s.svg").status
        == 0
    )
    coloring = huedot.recolor_artwork("linking.svg", 1)[0]
    for name in ("out/a.svg", "out/b.svg"):
        coloring.save(name)
    huedot.stipple_file("linking.svg", "out/dots.svg", dots=50)
    results = list(Path("out").iterdir())
    assert len(results) == 6
    for path in results:
        links = etree.parse(path).xpath("//*[local-name()='image']/@*[local-name()='href']")
        linked = [path.parent / link for link in links if not link.startswith("data:")]
        assert linked
        assert all(file.is_file() for file in linked)
