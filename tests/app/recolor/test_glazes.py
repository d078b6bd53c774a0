"""Translucent highlights and shadows stay highlights and shadows."""

import re

import pytest
from support import document, render, svg

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.replacement import with_replaced
from huedot.app.recolor.wishes import Wishes
from huedot.errors import HuedotError

GROUND = '<rect width="100" height="100" fill="#c0582d"/>'
SPOT = 'x="20" y="20" width="30" height="30"'
FADING = '<stop stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>'
LUMA = [0.2126, 0.7152, 0.0722, 0]


def opened(body):
    return Artwork(document(svg(body)), Grouping(structure="free"))


def suggestions(body, **wishes):
    return [coloring.to_bytes() for coloring in suggest_for(opened(body), 12, Wishes(**wishes))]


@pytest.mark.parametrize(
    ("glaze", "lightens"),
    [
        (f'<rect {SPOT} opacity=".3"/>', False),
        (f'<rect {SPOT} fill="rgba(255,255,255,.5)"/>', True),
        (f'<g fill-opacity="40%"><rect {SPOT} fill="#fff"/></g>', True),
        (f'<g style="opacity:.4"><rect {SPOT} fill="#fff"/></g>', True),
        (f'<rect {SPOT} fill="#ccc" style="mix-blend-mode:multiply"/>', False),
        (f'<radialGradient id="g">{FADING}</radialGradient><rect {SPOT} fill="url(#g)"/>', True),
        (f'<symbol id="s"><rect {SPOT} opacity=".3"/></symbol><use xlink:href="#s"/>', False),
        (f'<rect {SPOT} fill="#555" opacity=".5"/>', False),
        (f'<rect {SPOT} fill="#ffe890" opacity=".5"/>', True),
        (f'<rect {SPOT} fill="#202060" opacity=".4"/>', False),
    ],
)
def test_a_glaze_stays_on_its_side_of_the_ground(glaze, lightens):
    pictures = [render(result) for result in suggestions(GROUND + glaze)]
    assert len({tuple(picture[80, 80]) for picture in pictures}) == 12
    steps = [(picture[35, 35] - picture[80, 80]) @ LUMA for picture in pictures]
    assert min(steps) >= 0 if lightens else max(steps) <= 0


def test_an_opaque_use_of_the_same_rule_changes_and_a_second_run_adds_nothing():
    style = "<style>.w{fill:#ffffff}</style>"
    shapes = f'<rect class="w" {SPOT} opacity=".5"/><rect class="w" y="70" width="99" height="30"/>'
    first = suggestions(style + GROUND + shapes, lock=["white=blue", "#c0582d=black"])[0]
    assert render(first)[85, 50].tolist() == [0, 0, 255, 255]
    assert render(first)[35, 35].tolist() == [128, 128, 128, 255]
    second = suggest_for(Artwork(document(first), Grouping()), 1, Wishes())[0].to_bytes()
    assert second.count(b"fill") == first.count(b"fill")


def test_flat_glazes_take_the_lightest_and_darkest_inks():
    stripes = '<path d="M0 90h99v9H0z" fill="#fed"/><path d="M0 0h99v9H0z" fill="#124"/>'
    glazes = f'<rect {SPOT} fill="#fff" opacity=".5"/><rect {SPOT} fill="#000" opacity=".3"/>'
    inks = ["#ffd166", "#ef476f", "#073b4c"]
    result = suggestions(GROUND + stripes + glazes, palette=inks, flat=True)[0].decode()
    colors = re.findall("#[0-9a-f]+", result)
    assert set(colors) == set(inks)
    assert colors[-2:] == ["#ffd166", "#073b4c"]


def test_set_reaches_a_glaze_and_a_lock_on_it_already_holds():
    body = f'{GROUND}<rect {SPOT} fill="#ffffff" opacity=".5"/>'
    changes = {(255, 255, 255): (0, 0, 255)}
    assert b"#0000ff" in with_replaced(document(svg(body)), Grouping(), changes, ".svg")
    assert suggestions(body, lock=["white"]) == suggestions(body)
    with pytest.raises(HuedotError, match=r"translucent.*--set"):
        suggestions(body, lock=["white=blue"])


@pytest.mark.parametrize(
    "body",
    [
        f'<rect {SPOT} opacity=".3"/>',
        f'<rect {SPOT} opacity=".3"/><rect width="9" height="9"/>',
        f'<g opacity=".8">{GROUND}<rect {SPOT}/></g>',
        f'{GROUND}<rect {SPOT} stroke="#ccc" opacity=".8"/>',
        f'{GROUND}<path d="M0 50h100" fill="none" stroke="#000" opacity=".2"/>',
    ],
    ids=["alone", "two-tone icon", "faded picture", "outlined panel", "faint rule"],
)
def test_what_is_no_shadow_can_change(body):
    artwork = opened(body)
    assert "#000000" in [group.name for group in artwork.groups]
    assert artwork.surroundings == []
