import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import DATA, needs

from huedot.color.naming import color_span, name_colors, titles_for
from huedot.color.naming.lexicon import lexicon

COLORS = st.tuples(*[st.integers(0, 255)] * 3)


@pytest.mark.parametrize(
    ("color", "words"),
    [
        ("#000000", "black"),
        ("#ffffff", "white"),
        ("#808080", "grey"),
        ("#c65402", "burnt orange"),
        ("#0b1f4d", "navy midnight blue prussian blue"),
        ("#fbf0cf", "cream ivory vanilla"),
        ("#006a6a", "deep teal dark teal petrol"),
        ("#d0b020", "mustard old gold"),
    ],
)
def test_well_known_colours_get_their_names(color, words):
    assert name_colors([color])[0].lower() in words


@settings(deadline=None, derandomize=True)
@given(st.lists(COLORS, max_size=32))
def test_names_differ_just_where_colours_do(colors):
    names = name_colors(colors)
    assert len(set(names)) == len(set(colors)) == len(set(zip(colors, names, strict=True)))


def test_near_twins_get_numbers_sooner_than_false_names():
    names = name_colors([(level, 0, 0) for level in range(224, 256)])
    assert len(set(names)) == 32
    assert not [name for name in names if "pink" in name.lower() or "brown" in name.lower()]


def test_the_users_names_come_first():
    given = {(0, 0, 250): "Black", (9, 99, 9): "Harbour\x00\n<b>"}
    names = name_colors(["#000000", "#0000fa", "#096309"], given)
    assert names[1:] == ["Black", "Harbour <b>"]
    assert names[0] != "Black"


def test_titles_come_from_the_theme_and_the_striking_colours():
    colors = {(244, 236, 216): "Cream", (90, 90, 90): "Slate", (0, 110, 110): "Deep teal"}
    assert titles_for(colors)[0] == "Cream & Teal"
    assert titles_for(colors, "autumn")[0] == "Autumn Teal"
    assert titles_for(colors, "desert at dusk")[0] == "Desert at Dusk: Teal"
    assert titles_for({(0, 0, 0): "PMS 6", (0, 110, 110): "Harbour"})[0] == "Black & Harbour"


@pytest.mark.parametrize(
    ("name", "color"),
    [
        ("Terracotta", "Terracotta"),
        ("Background dusty rose", "dusty rose"),
        ("brandDarkGray", "DarkGray"),
        ("PANTONE 186 C", "PANTONE 186 C"),
        ("Accent #d9604c", "#d9604c"),
        ("Leaves", None),
        ("Text dark", None),
        ("Accent 2", None),
    ],
)
def test_a_swatchs_colour_is_told_from_its_role(name, color):
    span = color_span(name)
    assert (span and name[slice(*span)]) == color


@needs(DATA)
def test_the_recipe_gives_the_bundled_table():
    from recipes.color_names import color_names

    ((_, fitted),) = color_names(DATA)
    assert fitted.names == lexicon().names
    assert fitted.places == pytest.approx(lexicon().places, abs=0.1)
