import subprocess
import sys

import pytest
from lxml import etree
from PIL import Image
from support import EXAMPLES, data_uri, encoded, quadrants, render, svg

import huedot


@pytest.fixture
def picture(tmp_path):
    (tmp_path / "in.png").write_bytes(encoded(quadrants()))
    return tmp_path / "in.png"


@pytest.mark.parametrize(("dots", "ellipses"), [(20_000, 20_000), (20_001, 0)])
def test_the_page_is_the_picture(huedot_cli, picture, tmp_path, dots, ellipses):
    assert (
        huedot_cli("stipple", picture, "-o", tmp_path / "o.svg", "--dots", dots, "--json").facts[
            "dots"
        ]
        == dots
    )
    data = (tmp_path / "o.svg").read_bytes()
    assert etree.fromstring(data).get("viewBox") == "0 0 60 40"
    assert data.count(b"<ellipse") == ellipses


def test_png_at_a_chosen_size(huedot_cli, picture, tmp_path):
    (tmp_path / "in.svg").write_bytes(
        svg(f'<image width="60" height="40" href="{data_uri(quadrants())}"/>')
    )
    assert huedot_cli(
        "stipple",
        picture,
        tmp_path / "in.svg",
        "-o",
        tmp_path / "out",
        "--format",
        "png",
        "--width",
        300,
        "--dots",
        500,
        "--json",
    ).facts
    assert sorted(Image.open(path).size for path in (tmp_path / "out").iterdir()) == [
        (300, 200),
        (300, 300),
    ]


def test_each_ink_is_a_layer(huedot_cli, picture, tmp_path):
    (tmp_path / "inks.gpl").write_text("GIMP Palette\n255 0 0\n0 0 128\n255 215 0\n")
    assert huedot_cli(
        "stipple",
        picture,
        "-o",
        tmp_path / "o.svg",
        "--inks",
        tmp_path / "inks.gpl",
        "--ground",
        "ivory",
        "--dot-size",
        "0.3mm",
        "--json",
    ).facts
    root = etree.parse(tmp_path / "o.svg").getroot()
    assert root.xpath("*/@inkscape:label", namespaces={"inkscape": root.nsmap["inkscape"]}) == [
        "Paper",
        "1 Ink #ffd700",
        "2 Ink #ff0000",
        "3 Ink #000080",
    ]
    assert float(next(root.iter("{*}ellipse")).get("rx")) == pytest.approx(
        0.15 * 96 / 25.4, rel=0.03
    )
    assert render((tmp_path / "o.svg").read_bytes(), 60)[..., 3].min() == 255


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--dots", "0"], "between 1 and"),
        (["--dot-size", "big"], "dot size"),
        (["--ground", "papr"], "not a colour"),
        (["--style", "bold"], "for Recolour"),
        (["--select", "a"], "bitmap"),
        (["-o", "o.pdf"], ".svg"),
        (["-o", "o.png", "--width", "50000"], "limit"),
    ],
)
def test_errors_name_their_cause(huedot_cli, picture, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in huedot_cli("stipple", picture, "-o", "o.svg", *options).complaint
    assert list(tmp_path.iterdir()) == [picture]


def test_a_drawing_without_an_image_is_named(huedot_cli, tmp_path):
    assert (
        "no visible, unlocked bitmap"
        in huedot_cli("stipple", EXAMPLES / "tiles.svg", "-o", tmp_path / "o.svg").complaint
    )


def test_neither_job_loads_scipy_or_scikit_learn(picture, tmp_path):
    for job in (
        ["stipple", picture, "--inks", "3"],
        ["stipple", picture],
        ["recolor", EXAMPLES / "tiles.svg", "--palette", picture],
    ):
        command = [
            sys.executable,
            "-X",
            "importtime",
            "-m",
            "huedot",
            *job,
            "-o",
            tmp_path / "o.svg",
        ]
        imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert "numpy" in imported
        assert "scipy" not in imported
        assert "sklearn" not in imported


def test_results_show_in_a_notebook():
    colorings = huedot.recolor_artwork(EXAMPLES / "tiles.svg", 2)
    for result in (
        colorings,
        colorings[0],
        huedot.suggest(colorings[0].artwork.template, 1)[0],
        huedot.stipple(quadrants(), 99),
    ):
        assert result._repr_png_().startswith(b"\x89PNG")
