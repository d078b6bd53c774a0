"""The Stipple window's worker: what it shows is what it applies, and what the command line gives."""

import base64
import json
import threading

import numpy as np
import pytest
from PIL import Image
from support import ROOT, data_uri, document, encoded, photo, quadrants, render, svg

from huedot.app.inkscape.stipple_session import StippleSession
from huedot.app.stipple import trial
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.settings import recorded_settings
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.bitmap import Bitmap
from huedot.svg import Document

PAGE = 'width="120" height="80"'
PHOTO = data_uri(photo()[::5, ::5][:80, :120])
FEW = {"dots": "500"}


def image(attributes="", uri=PHOTO, name="a"):
    return f'<image id="{name}" width="120" height="80" xlink:href="{uri}" {attributes}/>'


def stippled(data, **options):
    return stipple_content(document(data), StippleOptions.among(options)).data


def settings_in(data):
    return [found.settings for found in recorded_settings(document(data), ())]


def pixels(picture):
    rgb = np.frombuffer(base64.b64decode(picture["rgb"]), np.uint8)
    return rgb.reshape(picture["height"], picture["width"], 3).astype(int)


class Window:
    def __init__(self, data, *select, remembered=None):
        opened = data if isinstance(data, Document) else document(data)
        self.session = StippleSession(opened, select)
        self.setup = self.ask("describe", remembered=remembered or {})
        self.settings = self.setup["settings"]

    def ask(self, do, **details):
        return json.loads(self.session.answer(json.dumps({"do": do, **details})))

    def glance(self, settings, **view):
        return self.ask("show", settings=settings, **{"room": [60, 60], "loupe": [40, 40]} | view)

    def show(self, settings, **view):
        seen = {}
        while not {"summary", "problem"} & seen.keys():
            seen |= self.glance(settings, **view)
        return seen

    def apply(self, settings):
        return self.ask("apply", settings=settings)["document"].encode()


@pytest.mark.parametrize("number", range(14))
def test_each_preset_applies_what_the_command_line_gives(number, huedot_cli, tmp_path):
    data = svg(image(), PAGE)
    window = Window(data)
    settings = window.setup["presets"][number]["settings"] | FEW
    assert pixels(window.ask("thumbnail", preset=number, size=[30, 30])["picture"]).std() > 10
    window.show({"dots": "90", "seed": "7"})  # earlier trials must leave no trace
    assert "summary" in window.show(settings)
    (tmp_path / "in.svg").write_bytes(data)
    flags = [
        f"--{name.replace('_', '-')}" + ("" if text == "true" else f"={text}")
        for name, text in settings.items()
    ]
    assert huedot_cli("stipple", tmp_path / "in.svg", *flags, "-o", tmp_path / "o.svg").status == 0
    applied, wanted = document(window.apply(settings)), document((tmp_path / "o.svg").read_bytes())
    for view in applied.root.findall("{*}namedview"):  # the window also colours the page
        assert view.get("pagecolor") == settings["paper"]
        applied.root.remove(view)
    assert applied.to_bytes() == wanted.to_bytes()


FADING = np.dstack([quadrants(), np.tile(np.linspace(0, 200, 60), (40, 1))])
PICTURES = {
    "plain": image(),
    "turned": image('transform="translate(50 2) rotate(30) scale(.5)"'),
    "mirrored and skewed": image('transform="matrix(-.6 0 .3 .7 80 10)"'),
    "cropped": '<clipPath id="c"><circle cx="60" cy="40" r="35"/></clipPath>'
    + image('clip-path="url(#c)"'),
    "fading": image(uri=data_uri(FADING)),
    "two": image('transform="scale(.4)"')
    + image('transform="translate(60 40) scale(.4)"', name="b"),
}


@pytest.mark.parametrize("picture", PICTURES)
@pytest.mark.parametrize(
    "settings",
    [
        {"style": "cross"},
        {"inks": "#ffe800,#0078bf", "overprint": "true"},
        {"pen": "1px", "dot_size": "1..3px"},
    ],
    ids=["bricks", "overprint", "pen"],
)
def test_the_loupe_shows_what_a_renderer_makes_of_the_result(picture, settings):
    # Larger than the pictures, the loupe is centred on them.
    window, settings = Window(svg(PICTURES[picture], PAGE)), settings | FEW
    loupe = pixels(window.show(settings, loupe=[600, 400], zoom=4)["loupe"])
    _, whole, _ = window.session._whole
    x, y = whole.centre
    result = document(window.apply(settings))
    result.root.set("viewBox", f"{x - 75} {y - 50} 150 100")
    rgba = render(result.to_bytes(), 600)
    rendered = 255 + (rgba[..., :3] - 255) * rgba[..., 3:] / 255
    assert rendered.std() > 15
    assert (abs(loupe - rendered).max(2) > 70).mean() < 0.003


def test_the_loupe_moves_over_the_same_dots_and_is_marked_on_the_whole():
    window = Window(svg(image(), PAGE))
    everything = pixels(window.show(FEW, loupe=[120, 80], zoom=1)["loupe"])
    corner = window.show(FEW, room=[120, 80], at=[1, 1], zoom=1)
    assert abs(pixels(corner["loupe"]) - everything[40:, 80:]).max() <= 2
    marked = (pixels(corner["whole"]) != everything).any(2)
    assert marked[40:, 80].mean() > 0.9
    assert not marked[:40].any()


def test_a_sketch_of_the_same_tones_comes_while_the_exact_dots_are_still_on_their_way():
    window, settings = Window(svg(image(), PAGE)), {"inks": "#000000", "dots": "50000"}
    busy = threading.Event()
    trial._background.submit(busy.wait)
    try:
        sketched, room = window.glance(settings, room=[900, 600]), [900, 600]
        assert "whole" not in window.glance(settings)
    finally:
        busy.set()
    assert not {"summary", "loupe"} & sketched.keys()
    exact = window.show(settings, room=room)
    assert exact["summary"].startswith("50,000 dots")
    first, second = (
        pixels(reply["whole"]).reshape(6, 100, 9, 300).mean((1, 3)) for reply in (sketched, exact)
    )
    assert abs(first - second).max() < 15


@pytest.mark.parametrize(
    "options",
    [
        {"style": "signac", "halo": 0.9, "aspect": 2.5, "shapes": "paths", "ground": "ivory"},
        {"pen": "1px", "inks": "red,navy", "paper": "ivory", "seed": 4},
        {"dot_size": "2..4px", "gap": "1px"},
    ],
)
def test_it_opens_with_a_results_settings_and_loses_none(options):
    first = stippled(svg(image(), PAGE), dots=300, **options)
    window = Window(first, remembered={"style": "cross"})
    assert [window.settings] == settings_in(first)
    changed = window.settings | {"contrast": "0.5"}
    assert settings_in(window.apply(changed)) == [changed]


def test_several_results_keep_their_own_settings_but_for_those_changed():
    data = stippled(svg(PICTURES["two"], PAGE), select="a", dots=100, halo=0.9)
    data = stippled(data, select="b", dots=300, inks="navy")
    window = Window(data)
    assert window.show(window.settings)["readings"]["dots"] == 400
    after = settings_in(window.apply(window.settings | {"contrast": "0.5"}))
    assert after == [own | {"contrast": "0.5"} for own in settings_in(data)]


@pytest.mark.parametrize(
    ("name", "inks"), [("inks", "#ffd700,#000080"), ("painting", None), ("paths", None)]
)
def test_a_result_of_the_first_release_gives_its_number_and_inks(name, inks):
    data = (ROOT / f"tests/svg/dots/documents-0.1.0/{name}.svg").read_bytes()
    window = Window(data)
    count = data.count(b"<ellipse") or data.count(b" 0 1 ") // 2
    assert (window.settings["dots"], window.settings.get("inks")) == (str(count), inks)
    assert window.show(window.settings)["summary"].startswith(f"{count} dots")
    assert len(settings_in(window.apply(window.settings))) == 1


def test_dots_of_a_bitmap_file_keep_their_page(tmp_path, huedot_cli):
    Image.fromarray(quadrants()).save(tmp_path / "a.png")
    words = "--page", "A6", "--pen", "1mm", "--dots", 200, "-o", tmp_path / "a.svg"
    assert huedot_cli("stipple", tmp_path / "a.png", *words).status == 0
    window = Window(Document((tmp_path / "a.svg").read_bytes(), "a.svg", [tmp_path]))
    assert "to plot" in window.show(window.settings)["summary"]
    assert settings_in(window.apply(window.settings))[0]["page"] == "A6"


def test_damaged_remembered_settings_are_left_out():
    remembered = {"dots": "70", "halo": "9", "detail": "x", "seed": 3, "new": "1", "inks": "?"}
    assert Window(svg(image(), PAGE), remembered=remembered).settings == {"dots": "70"}


def test_a_focus_is_offered_and_hidden_only_if_it_is_used():
    data = svg(image() + '<circle id="my eye" cx="30" cy="30" r="20"/>', PAGE)
    assert not Window(data, "a").setup["focus"]
    window = Window(data, "a", "my eye")
    focused = FEW | {"focus": window.setup["focus"]}
    assert "2 pictures" in window.show(FEW)["summary"]
    applied = window.apply(focused)
    assert applied == stippled(data, select=["a"], focus=["my eye"], dots=500)
    assert Window(applied).setup["focus"] == focused["focus"]
    window.show(focused)
    plot = focused | {"pen": "1px"}
    assert any("focus is left out" in remark for remark in window.show(plot)["remarks"])
    assert window.apply(plot) == stippled(data, select=["a"], pen="1px", dots=500)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"pen": "500mm"}, "does not fit"),
        ({"inks": "#ffffff"}, "paper's colour"),
        ({"dots": "many"}, "whole number"),
        ({"style": "../gone.npz"}, "gone.npz"),
    ],
)
def test_an_impossible_setting_is_explained_and_cannot_be_applied(settings, cause):
    window = Window(svg(image(), PAGE))
    assert cause in window.show(settings)["problem"]
    assert cause in window.ask("apply", settings=settings)["error"]
    assert window.apply(FEW) == stippled(svg(image(), PAGE), dots=500)


@pytest.mark.parametrize("page", ["#102030", "#f0e0c0"])
def test_every_preset_shows_on_a_coloured_page(page):
    window = Window(svg(f'<sodipodi:namedview pagecolor="{page}"/>' + image(), PAGE))
    for number in range(len(window.setup["presets"])):
        assert pixels(window.ask("thumbnail", preset=number, size=[30, 30])["picture"]).std() > 10
    corner = pixels(window.show(FEW, loupe=[200, 200], zoom=1)["loupe"])[0, 0]
    assert f"#{bytes(corner.tolist()).hex()}" == page


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF"])
def test_a_kept_bitmap_gives_the_same_pixels(format):
    exif = Image.Exif()
    exif[274] = 6
    data = encoded(photo(), format, exif=exif)
    kept = Bitmap(data, "a")
    kept.keep_decoded()
    for enough in (4000, None, 60_000, 3000, 4000):
        assert np.array_equal(kept.pixels(enough), Bitmap(data, "a").pixels(enough))
