"""The gallery's logic over a real session, with no window."""

import base64
import json

import numpy as np
import pytest
from support import EXAMPLES, document

import huedot
from huedot.app.inkscape.session import Session
from huedot.app.recolor.grouping import Grouping
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import as_rgb
from huedot_gallery_state import Gallery


class Line:
    """Answers in order, once asked to, as the worker's thread does."""

    def __init__(self, data):
        self.session, self.waiting = Session(document(data), Grouping()), []

    def ask(self, topic, request, answer):
        self.waiting.append((json.dumps(request), answer))

    def drain(self):
        while self.waiting:
            request, answer = self.waiting.pop(0)
            answer(json.loads(self.session.answer(request)))


def opened(data):
    line = Line(data)
    gallery = Gallery(line, lambda what: None, (160, 160))

    def do(action, *arguments):
        getattr(gallery, action)(*arguments)
        line.drain()

    line.drain()
    return gallery, do


@pytest.fixture
def meadow():
    return opened((EXAMPLES / "meadow.svg").read_bytes())


def test_locks_and_picked_colours_hold_in_the_next_grid(meadow):
    gallery, do = meadow
    background = gallery.chosen.colors[0]
    do("toggle_lock", 0)
    do("fix", 2, "#123456")
    do("more")
    assert len({card.colors for card in gallery.grid}) == 20
    assert {card.colors[0:3:2] for card in gallery.grid} == {(background, "#123456")}
    do("toggle_lock", 0)
    do("more")
    assert len({card.colors[0] for card in gallery.grid}) > 10


def test_more_like_this_stays_near_and_back_returns(meadow):
    gallery, do = meadow
    first, liked = gallery.grid, gallery.grid[5]

    def distance():
        labs = bytes_to_lab(
            [[as_rgb(color) for color in card.colors] for card in (liked, *gallery.grid)]
        )
        return np.linalg.norm(labs[1:] - labs[0], axis=2).mean()

    before = distance()
    do("choose", liked)
    do("toggle_favourite")
    do("more", True)
    assert 3 < distance() < before / 2
    do("step", -1)
    assert gallery.grid is first
    assert gallery.favourites == [liked]


def test_a_thumbnail_is_what_a_render_would_show(meadow):
    gallery, _ = meadow
    quick, true = (
        np.frombuffer(base64.b64decode(p["rgb"]), "u1")
        for p in (gallery.chosen.picture, gallery.preview)
    )
    assert abs(quick.astype(int) - true).mean() < 1.5


def test_a_bad_palette_is_named_and_the_grid_stays(meadow):
    gallery, do = meadow
    gallery.palette = "teal, nonsense"
    do("more")
    assert "nonsense" in gallery.status
    assert len(gallery.grids) == 1
    assert gallery.result == b""


def test_laid_out_copies_are_left_out_of_the_next_run(meadow, tmp_path):
    gallery, do = meadow
    do("toggle_favourite")
    do("lay_out")
    (tmp_path / "laid.svg").write_bytes(gallery.result)
    laid, original = map(huedot.open_artwork, (tmp_path / "laid.svg", EXAMPLES / "meadow.svg"))
    assert (laid.present == original.present).all()
    recoloured = huedot.recolor_artwork(laid, 1, style="bold")[0].to_bytes().decode()
    assert all(color in recoloured for color in gallery.chosen.colors)


@pytest.fixture
def gardener():
    return opened((EXAMPLES / "gardener.svg").read_bytes())


def test_skin_starts_locked_and_one_click_frees_it(gardener):
    gallery, do = gardener
    assert gallery.automatic == "keep"
    skin = gallery.locks.index("#d99a6c")
    assert {card.colors[skin] for card in gallery.grid} == {"#d99a6c"}
    do("toggle_lock", skin)
    do("more")
    assert len({card.colors[skin] for card in gallery.grid}) > 10


def test_another_structure_regroups_and_favourites_wait_for_the_first(gardener):
    gallery, do = gardener
    do("toggle_favourite")
    favourite = gallery.chosen
    gallery.more()  # still unanswered when the structure changes
    do("restructure", "free")
    assert (gallery.structure, gallery.favourites, len(gallery.grids)) == ("free", [], 1)
    assert gallery.locks == [None] * len(gallery.chosen.colors)
    do("restructure", "auto")
    assert gallery.favourites == [favourite]
    do("choose", favourite)
    do("apply")
    assert all(color in gallery.result.decode() for color in favourite.colors)
