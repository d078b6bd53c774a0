"""Which colours become one group, given where they lie."""

import numpy as np

from huedot.arrays import floats, ints, octets
from huedot.color.color_map import ColorMap
from huedot.color.merging.borders import Borders
from huedot.color.merging.by_body import merge_by_body
from huedot.color.merging.by_likeness import merge_by_likeness
from huedot.color.merging.usage import Usage
from huedot.color.spelling import as_rgb


def groups(merge, names, places, count=None, skin=(), text=()):
    """`places` is a label map of the named colours."""
    colors = octets([as_rgb(name) for name in names])
    borders = Borders(ColorMap(octets(np.c_[colors, [255] * len(colors)][places]), colors))
    usage = Usage(
        colors,
        borders.areas(),
        borders.inner_areas(),
        np.isin(names, skin),
        np.isin(names, text),
        touching=borders.touching(),
    )
    labels = merge(usage, count or 32, count is not None)
    return {frozenset(np.array(names)[labels == label].tolist()) for label in labels}


def bands(*widths):
    return np.tile(np.repeat(np.arange(len(widths)), widths), (60, 1))


def sets(*lists):
    return {frozenset(names.split()) for names in lists}


def test_a_body_takes_its_shadow_and_highlight_but_no_outline_or_eye_white():
    names = ["#101018", "#1d4f9c", "#2f6fd0", "#5b93e6", "#ffffff"]
    found = groups(merge_by_body, names, bands(3, 15, 40, 10, 10))
    assert found == sets("#101018", "#1d4f9c #2f6fd0 #5b93e6", "#ffffff")


def test_a_highlight_goes_with_the_hair_that_it_is_on_and_not_a_dress_of_like_colour():
    names = ["#7a2a20", "#a8463a", "#e8f0f8", "#b8404c"]
    places = bands(30, 8, 30, 40)
    places[:, 38:50] = 0
    assert groups(merge_by_body, names, places) == sets("#7a2a20 #a8463a", "#e8f0f8", "#b8404c")


def test_skin_stays_apart_from_a_like_colour_even_in_two_groups():
    names, skin = ["#e0a080", "#f0b898", "#eab090", "#2050c0"], ["#e0a080", "#f0b898"]
    found = groups(merge_by_body, names, bands(10, 30, 30, 30), 2, skin)
    assert found == sets("#e0a080 #f0b898", "#eab090 #2050c0")


def test_a_small_shadow_on_skin_is_skin():
    places = bands(60, 0)
    places[20:30, 20:30] = 1
    names = ["#f0b898", "#dc9c7c"]
    assert len(groups(merge_by_body, names, places, skin=names[:1])) == 1


def test_text_does_not_join_its_ground():
    names = ["#2f6fd0", "#5b93e6"]
    assert len(groups(merge_by_body, names, bands(50, 5))) == 1
    assert len(groups(merge_by_body, names, bands(50, 5), text=names[1:])) == 2


def test_a_patterns_twelve_tones_stay_apart():
    names = [f"#20{level:02x}90" for level in range(60, 180, 10)]
    assert len(groups(merge_by_likeness, names, bands(*[2, 30] * 6))) == 12


def test_a_tracings_duplicates_and_slivers_join_but_its_accent_survives():
    names = ["#f4ebd8", "#f5ecd8", "#fbd3c7", "#be4248", "#d01e2f", "#ce1f2f", "#1080c0"]
    places = bands(50, 50, 1, 1, 50, 50)
    places[10:12, 10:12] = 6
    for merge in (merge_by_likeness, merge_by_body):
        assert groups(merge, names, places) == sets(
            "#f4ebd8 #f5ecd8 #fbd3c7", "#be4248 #d01e2f #ce1f2f", "#1080c0"
        )


def test_a_soft_edge_is_no_border_with_a_third_colour():
    colors = octets([[0] * 3, [255] * 3, [128] * 3])
    row = np.repeat([0, 110, 255], [10, 1, 10])
    rgba = octets(np.dstack([*[np.tile(row, (8, 1))] * 3, np.full((8, 21), 255)]))
    borders = Borders(ColorMap(rgba, colors))
    assert borders.areas()[2] == 0
    assert np.array_equal(np.sort(borders.touching()), ints([[0, 1]] * 8))


def test_usage_of_some_colours_renumbers_their_pairs():
    none, areas = np.zeros(3, bool), floats([0.5, 0.3, 0.2])
    usage = Usage(octets(np.eye(3)), areas, areas, none, none, touching=ints([[0, 1], [1, 2]]))
    assert usage.only(ints([2, 1])).touching.tolist() == [[1, 0]]
