from pathlib import Path

import pytest
from support import svg

import huedot
from huedot.color.palettes import NamedColor, palette_file, read_named_colors
from huedot.color.spelling import to_hex

BRAND = {(20, 40, 90): "Acme Night", (250, 240, 220): "Crème & <Co>", (220, 80, 40): "Signal"}


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, ground in (("a", "gold"), ("b", "pink")):
        shapes = f'<rect width="100" height="100" fill="{ground}"/><circle r="50" fill="teal"/>'
        (tmp_path / f"{name}.svg").write_bytes(svg(shapes))
    colors = [NamedColor(*entry) for entry in BRAND.items()]
    (tmp_path / "brand.ase").write_bytes(palette_file("Acme", colors, ".ase"))


def saved(name):
    return {to_hex(color.rgb): color.name for color in read_named_colors(name)}


@pytest.mark.parametrize("name", ["p.gpl", "P.ASE"])
@pytest.mark.parametrize(
    "words",
    [
        "a.svg", "a.svg -n 3 -o out", "a.svg b.svg -n 2", "a.svg b.svg --together -n 2 -o out",
        "a.svg --set teal=red", "a.svg b.svg --set gold=red --set pink=navy -o out",
    ],
)  # fmt: skip
def test_it_has_the_suggestions_colours_by_name(huedot_cli, words, name):
    facts = huedot_cli("recolor", *words.split(), "--save-palette", name, "--json").facts
    suggestions = [each for file in facts.get("files", [facts]) for each in file["suggestions"]]
    assert set(saved(name)) == {new for each in suggestions for new in each["colors"].values()}
    assert all(text[0].isalpha() for text in saved(name).values())


@pytest.mark.parametrize("words", ["a.svg", "a.svg b.svg --together"])
def test_a_brands_names_are_kept(huedot_cli, words):
    huedot_cli("recolor", *words.split(), "--palette", "brand.ase", "--save-palette", "p.gpl")
    assert saved("p.gpl").items() <= {(to_hex(rgb), name) for rgb, name in BRAND.items()}


@pytest.mark.parametrize("words", ["a.svg", "a.svg b.svg", "a.svg b.svg --together"])
@pytest.mark.parametrize("name", ["brand.ase", "missing/p.gpl", "p.txt", "p"])
def test_nothing_is_written_unless_the_palette_can_be(huedot_cli, tmp_path, words, name):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    options = "--palette", "brand.ase", "-o", "out/", "--force", "--save-palette", name
    run = huedot_cli("recolor", *words.split(), *options)
    assert run.status == 1
    assert str(Path(name)) in run.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("words", ["a.svg -n 2", "a.svg b.svg --together -n 2"])
def test_no_palette_is_written_unless_the_results_can_be(huedot_cli, tmp_path, words):
    (tmp_path / "a-02.svg").write_text("mine")
    run = huedot_cli("recolor", *words.split(), "-o", ".", "--save-palette", "p.gpl")
    assert "--force" in run.complaint
    assert not (tmp_path / "p.gpl").exists()


@pytest.mark.parametrize("files", ["a.svg", ["a.svg", "b.svg"]])
def test_from_python(files):
    together = isinstance(files, list)
    found = huedot.recolor_artwork(files, 1, together=together, save_palette="p.ase")
    assert saved("p.ase") == dict(zip(found[0].colors.values(), found[0].names, strict=True))
    with pytest.raises(huedot.HuedotError, match="is an input"):
        huedot.recolor_artwork(files, 1, together=together, palette="p.ase", save_palette="p.ase")
