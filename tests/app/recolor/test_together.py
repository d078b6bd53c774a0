import json
import re
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import encoded, svg

import huedot
from huedot.color.contrast import contrast_ratio
from huedot.color.separation import clear_of_neighbours
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import as_rgb, to_hex

CREAM, NAVY, RUST, GOLD, SAGE = "#f4ecd8", "#1f3a5f", "#d95d39", "#e8b14a", "#6b8f71"
PALE_RUST = "#e57a58"
PRINTS = {
    "hero.svg": [CREAM, NAVY, RUST, GOLD],
    "stripe.svg": [NAVY, CREAM, SAGE],
    "dot.svg": [RUST, CREAM, PALE_RUST],
}


def spots(ground, *inks, more=""):
    circles = "".join(
        f'<circle id="spot{y}-{n}" cx="{14 + 24 * n}" cy="{y}" r="10" fill="{ink}"/>'
        for n, ink in enumerate(inks)
        for y in (20, 50)
    )
    return svg(f'<rect width="100" height="100" fill="{ground}"/>{circles}{more}')


@pytest.fixture(autouse=True)
def prints(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, inks in PRINTS.items():
        Path(name).write_bytes(spots(*inks))


def paints(data):
    return re.findall(r"#[0-9a-f]{6}\b", data.decode())


def mapping_of(pairs):
    """From (original, result) files. Fails unless each colour has one new colour."""
    mapping = {}
    for old_file, new_data in pairs:
        for old, new in zip(paints(Path(old_file).read_bytes()), paints(new_data), strict=True):
            assert mapping.setdefault(old, new) == new, old
    return mapping


@pytest.fixture
def together(huedot_cli):
    def run(*words, files=PRINTS):
        facts = huedot_cli("recolor", *files, "--together", "-o", "out", "--json", *words).facts
        assert [each["input"] for each in facts["files"]] == list(files)
        return mapping_of((name, Path("out", name).read_bytes()) for name in files)

    return run


@pytest.mark.parametrize(
    "words",
    [
        "", "--structure keep", "--structure free --groups 3", "--flat --groups 4", "--theme autumn",
        "--palette navy,ivory,tomato", "--palette own --structure free", "--palette navy,ivory --flat",
        "--color-vision --near 0.2",
    ],
)  # fmt: skip
def test_a_shared_colour_maps_alike(together, words):
    assert any(old != new for old, new in together(*words.split()).items())


def test_shades_map_alike_where_files_would_group_them_differently(together):
    ramp = "".join(
        f'<stop offset="{n / 2}" stop-color="{color}"/>'
        for n, color in enumerate(["#b8401e", RUST, PALE_RUST])
    )
    blend = f'<linearGradient id="g">{ramp}</linearGradient>'
    blend += '<rect y="70" width="100" height="30" fill="url(#g)"/>'
    Path("blend.svg").write_bytes(spots(CREAM, NAVY, more=blend))
    alone = [
        huedot.open_artwork(name, structure="free").groups for name in ("blend.svg", "dot.svg")
    ]
    shades = {as_rgb(RUST), as_rgb(PALE_RUST)}
    assert [any(shades <= set(g.members) for g in groups) for groups in alone] == [True, False]
    for words in ([], ["--groups", "3", "--force"]):
        mapping = together("--structure", "free", *words, files=["blend.svg", *PRINTS])
        assert len({mapping[RUST], mapping[PALE_RUST], mapping["#b8401e"]}) == 3


def test_controls_may_name_what_only_some_files_have(together):
    Path("dot.svg").write_bytes(spots(RUST, CREAM, "#000000", "#ffffff"))
    mapping = together(
        "--lock", f"{SAGE}=#123456", "--keep", "spot20-2", "--keep-black-white",
        "--tie", f"{NAVY},{RUST}", "--structure", "free",
    )  # fmt: skip
    assert [mapping[old] for old in (SAGE, GOLD, "#000000")] == ["#123456", GOLD, "#000000"]
    assert mapping[NAVY] == mapping[RUST]


def test_a_scene_draws_the_colourway_towards_its_colours():
    def blueness(rgb):
        Path("scene.png").write_bytes(encoded(np.full((20, 20, 3), rgb, np.uint8)))
        collection = huedot.open_artwork(list(PRINTS), together=True, structure="free")
        found = huedot.recolor_artwork(collection, 5, match="scene.png")
        return -bytes_to_lab([each.whole.palette for each in found])[..., 2].mean()

    assert blueness((30, 80, 200)) > blueness((220, 160, 30)) + 20


def test_flat_inks_are_the_palettes(together):
    inks = {"#000080", "#fffff0", "#ff6347"}
    assert set(together("--flat", "--palette", ",".join(sorted(inks))).values()) <= inks


def test_only_the_selection_changes(huedot_cli):
    words = (
        "hero.svg stripe.svg --together --structure free -o out --select spot20-0 --select spot20-2"
    )
    assert huedot_cli("recolor", *words.split()).status == 0
    for name, count in (("hero.svg", 2), ("stripe.svg", 1)):
        pairs = zip(*(paints(Path(at, name).read_bytes()) for at in (".", "out")), strict=True)
        assert sum(old != new for old, new in pairs) == count


def test_a_bitmap_shares_the_colourway():
    pixels = np.full((60, 60, 3), as_rgb(NAVY), np.uint8)
    pixels[20:40] = as_rgb(SAGE)
    Path("band.png").write_bytes(encoded(pixels))
    found = huedot.recolor_artwork(["hero.svg", "band.png"], 1, together=True)
    assert found.save("out") == [Path("out/hero.svg"), Path("out/band.png")]
    corner = Image.open("out/band.png").convert("RGB").getpixel((0, 0))
    assert to_hex(corner) == mapping_of([("hero.svg", Path("out/hero.svg").read_bytes())])[NAVY]


def test_the_order_of_the_files_does_not_matter():
    found = [huedot.recolor_artwork(order, 2, together=True) for order in permutations(PRINTS)]
    assert len({str([each.colors for each in colorways]) for colorways in found}) == 1


def test_it_beats_the_first_files_best_copied():
    Path("dot.svg").write_bytes(spots(RUST, GOLD))
    Path("stripe.svg").write_bytes(spots(GOLD, NAVY, CREAM))
    artworks = [huedot.open_artwork(name, structure="free") for name in PRINTS]

    def mean_score(colors):
        return np.mean([
            huedot.score(each.template, [[as_rgb(colors[g.name]) for g in each.groups]])
            for each in artworks
        ])  # fmt: skip

    gains = [
        mean_score(huedot.recolor_artwork(artworks, 1, together=True, seed=seed)[0].colors)
        - mean_score(huedot.recolor_artwork(artworks[0], 1, seed=seed)[0].colors)
        for seed in range(4)
    ]
    assert np.mean(gains) > 0


def test_skin_outlines_and_text_hold_in_a_large_set(monkeypatch):
    skin, outline, rng = (240, 190, 160), "#1a1a1a", np.random.default_rng(0)
    monkeypatch.setattr(
        "huedot.recolor.recognition.skin.find_skin", lambda seen: (seen.colors == skin).all(1)
    )
    files = [f"icon{number}.svg" for number in range(20)]
    for name in files:
        first, second, third = (to_hex(rgb) for rgb in rng.integers(110, 256, (3, 3)))
        Path(name).write_bytes(svg(
            f'<g stroke="{outline}" stroke-width="3"><rect x="5" y="5" width="90" height="90" fill="{first}"/>'
            f'<circle cx="30" cy="30" r="15" fill="{to_hex(skin)}"/><circle cx="70" cy="30" r="15" fill="{second}"/>'
            f'<circle cx="50" cy="50" r="8" fill="{third}"/></g><text x="12" y="85" font-size="24" fill="#101040">Hello</text>'
        ))  # fmt: skip
    collection = huedot.open_artwork(files, together=True, structure="keep")
    assert sum(len(group.members) for group in collection.groups) > 32 >= len(collection.groups)
    for colorway in huedot.recolor_artwork(collection, 3):
        for name, coloring in zip(files, colorway.colorings, strict=True):
            was = [as_rgb(color) for color in paints(Path(name).read_bytes())]
            now = [as_rgb(color) for color in paints(coloring.to_bytes())]
            assert now[2] == skin
            assert bytes_to_lab(now[0])[0] < 25
            assert contrast_ratio(now[-1], now[1]) >= min(contrast_ratio(was[-1], was[1]), 4.49)


def test_several_suggestions_are_numbered_and_on_the_sheet(huedot_cli):
    words = "--together -n 3 -o out --sheet sheet.svg --json"
    facts = huedot_cli("recolor", *PRINTS, *words.split()).facts
    sheet, seen = Path("sheet.svg").read_text(), set()
    for number in range(3):
        results = [Path(each["suggestions"][number]["file"]) for each in facts["files"]]
        assert results[0] == Path(f"out/hero-0{number + 1}.svg")
        mapping = mapping_of(zip(PRINTS, map(Path.read_bytes, results), strict=True))
        assert all(new in sheet for new in mapping.values())
        seen.add(tuple(mapping.values()))
    assert len(seen) == 3
    assert sheet.count("<circle") == 3 * 14


def test_a_bad_file_is_reported_and_left_out(huedot_cli):
    Path("bad.svg").write_text("<svg")
    run = huedot_cli("recolor", "bad.svg", *PRINTS, "--together", "-o", "out", "--json")
    assert "bad.svg" in run.complaint
    assert ["error" in each for each in json.loads(run.out)["files"]] == [True, False, False, False]
    assert {path.name for path in Path("out").iterdir()} == set(PRINTS)
    with pytest.raises(huedot.HuedotError, match=r"bad\.svg"):
        huedot.recolor_artwork(["bad.svg", *PRINTS], together=True)


def test_equal_stems_get_distinct_names(huedot_cli):
    Path("other").mkdir()
    Path("dot.svg").rename("other/Hero.svg")
    huedot_cli("recolor", "hero.svg", "other/Hero.svg", "--together", "-o", "out")
    assert {path.name for path in Path("out").iterdir()} == {"hero.svg", "Hero(2).svg"}


def test_one_file_is_recoloured_as_it_is_alone(huedot_cli):
    huedot_cli("recolor", "hero.svg", "--together", "-o", "out/")
    huedot_cli("recolor", "hero.svg", "-o", "alone.svg")
    assert Path("out/hero.svg").read_bytes() == Path("alone.svg").read_bytes()


def test_all_are_written_or_none(huedot_cli, together):
    Path("out").mkdir()
    Path("out/dot.svg").write_text("mine")
    assert "--force" in huedot_cli("recolor", *PRINTS, "--together", "-o", "out").complaint
    assert [path.name for path in Path("out").iterdir()] == ["dot.svg"]
    assert together("--force")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--by object", "--by"), ("--keep nobody", "nobody"), ("--lock #010203", "#010203"),
        ("--sheet dot.svg", "is an input"), ("--theme autmun", "autumn"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_once(huedot_cli, words, named):
    run = huedot_cli("recolor", *PRINTS, "--together", "-o", "out", *words.split())
    assert named in run.complaint
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("files", "keywords"),
    [(list(PRINTS), {}), ([], {"together": True}), ([3], {"together": True}), ("hero.svg", {"together": "yes"})],
)  # fmt: skip
def test_a_mistake_from_python_is_refused(files, keywords):
    with pytest.raises(huedot.HuedotError):
        huedot.recolor_artwork(files, **keywords)


def test_a_tint_keeps_clear_of_every_neighbour():
    colors = np.array([as_rgb(RUST), as_rgb(RUST), as_rgb("#f0a080")], np.uint8)
    lifts = np.array([0, 20, 0], np.float32)
    assert clear_of_neighbours(lifts, colors, ~np.eye(3, dtype=bool))[1] < 0
    assert clear_of_neighbours(lifts[:2], colors[:2], ~np.eye(2, dtype=bool))[1] == 20


def test_links_from_several_folders_still_lead_to_their_photos(huedot_cli):
    for folder in ("a", "b"):
        Path(folder).mkdir()
        noise = np.random.default_rng(0).integers(256, size=(80, 80, 3), dtype=np.uint8)
        Path(folder, "photo.png").write_bytes(encoded(noise))
        image = '<image href="photo.png" width="30" height="30"/>'
        Path(folder, f"{folder}.svg").write_bytes(spots(CREAM, NAVY, more=image))
    huedot_cli(
        "recolor",
        "hero.svg",
        "a/a.svg",
        "b/b.svg",
        "--together",
        "-o",
        "out",
        "--sheet",
        "out/s.svg",
    )
    assert re.findall(r'"([^"]*photo.png)"', Path("out/s.svg").read_text()) == [
        "../a/photo.png",
        "../b/photo.png",
    ]
    assert '"../b/photo.png"' in Path("out/b.svg").read_text()


def test_colourways_from_a_palette_look_unlike():
    speck = '<circle cx="90" cy="90" r="1" fill="{}"/>'
    Path("a.svg").write_bytes(spots(CREAM, NAVY, RUST, more=speck.format(GOLD)))
    Path("b.svg").write_bytes(spots(NAVY, CREAM, more=speck.format(SAGE)))
    inks = "#264653,#2a9d8f,#e9c46a,#f4a261,#e76f51"
    found = huedot.recolor_artwork(["a.svg", "b.svg"], together=True, palette=inks)
    seen = {colorway.whole.palette[:3].tobytes() for colorway in found}
    assert len(seen) == len(found) == 20


@pytest.mark.parametrize("together", [False, True])
def test_no_suggestion_from_a_palette_is_blank(together):
    Path("two.svg").write_bytes(spots(CREAM, RUST))
    artwork = huedot.open_artwork("two.svg", together=together, structure="keep")
    found = huedot.recolor_artwork(artwork, palette="navy,gold,tomato", flat=True)
    assert [len(set(each.colors.values())) for each in found] == [2] * 6
