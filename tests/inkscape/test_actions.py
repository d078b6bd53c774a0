"""The two dialogs' actions, through real Inkscape."""

import json

import numpy as np
import pytest
from inkscape_host import PROGRAMS, until
from lxml import etree
from support import data_uri, difference, encoded, needs, photo, quadrants, render, svg

import huedot

pytestmark = needs(*PROGRAMS)
RECOLOR, STIPPLE = "org.huedot.recolor.noprefs", "org.huedot.stipple.noprefs"


def colors(data, tmp_path):
    (tmp_path / "result.svg").write_bytes(data)
    return {group.name for group in huedot.open_artwork(tmp_path / "result.svg").groups}


def fused(data):
    return render(data, 200).reshape(10, 20, 10, 20, 4).mean((1, 3))


def test_recolour_changes_every_group(inkscape, pattern, tmp_path):
    before = colors(pattern.read_bytes(), tmp_path)
    after = colors(inkscape.batch(pattern, RECOLOR), tmp_path)
    assert len(after) == len(before)
    assert not after & before


@pytest.mark.parametrize(("action", "title"), [("recolor", "^Recolour$"), ("stipple", "^Stipple$")])
def test_a_result_is_one_undo_step(inkscape, tmp_path, action, title):
    source = tmp_path / "in.svg"
    source.write_bytes(
        svg(f'<image width="100" height="100" xlink:href="{data_uri(quadrants())}"/>')
    )
    inkscape.prefer("stipple", painting_dots=2000)
    with inkscape.editing(source):
        inkscape.choose_from_menu(action)
        inkscape.focus(title)
        inkscape.press("alt+a")
        until(lambda: inkscape.is_modified(source), "the result")
        inkscape.settle()
        inkscape.focus(title)
        inkscape.press("alt+c")
        inkscape.focus("in.svg - Inkscape")
        inkscape.press("ctrl+z")
        assert not inkscape.is_modified(source)


def test_recolour_keeps_to_the_selection_and_the_dialogs_palette(inkscape, tmp_path):
    shapes = "".join(
        f'<rect id="r{x}" class="a" x="{x}" width="50" height="100"/>' for x in (0, 50)
    )
    (tmp_path / "in.svg").write_bytes(svg(f"<style>.a{{fill:red}}</style>{shapes}"))
    inkscape.prefer("recolor", palette_source="typed", palette_typed="teal")
    shown = render(inkscape.batch(tmp_path / "in.svg", "select-by-id:r50", RECOLOR))
    assert shown[50, [25, 75], :3].tolist() == [[255, 0, 0], [0, 128, 128]]


@pytest.mark.parametrize("linked", [False, True])
def test_stipple_lands_on_the_image_and_a_second_run_replaces_it(inkscape, tmp_path, linked):
    (tmp_path / "été 1.png").write_bytes(encoded(photo()))
    image = '<image x="10" y="20" width="80" height="60" transform="rotate(9)" xlink:href="{}"/>'
    source = tmp_path / "in.svg"
    source.write_bytes(svg(image.format("été%201.png" if linked else data_uri(photo()))))
    inkscape.prefer("stipple", painting_dots=25_000, painting_fidelity=1)
    result = inkscape.batch(source, STIPPLE, STIPPLE)
    root = etree.fromstring(result)
    assert len(root.xpath("//*[@data-huedot-made]")) == 1
    assert "display:none" in root.find(".//{*}image").get("style")
    assert difference(fused(svg(image.format(data_uri(photo())))), fused(result)).max() < 14


def test_relative_links_survive(inkscape, tmp_path):
    (tmp_path / "art (1)").mkdir()
    (tmp_path / "art (1)/é.png").write_bytes(encoded(quadrants()))
    links = ["art%20(1)/%C3%A9.png", "art%20(1)/%C3%A9.png", "../notes.html#top", "#r"]
    body = '<image xlink:href="{}"/><image href="{}"/><a xlink:href="{}"><rect id="r" width="9" height="9"/></a><use xlink:href="{}"/>'
    (tmp_path / "in.svg").write_bytes(svg(body.format(*links)))
    result = inkscape.batch(tmp_path / "in.svg", RECOLOR, RECOLOR)
    assert etree.fromstring(result).xpath("//@*[local-name() = 'href']") == links


def test_stipple_takes_inks_and_paper_from_the_dialog(inkscape, tmp_path):
    source = tmp_path / "in.svg"
    source.write_bytes(
        svg(
            f'<image width="100" height="100" preserveAspectRatio="none" xlink:href="{data_uri(quadrants())}"/>'
        )
    )
    inkscape.prefer(
        "stipple", purpose="print", print_dots=300, print_inks="navy", print_ground="#ffeecc"
    )
    shown = render(inkscape.batch(source, STIPPLE), 400).reshape(-1, 4)
    shades, counts = np.unique(shown[:, :3], axis=0, return_counts=True)
    assert sorted(shades[counts.argsort()[-2:]].tolist()) == [[0, 0, 128], [255, 238, 204]]


def test_white_on_black_shows_on_the_page_and_draws_no_paper(inkscape, tmp_path):
    source = tmp_path / "in.svg"
    source.write_bytes(svg(f'<image width="100" height="100" xlink:href="{data_uri(photo())}"/>'))
    inkscape.prefer("stipple", purpose="plot", plot_inks="white", plot_paper="black", plot_dots=200)
    result = inkscape.batch(source, STIPPLE)
    assert etree.fromstring(result).find("{*}namedview").get("pagecolor") == "#000000"
    shown = render(result, 400)
    assert shown[shown[..., 3] == 255].min() == 255


def test_a_failure_is_shown_and_changes_nothing(inkscape, pattern):
    with inkscape.editing(pattern):
        inkscape.choose_from_menu("stipple")
        inkscape.focus("^Stipple$")
        inkscape.press("alt+a")
        until(inkscape.shows_message, "the message")
        assert not inkscape.is_modified(pattern)


def test_training_shows_its_progress_and_lists_the_style(inkscape, gtk, pattern, own_home):
    inkscape.prefer("train", folder=pattern.parent, name="Fleurs", base="open")
    with inkscape.editing(pattern):
        inkscape.choose_from_menu("train")
        inkscape.focus("Train a Style")
        inkscape.press("alt+a")
        inkscape.focus("Huedot Training: Done")
        inkscape.press("alt+c")
        assert not inkscape.is_modified(pattern)
    assert ">Fleurs<" in (own_home / "profile/extensions/huedot/recolor.inx").read_text()
    inkscape.prefer("recolor", style="Fleurs")
    assert render(inkscape.batch(pattern, RECOLOR)).std() > 10


def test_a_selected_shape_marks_the_focus_and_old_preferences_do_not_count(inkscape, tmp_path):
    source = tmp_path / "in.svg"
    image = f'<image id="im" width="100" height="100" xlink:href="{data_uri(photo())}"/>'
    source.write_bytes(svg(f'{image}<circle id="face" cx="30" cy="60" r="14" fill="red"/>'))
    inkscape.prefer("stipple", painting_mark_focus="true", tab="print", fidelity=1, dots=50)
    root = etree.fromstring(inkscape.batch(source, "select-by-id:face,im", STIPPLE, STIPPLE))
    (settings,) = map(json.loads, root.xpath("//@data-huedot-settings"))
    assert (settings["focus"], float(settings["fidelity"])) == ("face", 0)
    assert settings["dots"] != "50"
    assert "display:none" in root.xpath("string(//*[@id='face']/@style)")
