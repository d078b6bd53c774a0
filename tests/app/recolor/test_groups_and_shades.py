"""Structure, flat colours and palettes' shades, from a drawing to its file."""

import re

import numpy as np
import pytest
from support import EXAMPLES, data_uri, document, render, svg

import huedot
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.group import find_group
from huedot.app.recolor.grouping import Grouping
from huedot.arrays import octets
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import to_hex

GROUND = '<rect width="100" height="100" fill="#f0e8d0"/>'
BALL = (
    '<circle cx="50" cy="50" r="30" fill="#c83232"/><circle cx="60" cy="60" r="12" fill="#a02424"/>'
)
SCALE = octets(np.linspace([70, 0, 90], [250, 230, 40], 200))


def artwork_of(body, **grouping):
    return Artwork(document(svg(body)), Grouping(**grouping))


def painted_in(coloring):
    return set(re.findall(r"#[0-9a-f]{6}\b", coloring.to_bytes().decode()))


def image(pixels, x):
    return f'<image x="{x}" width="40" height="80" xlink:href="{data_uri(pixels)}"/>'


def key():
    return image(SCALE[:, None].repeat(10, 1), 50)


def test_structure_decides_whether_a_shadow_is_a_group():
    assert len(artwork_of(GROUND + BALL, structure="keep").groups) == 2
    assert len(artwork_of(GROUND + BALL, structure="free").groups) == 3


def test_uncoloured_drawings_and_colouring_by_object_are_free():
    assert artwork_of('<circle cx="50" cy="50" r="30"/>').structure == "free"
    assert artwork_of(GROUND + BALL, by="object").structure == "free"


def test_what_is_seen_is_cropped_to_small_artwork():
    artwork = artwork_of('<rect x="40" y="40" width="10" height="10" fill="#c83232"/>')
    assert artwork.frame.width < 15
    assert (artwork.seen.rgba[..., 3] > 0).mean() > 0.6


def test_flat_leaves_only_the_groups_colours_even_in_locked_groups_filters_and_glazes():
    body = f"""<filter id="f"><feDropShadow flood-color="#701818"/></filter>
        <linearGradient id="g"><stop stop-color="#3060c0"/><stop offset="1" stop-color="#4878d8"/>
        </linearGradient>{GROUND}<g filter="url(#f)">{BALL}</g>
        <rect width="15" height="100" fill="url(#g)"/>
        <circle cx="40" cy="40" r="6" fill="#ffffff" opacity=".4"/>"""
    artwork = artwork_of(body, structure="keep")
    coloring = huedot.recolor_artwork(artwork, 1, flat=True, lock=["#c83232"])[0]
    assert coloring.colors["#c83232"] == "#c83232"
    assert painted_in(coloring) == set(coloring.colors.values())


@pytest.mark.parametrize("groups", [2, 3, 4])
@pytest.mark.parametrize("structure", ["keep", "free"])
def test_few_groups_leave_each_motif_apart_from_its_ground(structure, groups):
    motifs = ["#203858", "#c8503c", "#e0a830", "#5c3a70", "#2c6e49"]
    body = '<rect width="100" height="100" fill="#b8d8e8"/>' + "".join(
        f'<circle cx="{10 + 20 * n}" cy="50" r="7" fill="{fill}"/>' for n, fill in enumerate(motifs)
    )
    ground, *others = artwork_of(body, structure=structure, groups=groups).groups
    assert list(map(to_hex, ground.members)) == ["#b8d8e8"]
    assert len(others) == groups - 1


@pytest.mark.parametrize(
    ("name", "groups", "ground", "figure"),
    [
        ("meadow", 2, "#f6eedd", "#d9604c"),
        ("gardener", 2, "#f8f1e3", "#33283d"),
        ("gardener", 3, "#c5e0dc", "#33283d"),
    ],
)
def test_few_groups_spare_the_flowers_and_the_hair(name, groups, ground, figure):
    found = huedot.open_artwork(EXAMPLES / f"{name}.svg", groups=groups).groups
    assert find_group(found, ground)[0] != find_group(found, figure)[0]


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("groups", [2, 3])
def test_skin_keeps_its_colour_among_few_groups_and_the_rest_changes(groups, together):
    path = EXAMPLES / "gardener.svg"
    drawn = huedot.open_artwork(path)
    skin = to_hex(drawn.groups[drawn.skin[0]].color)
    artwork = huedot.open_artwork(path, groups=groups, together=together)
    found = huedot.recolor_artwork(artwork, 3)
    colorings = [each.colorings[0] for each in found] if together else found
    assert len({each.to_bytes() for each in colorings}) == 3
    assert all(skin in painted_in(each) for each in colorings)


def test_flat_spares_unselected_objects_that_have_a_glazes_colour():
    body = f"""<rect width="100" height="100" fill="#ffffff"/>
        <g id="ball">{BALL}<circle cx="40" cy="40" r="6" fill="#ffffff" opacity=".4"/></g>"""
    coloring = huedot.recolor_artwork(artwork_of(body, select=["ball"]), 1, flat=True)[0]
    assert render(coloring.to_bytes())[2, 2].tolist() == [255] * 4


def test_a_flat_group_takes_the_colour_that_its_shade_is_locked_to():
    artwork = artwork_of(GROUND + BALL, structure="keep")
    coloring = huedot.recolor_artwork(artwork, 1, flat=True, lock=["#a02424=#104080"])[0]
    assert coloring.colors["#c83232"] == "#104080"


def test_touching_groups_with_one_ink_stay_apart_unless_flat():
    artwork, inks = artwork_of(GROUND + BALL, structure="keep"), octets([[40, 160, 200]] * 2)
    pixels = render(Coloring(artwork, inks, from_palette=True).to_bytes())[..., :3]
    ground, ball, shadow = pixels[2, 2], pixels[40, 40], pixels[60, 60]
    assert ground.tolist() == [40, 160, 200]
    assert np.allclose(ball / ball[2], ground / ground[2], atol=0.01)
    assert (np.diff(bytes_to_lab([ground, ball, shadow])[:, 0]) < -7).all()
    assert painted_in(Coloring(artwork, inks, flat=True, from_palette=True)) == {"#28a0c8"}


def test_a_heat_map_is_left_with_its_key():
    cells = image(SCALE[[[0, 60], [130, 199]]].repeat(20, 0).repeat(20, 1), 0)
    assert len(artwork_of(GROUND + cells, structure="free").groups) == 5
    assert [group.name for group in artwork_of(GROUND + cells + key()).groups] == ["#f0e8d0"]


def test_a_heat_map_of_shapes_is_left_with_its_key():
    cells = "".join(
        f'<rect y="{row * 10}" width="40" height="10" fill="rgb{tuple(color)}"/>'
        for row, color in enumerate(SCALE[::25].tolist())
    )
    assert [group.name for group in artwork_of(GROUND + cells + key()).groups] == ["#f0e8d0"]


def test_a_logo_beside_a_key_is_still_recoloured():
    logo = image(octets([[[0, 90, 200], [200, 0, 0], [0, 160, 0]]]).repeat(30, 0).repeat(20, 1), 0)
    assert len(artwork_of(GROUND + logo + key(), structure="free").groups) == 4
