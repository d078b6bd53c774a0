import numpy as np
import pytest
from support import EXAMPLES, encoded, photo, rings

import huedot
from huedot.app.inkscape import installation
from huedot.color.spaces import bytes_to_lab
from huedot.pointillism.style import PainterStyle


def blues(rng):
    return (
        np.array([[10, 30, 70], [40, 90, 170], [110, 170, 230], [220, 235, 250]])
        + rng.integers(-9, 5, (4, 3))
    ).astype(np.uint8)


def test_seventeen_patterns_teach_a_taste(huedot_cli, tmp_path):
    rng, folder = np.random.default_rng(0), tmp_path / "Blue & co"
    folder.mkdir()
    for number in range(17):
        (folder / f"{number}.png").write_bytes(
            encoded(blues(rng)[np.tile(rings(4, 60 + 4 * number), (2, 2))])
        )
    (folder / "broken.svg").write_text("<svg")
    installation.install()
    run = huedot_cli("train", "patterns", folder, "--base", "open", "--json")
    assert len(run.facts["skipped"]) == 1

    listed = {style["name"]: style for style in huedot_cli("styles", "--json").facts["styles"]}
    assert listed["Blue & co"]["sources"][1:] == listed["open"]["sources"]
    assert 'value="Blue &amp; co"' in (installation.extension_folder() / "recolor.inx").read_text()
    found = huedot.recolor_artwork(EXAMPLES / "meadow.svg", 8, style="Blue & co")
    assert np.mean([bytes_to_lab(coloring.palette)[:, 2].mean() < -10 for coloring in found]) > 0.8
    assert "already" in huedot_cli("train", "patterns", folder).complaint


def test_a_painters_dots_are_learned(tmp_path):
    learned = []
    for aspect, division in ((1, 0.3), (2.5, 1)):
        dots = huedot.stipple(photo(), 9000, aspect=aspect, division=division, fidelity=1)
        (tmp_path / "a.png").write_bytes(huedot.to_png(dots, 900))
        steps = []
        huedot.train_paintings(tmp_path, progress=steps.append).save(tmp_path / "s.npz")
        assert steps
        learned.append(PainterStyle.load(tmp_path / "s.npz"))
    gentle, strong = learned
    assert gentle.aspect + 0.7 < strong.aspect
    assert 1.5 * gentle.offsets[..., 1:].std() < strong.offsets[..., 1:].std()


@pytest.mark.parametrize("kind", ["patterns", "paintings"])
def test_a_folder_that_teaches_nothing_is_named(huedot_cli, tmp_path, kind):
    assert (
        "to learn from" in huedot_cli("train", kind, tmp_path, "-o", tmp_path / "s.npz").complaint
    )
    (tmp_path / "blank.png").write_bytes(encoded(np.zeros((50, 50, 3))))
    assert huedot_cli("train", kind, tmp_path, "-o", tmp_path / "s.npz").complaint.startswith("No ")
    assert not (tmp_path / "s.npz").exists()


def test_a_shaded_bitmap_is_said_to_lose_hues_only_when_it_is_recoloured(huedot_cli, tmp_path):
    (tmp_path / "shaded.png").write_bytes(encoded(photo()))
    [note] = huedot_cli("recolor", tmp_path / "shaded.png", "--json").facts["notes"]
    assert "shaded like a photo" in note
    trained = huedot_cli("train", "patterns", tmp_path, "-o", tmp_path / "mine.npz")
    assert (trained.status, trained.err) == (0, "")
