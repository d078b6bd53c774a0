import json
import re
from dataclasses import replace

import pytest
from colorway_documents import COOL, GREEN, PLAIN, SWATCHED, WARM, colored, exported, opened
from support import EXAMPLES, document, needs, render, svg

from huedot.app.recolor.calls import recolor_artwork
from huedot.app.recolor.favourites import carried_over, read_favourites, with_favourites
from huedot.app.recolor.layout import lay_out
from huedot.color.spelling import to_hex
from huedot.svg.favourites import FAVOURITE, stored_records

BOTH = [("Warm <&> \u65e5", WARM), ("Cool", COOL)]
NAMELESS = re.sub(rb' id="\w+"', b"", PLAIN)


def kept(data):
    artwork = opened(data)
    return with_favourites(data, artwork, [colored(artwork, c, title) for title, c in BOTH])


def found(data, **grouping):
    favourites = read_favourites(opened(data, **grouping))
    return [
        (favourite.title, list(map(to_hex, favourite.named_colors))) for favourite in favourites
    ]


@pytest.mark.parametrize("data", [PLAIN, NAMELESS, SWATCHED])
@pytest.mark.parametrize("applied", [GREEN, WARM, WARM[::-1]])
def test_they_outlast_an_apply(data, applied):
    assert (render(kept(data)) == render(data)).all()
    assert found(colored(opened(kept(data)), applied).to_bytes()) == BOTH


@needs("inkscape")
@pytest.mark.parametrize("data", [NAMELESS, SWATCHED])
def test_they_outlast_inkscapes_save(data, tmp_path):
    applied = colored(opened(kept(data)), GREEN).to_bytes()
    assert found(exported(applied, tmp_path, ".svg").read_bytes()) == BOTH


def test_parts_that_now_share_a_colour_are_noted_and_not_forgotten(caplog):
    data = colored(opened(kept(PLAIN)), [*GREEN[:2], GREEN[1]]).to_bytes()
    artwork = opened(data)
    data = with_favourites(data, artwork, read_favourites(artwork))
    assert "cannot tell them apart" in caplog.text
    assert found(data.replace(GREEN[1].encode(), b"#ff00ff", 1)) == BOTH


def test_they_outlast_edits():
    data = colored(opened(kept(PLAIN)), GREEN).to_bytes()
    data = data.replace(b'r="30"', b'r="28"').replace(b'id="leaf"', b'id="other"')
    data = data.replace(b"</svg>", b'<rect width="9" height="9" fill="#ff00ff"/></svg>')
    assert found(data) == [(title, [*colors, "#ff00ff"]) for title, colors in BOTH]


def test_a_selection_sees_its_part_and_loses_none_of_the_rest():
    data = kept(PLAIN)
    artwork = opened(data, select=["sun", "leaf"])
    assert found(data, select=["sun", "leaf"]) == [(title, colors[1:]) for title, colors in BOTH]
    renamed = replace(read_favourites(artwork)[1], title="Sea")
    assert found(with_favourites(data, artwork, [renamed])) == [("Sea", COOL)]


def test_those_of_another_selection_stay():
    sun, leaf = (opened(PLAIN, select=[name]) for name in ("sun", "leaf"))
    data = with_favourites(PLAIN, sun, [colored(sun, ["#112233"], "Sun")])
    assert found(data, select=["leaf"]) == []
    assert found(with_favourites(data, leaf, []), select=["sun"]) == [("Sun", ["#112233"])]


def test_they_fit_a_laid_out_copy():
    artwork = opened(kept(SWATCHED))
    assert found(lay_out([colored(artwork, GREEN)]), select=["colourway-1"]) == BOTH


@pytest.mark.parametrize("grouping", [{}, {"structure": "free"}, {"groups": 4}])
def test_every_shade_comes_back_after_an_apply_and_regrouping(grouping):
    first, second = recolor_artwork(EXAMPLES / "gardener.svg", 2)
    data = with_favourites(second.to_bytes(), first.artwork, [first])
    (again,) = read_favourites(opened(data, **grouping))
    moved = carried_over(first, opened(first.artwork.subject.document.to_bytes(), **grouping))
    for coloring in (again, moved):
        assert (render(coloring.to_bytes()) == render(first.to_bytes())).all()


def test_names_from_a_palette_are_kept():
    artwork = opened(PLAIN)
    favourite = colored(artwork, WARM, given_names={(0xB5, 0x38, 0x1C): "Acme"})
    assert (
        read_favourites(opened(with_favourites(PLAIN, artwork, [favourite])))[0].names[1] == "Acme"
    )


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"title": None},
        {"paints": [[1, 2]]},
        {"paints": [7]},
        {"names": {"#12": "x"}},
        "{",
        "[" * 5000,
    ],
)
def test_a_damaged_record_is_passed_over_and_left(damage, caplog):
    damaged = document(kept(PLAIN))
    element, record = next(iter(stored_records(damaged).items()))
    element.set(FAVOURITE, damage if isinstance(damage, str) else json.dumps(record | damage))
    data = damaged.to_bytes()
    assert found(data) == BOTH[1:]
    assert "damaged" in caplog.text
    assert len(stored_records(document(with_favourites(data, opened(data), [])))) == 1


def test_a_record_of_format_1():
    record = (
        '{"format":1,"key":"a","title":"Old","theme":"","flat":false,"from_palette":false,'
        '"names":{},"paints":[["#000000","#112233","#112233",true,"e68d9249"]]}'
    )
    data = svg(f"<metadata {FAVOURITE}='{record}'/><circle id='sun' r='50' fill='red'/>")
    assert found(data) == [("Old", ["#112233"])]
