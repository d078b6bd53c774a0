import gzip
import shutil

import numpy as np
import pytest
from PIL import Image
from support import EXAMPLES, data_uri, encoded, photo, quadrants, render, svg

from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import to_hex

BARS = "".join(
    f'<rect id="{name}" x="{x}" width="{width}" height="100" fill="{fill}"/>'
    for name, x, width, fill in [
        ("a", 0, 30, "red"),
        ("b", 30, 25, "teal"),
        ("c", 55, 20, "#000"),
        ("d", 75, 15, "#fff"),
        ("e", 90, 10, "red"),
    ]
)
BEFORE = dict(zip("abcde", ["#ff0000", "#008080", "#000000", "#ffffff", "#ff0000"], strict=True))


@pytest.fixture
def drawing(tmp_path):
    def write(body=BARS, *attributes):
        (tmp_path / "in.svg").write_bytes(svg(body, *attributes))
        return tmp_path / "in.svg"

    return write


@pytest.fixture
def bars(huedot_cli, drawing, tmp_path):
    def recolor(*options, body=BARS):
        assert huedot_cli(
            "recolor", drawing(body), "-o", tmp_path / "out.svg", "--json", *options
        ).facts
        row = render((tmp_path / "out.svg").read_bytes())[50, [15, 40, 65, 82, 95], :3]
        return dict(zip("abcde", map(to_hex, row.tolist()), strict=True))

    return recolor


def unchanged(after):
    return "".join(name for name in BEFORE if after[name] == BEFORE[name])


def test_groups_come_largest_first(huedot_cli, drawing):
    groups = huedot_cli("groups", drawing(), "--json").facts["groups"]
    assert [(g["color"], round(g["area"], 2), g["members"]) for g in groups] == [
        (color, area, [color])
        for color, area in zip(list(BEFORE.values()), [0.4, 0.25, 0.2, 0.15], strict=False)
    ]


def test_suggestions_are_written_best_first(huedot_cli, drawing, tmp_path):
    run = huedot_cli(
        "recolor",
        drawing(),
        "-n",
        12,
        "-o",
        tmp_path / "new/ideas",
        "--sheet",
        tmp_path / "s.png",
        "--json",
    )
    found = run.facts["suggestions"]
    assert [s["file"] for s in found] == [
        str(tmp_path / f"new/ideas/in-{n:02}.svg") for n in range(1, 13)
    ]
    assert [s["score"] for s in found] == sorted((s["score"] for s in found), reverse=True)
    assert (
        to_hex(render((tmp_path / "new/ideas/in-12.svg").read_bytes())[50, 40, :3].tolist())
        == found[11]["colors"]["#008080"]
    )
    on_sheet = {to_hex(rgb[:3]) for _, rgb in Image.open(tmp_path / "s.png").getcolors(10**6)}
    assert {color for s in found for color in s["colors"].values()} <= on_sheet


def test_without_an_output_nothing_is_written(huedot_cli, drawing, tmp_path):
    assert huedot_cli("recolor", drawing(), "--json").facts["suggestions"][0]["file"] is None
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [svg(BARS)]


@pytest.mark.parametrize(
    ("options", "same"),
    [
        ([], ""),
        (["--lock", "RED", "--lock", "008080"], "abe"),
        (["--keep-black-white"], "cd"),
        (["--keep", "e"], "ae"),
        (["--select", "a", "--select", "c"], "bde"),
        (["--set", "red=blue", "--select", "e"], "abcd"),
    ],
)
def test_what_is_kept(bars, options, same):
    assert unchanged(bars(*options)) == same


def test_set_swaps_all_at_once(bars):
    after = bars("--set", "red=teal", "--set", "rgb(0, 128, 128)=#f00")
    assert (after["a"], after["b"], unchanged(after)) == ("#008080", "#ff0000", "cd")


def test_ties_splits_locks_and_a_palette_combine(bars):
    after = bars(
        "--tie",
        "teal,white",
        "--split",
        "e",
        "--lock",
        "black=gold",
        "--palette",
        "navy,tan,plum",
        "--color-vision",
        "--near",
        0.2,
    )
    assert after["b"] == after["d"]
    assert after["c"] == "#ffd700"
    assert {after["a"], after["b"], after["e"]} == {"#000080", "#d2b48c", "#dda0dd"}


def test_joining_ties_the_objects_groups(bars):
    after = bars("--join", "a", "--join", "b")
    assert after["a"] == after["b"] == after["e"] != after["c"]


def test_the_drawings_own_palette(bars):
    assert set(bars("--palette", "own").values()) == set(BEFORE.values())


@pytest.mark.parametrize("by", ["group", "layer", "object"])
def test_an_uncoloured_drawing_can_be_coloured(bars, by):
    body = "".join(
        f'<g inkscape:groupmode="layer"><rect x="{x}" width="99" height="100"/></g>'
        for x in (0, 30, 55)
    )
    assert len(set(bars("--by", by, body=body).values())) == 3


def test_hundreds_of_shades_become_a_handful_and_keep_their_shading(huedot_cli, drawing, tmp_path):
    hues = [(240, 60, 50), (60, 200, 80), (70, 90, 250)]
    fills = [
        to_hex(round(level * (0.5 + x / 200)) for level in hue) for hue in hues for x in range(100)
    ]
    path = drawing(
        "".join(
            f'<rect x="{i % 100}" y="{i // 100 * 33}" width="1" height="34" fill="{fill}"/>'
            for i, fill in enumerate(fills)
        )
    )
    groups = huedot_cli("groups", path, "--json").facts["groups"]
    assert 3 <= len(groups) <= 8
    assert sorted(member for group in groups for member in group["members"]) == sorted(fills)
    assert (
        len(
            huedot_cli("recolor", path, "--groups", 3, "-o", tmp_path / "o.svg", "--json").facts[
                "suggestions"
            ][0]["colors"]
        )
        == 3
    )
    lightness = bytes_to_lab(render((tmp_path / "o.svg").read_bytes())[[15, 50, 85], :, :3])[..., 0]
    assert (lightness[:, -1] > lightness[:, 0] + 8).all()


def test_a_fixed_shade_comes_out_exactly(bars):
    after = bars("--groups", 1, "--lock", "teal=#123456")
    assert after["b"] == "#123456"


def test_colours_stand_out_from_a_bare_page(huedot_cli, drawing):
    for page in ("#ffffff", "#101010"):
        path = drawing(
            f'<sodipodi:namedview pagecolor="{page}"/><circle cx="50" cy="50" r="40" fill="red"/>'
        )
        found = [
            s["colors"]["#ff0000"]
            for s in huedot_cli("recolor", path, "-n", 20, "--json").facts["suggestions"]
        ]
        lab = bytes_to_lab([list(bytes.fromhex(color[1:])) for color in [page, *found]])
        assert np.linalg.norm(lab[1:] - lab[0], axis=1).min() > 20


@pytest.mark.parametrize(
    "page",
    [
        "",
        '<sodipodi:namedview><inkscape:page x="900" y="0" width="100" height="100"/></sodipodi:namedview>',
    ],
)
def test_artwork_off_the_first_page_is_measured(huedot_cli, drawing, page):
    groups = huedot_cli(
        "groups", drawing(f'{page}<g transform="translate(900)">{BARS}</g>'), "--json"
    ).facts["groups"]
    assert [group["area"] for group in groups] == pytest.approx([0.4, 0.25, 0.2, 0.15], abs=0.02)


def test_flat_bitmaps_change_and_photos_do_not(huedot_cli, drawing, tmp_path):
    (tmp_path / "flat.png").write_bytes(encoded(quadrants()))
    found = huedot_cli("recolor", tmp_path / "flat.png", "-o", tmp_path / "o.png", "--json").facts[
        "suggestions"
    ][0]
    assert Image.open(tmp_path / "o.png").getpixel((0, 0)) == tuple(
        bytes.fromhex(found["colors"]["#c83232"][1:])
    )
    snapshot = data_uri(photo()[::4, ::4])
    path = drawing(
        f'<image width="60" height="40" href="{data_uri(quadrants())}"/><image y="50" width="60" height="40" href="{snapshot}"/>'
    )
    found = huedot_cli("recolor", path, "-o", tmp_path / "o.svgz", "--json").facts["suggestions"][0]
    result = gzip.decompress((tmp_path / "o.svgz").read_bytes())
    assert to_hex(render(result)[5, 5, :3].tolist()) == found["colors"]["#c83232"]
    assert snapshot.encode() in result


def test_a_bad_file_does_not_stop_the_rest(huedot_cli, drawing, tmp_path):
    (tmp_path / "other").mkdir()
    twin = shutil.copy(EXAMPLES / "tiles.svg", tmp_path / "other/in.svg")
    run = huedot_cli("recolor", drawing(), tmp_path / "gone.svg", twin, "-o", tmp_path / "out")
    assert "gone.svg" in run.complaint
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        "in(2)-01.svg",
        "in-01.svg",
    ]


def test_score_gives_each_factors_share(huedot_cli, drawing):
    facts = huedot_cli("score", drawing(), "--json").facts
    assert sum(facts["factors"].values()) == pytest.approx(facts["score"])
    assert sum(facts["shares"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--lock", "blue"], "blue is not among"),
        (["--lock", "red=blue", "--lock", "red=tan"], "conflict"),
        (["--tie", "red,teal", "--lock", "red", "--lock", "teal"], "conflict"),
        (["--lock", "red="], "OLD=NEW"),
        (["--palette", "red,tael"], "'tael' is not a colour"),
        (["--palette", ""], "palette"),
        (["--palette", "gone.gpl"], "gone.gpl"),
        (["--near", "2"], "between 0 and 1"),
        (["--near", "nan"], "between 0 and 1"),
        (["-n", "0"], "between 1 and"),
        (["-n", "many"], "-n"),
        (["-n", "3"], "folder"),
        (["--groups", "40"], "between 1 and 32"),
        (["--select", "nobody"], "nobody"),
        (["--style", "nobody"], "no style"),
        (["--set", "blue=red"], "#0000ff"),
        (["--set", "red=blue", "--near", "1"], "--set"),
        (["--sheet", "/nowhere/sheet.png"], "Cannot write"),
    ],
)
def test_errors_name_their_cause_and_change_nothing(huedot_cli, drawing, tmp_path, options, cause):
    assert cause in huedot_cli("recolor", drawing(), "-o", tmp_path / "in.svg", *options).complaint
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [svg(BARS)]
