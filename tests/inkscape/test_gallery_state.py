"""The gallery's logic over a real session, with no window."""

import base64
import json
from operator import attrgetter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import EXAMPLES, document, svg

import huedot
import huedot_memory
from huedot.app.inkscape.session import Session
from huedot.app.recolor.grouping import Grouping
from huedot.color.palettes import NamedColor, palette_file, read_named_colors
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import as_rgb
from huedot.styles import store
from huedot_gallery_settings import GROUPING, TASTE
from huedot_gallery_state import Gallery

MEADOW, GARDENER = ((EXAMPLES / name).read_bytes() for name in ("meadow.svg", "gardener.svg"))
STRIPES = svg(
    "".join(
        f'<rect x="{20 * number}" width="20" height="100" fill="{color}"/>'
        for number, color in enumerate(["#ffffff", "#d9604c", "#2f5d62", "#e3b23c", "#000000"])
    )
)


@pytest.fixture(autouse=True)
def memory(own_home, monkeypatch):
    """The file of remembered settings."""
    monkeypatch.setattr(huedot_memory, "data_home", lambda: str(own_home))
    (own_home / "huedot").mkdir()
    return own_home / "huedot/gallery.json"


class Line:
    """Answers in order, once asked to, as the worker's thread does."""

    def __init__(self, data):
        self.session, self.waiting = Session(document(data), Grouping()), {}

    def ask(self, topic, request, answer):
        self.waiting.pop(topic, None)
        self.waiting[topic] = json.dumps(request), answer

    def drain(self):
        while self.waiting:
            request, answer = self.waiting.pop(next(iter(self.waiting)))
            answer(json.loads(self.session.answer(request)))


def opened(data):
    """The gallery, and a function that calls one of its methods and returns any new document."""
    line, results = Line(data), []
    gallery = Gallery(line, lambda: None, results.append)
    gallery.preview.resize((160, 160))

    def do(action, *arguments, **keywords):
        attrgetter(action)(gallery)(*arguments, **keywords)
        line.drain()
        return results.pop().document if results else None

    line.drain()
    return gallery, do


def pixels(picture):
    rgb = np.frombuffer(base64.b64decode(picture["rgb"]), "u1")
    return rgb.reshape(picture["height"], picture["width"], 3).astype(int)


def as_drawn(data):
    gallery, do = opened(data)
    do("choose", gallery.original)
    return pixels(gallery.preview.picture)


def row(gallery, color):
    return next(number for number, group in enumerate(gallery.groups) if color in group.shades)


def colors_of(gallery, old):
    return {card.colors[row(gallery, old)] for card in gallery.grid}


@pytest.fixture
def meadow():
    return opened(MEADOW)


def test_locks_and_picked_colours_hold_in_the_next_grid(meadow):
    gallery, do = meadow
    background = gallery.chosen.colors[0]
    do("toggle_lock", 0)
    do("fix", 2, "#123456")
    do("more")
    assert len({tuple(card.colors) for card in gallery.grid}) == 20
    assert {tuple(card.colors[0:3:2]) for card in gallery.grid} == {(background, "#123456")}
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
    assert gallery.favourites.cards == [liked]


def test_a_thumbnail_is_what_a_render_would_show(meadow):
    gallery, _ = meadow
    assert abs(pixels(gallery.chosen.picture) - pixels(gallery.preview.picture)).mean() < 1.5


@pytest.mark.parametrize(("name", "bad"), [("palette", "teal, nonsense"), ("theme", "autmun")])
def test_a_bad_setting_is_named_and_loses_nothing(meadow, name, bad):
    gallery, do = meadow
    do("toggle_lock", 1)
    do("toggle_favourite")
    before = gallery.grid, gallery.chosen, gallery.locks
    do("change", **{name: bad})
    assert gallery.refusal[0] == name
    assert bad.split()[-1] in gallery.refusal[1]
    assert (gallery.grid, gallery.chosen, gallery.locks) == before
    assert (gallery.settings[name], gallery.favourites.cards) == (bad, [gallery.chosen])
    do("remember")
    assert opened(MEADOW)[0].settings[name] == ""
    do("change", **{name: ""})
    assert (gallery.refusal, len(gallery.grids)) == (None, 2)


def test_laid_out_copies_are_left_out_of_the_next_run(meadow, tmp_path):
    gallery, do = meadow
    do("toggle_favourite")
    (tmp_path / "laid.svg").write_bytes(do("lay_out"))
    laid, original = map(huedot.open_artwork, (tmp_path / "laid.svg", EXAMPLES / "meadow.svg"))
    assert (laid.present == original.present).all()
    recoloured = huedot.recolor_artwork(laid, 1, style="bold")[0].to_bytes().decode()
    assert all(color in recoloured for color in gallery.chosen.colors)


@pytest.fixture
def gardener():
    return opened(GARDENER)


def test_skin_starts_locked_and_one_click_frees_it(gardener):
    gallery, do = gardener
    assert gallery.about["structure"] == "keep"
    skin = gallery.locks.index("#d99a6c")
    assert {card.colors[skin] for card in gallery.grid} == {"#d99a6c"}
    do("toggle_lock", skin)
    do("more")
    assert len({card.colors[skin] for card in gallery.grid}) > 10


def test_skin_is_one_of_the_inks_when_they_are_flat(gardener):
    gallery, do = gardener
    inks = ["#202040", "#c04030", "#f0d0b0", "#ffffff"]
    do("change", palette=",".join(inks), flat=True)
    assert {color for card in gallery.grid for color in card.colors} <= set(inks)


def test_a_favourite_outlasts_regrouping_unchanged(gardener):
    gallery, do = gardener
    do("toggle_favourite")
    favourite, shown = gallery.chosen, pixels(gallery.preview.picture)
    gallery.more()  # still unanswered when the groups change
    do("change", structure="free", groups=3)
    assert {len(card.colors) for grid in gallery.grids for card in grid} == {3}
    do("choose", favourite)
    assert len(gallery.editable.colors) == 3
    assert (pixels(gallery.preview.picture) == shown).all()
    assert (as_drawn(do("apply")) == shown).all()


@pytest.mark.parametrize(
    "wishes", [{}, {"flat": True}, {"palette": "navy, gold, tomato, ivory"}, {"groups": 4}]
)
def test_what_is_applied_is_what_was_previewed(gardener, wishes):
    gallery, do = gardener
    do("change", **wishes)
    do("fix", 1, "#335544")
    do("toggle_lock", 2)
    shown = pixels(gallery.preview.picture)
    gallery.settings.update(flat=not wishes.get("flat"), palette="")  # only for the next set
    assert (as_drawn(do("apply")) == shown).all()


def test_apply_does_not_outrun_typed_colours():
    gallery, do = opened(STRIPES)
    gallery.fix(0, "#123456")
    gallery.fix(1, "#654321")
    result = do("apply")
    assert b"#123456" in result and b"#654321" in result


def test_one_click_keeps_the_original_and_another_frees_it():
    gallery, do = opened(STRIPES)
    do("toggle_keep", row(gallery, "#2f5d62"))
    assert "#2f5d62" in gallery.chosen.colors
    do("change", theme="autumn")
    assert colors_of(gallery, "#2f5d62") == {"#2f5d62"}
    do("toggle_keep", row(gallery, "#2f5d62"))
    do("more")
    assert len(colors_of(gallery, "#2f5d62")) > 5


def test_black_and_white_are_kept_but_can_be_freed():
    gallery, do = opened(STRIPES)
    do("change", keep_black_white=True)
    assert sorted(filter(None, gallery.locks)) == ["#000000", "#ffffff"]
    do("fix", row(gallery, "#ffffff"), "#ffeedd")
    do("more")
    assert colors_of(gallery, "#ffffff") == {"#ffeedd"}
    assert colors_of(gallery, "#000000") == {"#000000"}


def test_locks_outlast_ties_and_fewer_colours():
    gallery, do = opened(STRIPES)
    do("toggle_keep", row(gallery, "#e3b23c"))
    do("fix", row(gallery, "#000000"), "#102030")
    do("tie", row(gallery, "#d9604c"), row(gallery, "#e3b23c"))
    assert len(gallery.groups) == 4
    assert colors_of(gallery, "#d9604c") == {"#e3b23c"}
    do("untie", row(gallery, "#d9604c"))
    assert len(colors_of(gallery, "#d9604c")) > 5
    do("change", groups=2)
    do("change", groups=0)
    assert colors_of(gallery, "#e3b23c") == {"#e3b23c"}
    assert colors_of(gallery, "#000000") == {"#102030"}


def test_pointing_at_a_group_veils_all_the_rest():
    gallery, do = opened(STRIPES)
    do("preview.point_at", row(gallery, "#2f5d62"))
    veiled, whole = (
        pixels(p)[80, 16::32] for p in (gallery.preview.spotlight, gallery.preview.picture)
    )
    assert (veiled == whole).all(1).tolist() == [False, False, True, False, False]
    do("preview.point_at", None)
    assert gallery.preview.spotlight is None


def test_named_favourites_come_back_whichever_way_the_window_ends(meadow):
    gallery, do = meadow
    for card, title in zip(gallery.grid, ["Rust <b>& é", "Second"], strict=False):
        do("choose", card)
        do("toggle_favourite")
        do("rename", title)
    assert gallery.favourites.unsaved == 2
    wanted = [(card.title, card.colors) for card in gallery.favourites.cards]
    assert (as_drawn(do("keep_favourites")) == as_drawn(MEADOW)).all()
    for ending in ("keep_favourites", "apply", "lay_out"):
        again, do_again = opened(do(ending))
        assert [(card.title, card.colors) for card in again.favourites.cards] == wanted
        assert not again.favourites.changed
    do_again("choose", again.favourites.cards[0])
    do_again("toggle_favourite")
    assert (again.favourites.changed, again.favourites.unsaved) == (True, 0)
    last, _ = opened(do_again("keep_favourites"))
    assert [card.title for card in last.favourites.cards] == ["Second"]


@pytest.mark.parametrize("suffix", [".gpl", ".ase"])
def test_a_saved_palette_keeps_a_brands_names(tmp_path, suffix):
    brand = {(10, 40, 90): "Acme Navy", (250, 200, 40): "Acme Sun", (240, 240, 230): "Acme Paper"}
    source, target = tmp_path / "brand.ase", tmp_path / f"saved{suffix}"
    source.write_bytes(palette_file("Acme", [NamedColor(*pair) for pair in brand.items()], ".ase"))
    gallery, do = opened(STRIPES)
    do("change", palette=str(source))
    do("save_palette", str(target))
    saved = {color.rgb: color.name for color in read_named_colors(target)}
    assert saved == {rgb: brand[rgb] for rgb in map(as_rgb, gallery.chosen.colors)}


def test_taste_follows_the_user_and_groups_and_locks_stay_with_their_artwork():
    gallery, do = opened(STRIPES)
    do("change", style="dark", theme="autumn", variety=0.8, structure="keep", groups=5)
    do("toggle_keep", row(gallery, "#ffffff"))
    do("tie", row(gallery, "#d9604c"), row(gallery, "#e3b23c"))
    do("remember")
    same, _ = opened(STRIPES)
    assert (same.settings, same.locks) == (gallery.settings, gallery.locks)
    other, _ = opened(STRIPES.replace(b"#2f5d62", b"#2f5d99"))
    assert other.settings == gallery.settings | GROUPING
    assert not any(other.locks)


def test_after_apply_only_kept_colours_are_still_locked(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCUMENT_PATH", str(tmp_path / "stripes.svg"))
    gallery, do = opened(STRIPES)
    do("choose", gallery.original)
    do("toggle_keep", row(gallery, "#ffffff"))
    do("fix", row(gallery, "#d9604c"), "#2f5d62")
    do("fix", row(gallery, "#2f5d62"), "#d9604c")
    swapped = do("apply")
    do("remember")
    assert list(filter(None, opened(swapped)[0].locks)) == ["#ffffff"]


def test_a_non_commercial_colouring_stays_marked_under_another_style():
    gallery, do = opened(STRIPES)
    do("change", style="colourlovers")
    assert gallery.non_commercial
    do("change", style="open")
    assert not gallery.non_commercial
    do("step", -1)
    assert gallery.non_commercial


def test_a_tie_lapses_when_its_colour_has_gone(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCUMENT_PATH", str(tmp_path / "stripes.svg"))
    gallery, do = opened(STRIPES)
    do("tie", row(gallery, "#d9604c"), row(gallery, "#e3b23c"))
    do("remember")
    edited, _ = opened(STRIPES.replace(b"#d9604c", b"#8040c0"))
    assert (len(edited.groups), len(edited.grid)) == (5, 20)


def test_settings_that_have_vanished_are_set_aside_with_a_note(memory, tmp_path):
    gone = {"style": "my roses", "palette": str(tmp_path / "gone.ase"), "theme": "zzqx"}
    memory.write_text(json.dumps(gone | {"variety": 0.9}))
    gallery, _ = opened(STRIPES)
    assert gallery.settings == TASTE | GROUPING | {"variety": 0.9}
    assert (len(gallery.grid), len(gallery.line.notes)) == (20, 3)


@pytest.mark.parametrize(
    "damage", [b"", b"[1", b"[]", b"7", b"\xff\0", b'"style"', b"[" * 99999], ids=len
)
def test_a_damaged_file_of_settings_is_replaced(memory, damage):
    memory.write_bytes(damage)
    gallery, do = opened(STRIPES)
    do("remember")
    assert len(gallery.grid) == 20
    assert json.loads(memory.read_text())["style"] == "open"


def test_a_damaged_style_or_a_text_that_gtk_refuses_does_not_stop_the_gallery(memory):
    path = store.place_for("roses")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(store.locate("open").read_bytes()[:5000])
    memory.write_text(json.dumps({"style": "roses", "theme": "a\0", "palette": "\ud800"}))
    gallery, _ = opened(STRIPES)
    assert (gallery.settings, len(gallery.grid)) == (TASTE | GROUPING, 20)


JUNK = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=5) | st.just("#d9604c"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("#ffffff"), inner),
    max_leaves=4,
)


@settings(max_examples=20)
@given(
    st.fixed_dictionaries(dict.fromkeys(TASTE, JUNK)),
    st.fixed_dictionaries(dict.fromkeys([*GROUPING, "locks"], JUNK)),
)
def test_no_stored_values_stop_the_gallery(memory, taste, artwork):
    identity = Line(STRIPES).session.describe()["identity"]
    memory.write_text(json.dumps(taste | {"artworks": {identity: artwork}}))
    assert opened(STRIPES)[0].grid


def test_a_non_commercial_favourite_is_still_marked_when_reopened(meadow):
    _, do = meadow
    for style in ("colourlovers", "open"):
        do("change", style=style)
        do("toggle_favourite")
    again, do_again = opened(do("keep_favourites"))
    marks = []
    for card in again.favourites.cards:
        do_again("choose", card)
        marks.append(again.non_commercial)
    assert marks == [True, False]
