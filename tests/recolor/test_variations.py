import numpy as np
import pytest
from support import EXAMPLES, rings

import huedot
from huedot import Constraints, HuedotError, Template, suggest
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.lettering import contrasts_in
from huedot.app.recolor.wishes import Wishes
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.legibility import holds

TEMPLATE = Template.from_labels(rings(5))
PARENT = np.array(
    [[244, 237, 220], [38, 70, 83], [233, 196, 106], [42, 157, 143], [231, 111, 81]], np.uint8
)


def variations(n=20, like=PARENT, style="open", **others):
    found = suggest(TEMPLATE, n, style=style, constraints=Constraints(like=like, **others))
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)
    return np.stack([each.colors for each in found])


def least_gaps(colorings):
    """For each, the most that any group differs from its nearest other colouring."""
    lab = bytes_to_lab(colorings)
    gaps = np.linalg.norm(lab[:, None] - lab, axis=3).max(2)
    return np.sort(gaps, axis=1)[:, 1]


@pytest.mark.parametrize("style", ["open", "colourlovers"])
def test_variations_are_unlike_each_other_and_of_one_family(style):
    found = variations(style=style)
    assert len(found) == 20
    assert least_gaps(np.concatenate([PARENT[None], found])).min() > 20
    from_parent = np.linalg.norm(bytes_to_lab(found)[:, :, None] - bytes_to_lab(PARENT), axis=3)
    assert (from_parent.min(2) < 12).mean() > 0.6


def test_a_shorter_list_is_the_start_of_a_longer():
    assert (variations(3) == variations()[:3]).all()


def test_a_new_lock_and_a_new_palette_hold():
    palette = [(0, 0, 80), (200, 30, 30), (250, 200, 0), (0, 140, 90), (150, 200, 240), (90, 40, 0)]
    found = variations(palette=palette, locks={0: "white"})
    assert len(found) == 20 and (found[:, 0] == 255).all()
    assert set(map(tuple, found[:, 1:].reshape(-1, 3).tolist())) <= set(palette)


def test_a_theme_holds():
    parent = suggest(TEMPLATE, 1, constraints=Constraints(theme="autumn"))[0].colors
    assert bytes_to_lab(variations(like=parent, theme="autumn"))[..., 2].min() > -5


@pytest.mark.parametrize(("free", "count"), [(0, 1), (1, 20)])
def test_few_free_groups(free, count):
    found = variations(locks=dict(enumerate(PARENT[: 5 - free].tolist())))
    assert len(found) == count and (found[:, : 5 - free] == PARENT[: 5 - free]).all()


def test_the_parent_must_fit_the_template():
    with pytest.raises(HuedotError, match="every group"):
        variations(like=PARENT[:3])


def test_an_illustration_keeps_its_skin_text_and_lights():
    artwork = huedot.open_artwork(EXAMPLES / "gardener.svg")
    parent = suggest_for(artwork, 1, Wishes())[0].palette
    found = np.stack([each.palette for each in suggest_for(artwork, 20, Wishes(), like=parent)])
    assert least_gaps(np.concatenate([parent[None], found])).min() > 15
    assert (found[:, artwork.skin] == parent[artwork.skin]).all()
    assert contrasts_in(artwork) and all(holds(contrasts_in(artwork), each) for each in found)
    assert abs(bytes_to_lab(found) - bytes_to_lab(parent))[..., 0].max() < 25
