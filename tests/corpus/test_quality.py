"""The figures in docs/figures.md, held to their targets."""

import numpy as np
from support import DATA, needs, real_drawings

import huedot
from recipes import evaluate_colorings, evaluate_paintings

pytestmark = needs(DATA)


def test_paintings_fuse_to_the_photo_in_divided_colour():
    figures = evaluate_paintings.measure(DATA, **evaluate_paintings.FAITHFUL)
    assert figures["Fused error, mean"] <= 1.5
    assert figures["Chroma spread, median"] >= 9
    assert figures["Cover, least"] >= 0.95
    assert figures["Repaint energy, mean"] <= 0.085


def test_daylight_photos_take_the_painters_light():
    photos = evaluate_paintings.photos_in(DATA / "photos")
    photos.remove(DATA / "photos" / evaluate_paintings.NIGHT)
    figures = evaluate_paintings.measure_light(photos)
    assert 32 <= np.median(figures["Shadow lightness"]) <= 48
    assert min(figures["Shadow lightness"]) >= 22
    assert min(figures["Shadow chroma"]) >= 11
    assert np.median(figures["Range"]) >= 38
    assert min(figures["Likeness"]) >= 0.94
    assert np.median(figures["Hue turn"]) <= 10


def test_a_seurat_hardly_moves_in_a_light_learned_from_the_others():
    assert max(evaluate_paintings.seurats_moved(DATA)) <= 6


def test_colourings_of_unseen_templates_beat_the_papers():
    figures = {
        key: np.mean(values) for key, values in evaluate_colorings.measure_fold(DATA, 0)[0].items()
    }
    rank = "Artist's rank"
    # The stated 31%, plus twice the sampling error of 3.5 points; chance is 50%.
    assert figures[rank, "ours"] < min(0.31 + 2 * 0.035, figures[rank, "paper"])
    assert figures["Distance among four", "ours"] > figures["Distance among four", "artists"]
    assert figures["Judge's rating", "ours"] > figures["Judge's rating", "artists"]
    assert figures["With neighbours under 10 apart", "ours"] < 0.02


def test_every_real_drawing_is_recoloured_with_its_groups_whole():
    paths = [*real_drawings(), *(DATA / "svg/patterns").glob("*.svg")]
    assert len(paths) > 100
    for path in paths:
        artwork = huedot.open_artwork(path)
        members = [member for group in artwork.groups for member in group.members]
        assert len(members) == len(set(members)), path
        unchanged = huedot.Coloring(artwork, artwork.present[: len(artwork.groups)])
        assert huedot.recolor_artwork(artwork, 1)[0].to_bytes() != unchanged.to_bytes(), path
