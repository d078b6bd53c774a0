import subprocess
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from colorway_documents import COOL, GREEN, PLAIN, SHAPES, SWATCHED, WARM, colored, exported, opened
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support import data_uri, document, needs, render, svg

from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.layout import lay_out
from huedot.app.recolor.replacement import with_replaced
from huedot.color.naming import name_colors
from huedot.color.spelling import as_rgb, to_hex
from huedot.svg.document import LABEL, kind
from huedot.svg.geometry import Box, pages_of
from huedot.svg.rendering.flat_copy import style_of
from huedot.svg.repaint.named_swatches import named_swatches
from huedot.svg.sheet.arrangement import MARGIN, arrange
from huedot.svg.sheet.chips import chips_group
from huedot.svg.sheet.marks import CAPTION, CARD, FRAME, NAMES, marked
from huedot.svg.sheet.seals import is_edited
from huedot.svg.sheet.updating import title_of

CLIPPED = b'<clipPath id="c"><rect width="90" height="90"/></clipPath><circle clip-path="url(#c)"'
REGIONS = {
    "unstated": "",
    "automatic": 'x="-20%" y="-20%" width="140%" height="140%"',
    "fixed": 'inkscape:auto-region="false" x="-20%" y="-.2" width="1.41234567" height="140%"',
    "in user space": 'filterUnits="userSpaceOnUse" x="1mm" y="0" width="90.123456" height="90%"',
}
MOVED = f'<g transform="translate(-50 -70)">{SHAPES}</g>'


def laid(data=PLAIN, **colorways):
    artwork = opened(data)
    colorways = colorways or {"Warm": WARM, "Cool": COOL}
    return lay_out([colored(artwork, colors, title) for title, colors in colorways.items()])


def blurred(region):
    effect = f'<filter id="f" {REGIONS[region]}><feGaussianBlur stdDeviation="2"/></filter>'
    return svg(effect + SHAPES.replace("<circle", '<circle filter="url(#f)"'))


def cards(data):
    return {title_of(card): card for card in marked(document(data).root, CARD)}


def words(card):
    return [text.text for text in card.iter("{*}text")][1:]


def chips(colors):
    pairs = zip(name_colors(colors), colors, strict=True)
    return [word for name, color in pairs for word in (name, color.upper())]


def overlap(first, second):
    return min(first.within(second)[2:]) > 1e-6


def pages(data):
    boxes = list(pages_of(document(data).root).values())
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    return boxes


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        SWATCHED,
        svg(MOVED, 'width="3in" height="3in" viewBox="-50 -70 100 100"'),
        svg(
            SHAPES.replace('"100"', '"100%"') + '<use href="#leaf" y="-9"/>',
            'width="200" height="100" viewBox="0 0 100 100"',
        ),
    ],
)
def test_the_first_page_looks_and_opens_as_before(data):
    result = laid(data)
    assert abs(render(result) - render(data)).max() <= 1
    assert len(pages(result)) == 3
    assert words(cards(result)["Warm"]) == chips(WARM)
    before, after = opened(data), opened(result)
    assert after.frame == pytest.approx(before.frame)
    assert (after.present == before.present).all()
    assert words(cards(colored(after, GREEN).to_bytes())["Warm"]) == chips(WARM)


@needs("inkscape", "pdftoppm")
@pytest.mark.parametrize(
    "data",
    [
        SWATCHED,
        svg(MOVED, 'width="30cm" height="20cm" viewBox="-50 -70 100 100"'),
        svg(SHAPES + '<style>rect{fill:#f4ecd8!important}</style><path d="M99 0h400v99H99z" '
            'fill="#2f5d62"/>'),
    ],
)  # fmt: skip
@pytest.mark.parametrize("as_sheet", [False, True])
def test_inkscape_exports_a_page_for_each(data, as_sheet, tmp_path):
    both = Colorings(colored(opened(data), colors) for colors in (WARM, COOL))
    pdf = exported(both.sheet() if as_sheet else lay_out(both), tmp_path, ".pdf")
    subprocess.run(["pdftoppm", "-scale-to", "400", "-png", pdf, tmp_path / "page"], check=True)
    pictures = sorted(tmp_path.glob("page-*.png"))[0 if as_sheet else 1 :]
    for path, colors in zip(pictures, (WARM, COOL), strict=True):
        picture = Image.open(path).convert("RGB")
        large = {to_hex(rgb) for count, rgb in picture.getcolors(10**6) if count > 900}
        assert large == {*colors, "#ffffff"}
        assert np.asarray(picture)[2:-2, [3, -4]].min() == 255


@settings(deadline=None, derandomize=True)
@given(st.floats(1e-3, 1e3), st.integers(1, 32), st.sampled_from([1, 2, 5, 200]))
def test_everything_is_within_the_margins_and_apart(aspect, colors, pieces):
    places = arrange([Box(0, 0, aspect, 1)] * pieces, colors)
    named = {(level, 0, 0): "Red" for level in range(colors)}
    rects = chips_group(document(PLAIN), named, places.chips).iter("{*}rect")
    boxes = [Box(*(float(rect.get(name)) for name in Box._fields)) for rect in rects]
    assert min(box.height for box in boxes) > 6
    boxes += places.exhibits[-9:]
    room = Box(MARGIN, MARGIN, *(side - 2 * MARGIN for side in places.size))
    assert all(box.within(room) == pytest.approx(box) for box in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def test_pages_follow_the_form_of_inkscape_1_5():
    data = svg('<defs><view viewBox="0 0 100 100"/><view viewBox="110 0 50 50"/></defs>' + SHAPES)
    result = laid(data)
    assert [kind(page) for page in pages_of(document(result).root)] == ["view"] * 4
    assert len(pages(result)) == 4


def test_a_name_stays_text():
    assert list(cards(laid(**{"<b>&amp;\x00]]>": WARM}))) == ["<b>&amp; ]]>"]


def test_laying_out_again_replaces_and_adds():
    first = laid()
    second = laid(first.replace(b'id="sun" cx="40"', b'id="sun" cx="45"'), Hot=WARM, Cool=GREEN)
    assert pages(second) == pages(first)
    assert words(cards(second)["Cool"]) == chips(GREEN)
    assert second.count(b'cx="45"') == 3
    third = laid(second, Sea=COOL)
    assert (set(cards(third)), len(pages(third))) == ({"Hot", "Cool", "Sea"}, 4)


def test_a_photo_is_held_once_however_often_it_is_laid_out():
    noise = data_uri(np.random.default_rng(0).integers(256, size=(99, 99, 3)))
    data = svg(SHAPES + f'<image width="9" height="9" href="{noise}"/>')
    assert laid(laid(data)).count(b"data:image") == 2


@needs("inkscape")
@pytest.mark.parametrize("version", [b"1.2", b"0.48"])  # it converts an old document's text
def test_inkscapes_save_is_no_edit(version, tmp_path, caplog):
    data = SWATCHED.replace(b"<circle", CLIPPED)
    data = data.replace(b"<svg ", b'<svg inkscape:version="%s" ' % version)
    saved = exported(laid(data), tmp_path, ".svg").read_bytes()
    assert set(cards(laid(saved, Hot=WARM, Cold=COOL))) == {"Hot", "Cold"}
    assert not caplog.messages


def test_an_edited_copy_is_neither_lost_nor_doubled(caplog):
    edited = document(laid())
    marked(edited.root, FRAME)[0].append(edited.make("circle", {"r": "7.77"}))
    again = laid(edited.to_bytes())
    assert (again.count(b'r="7.77"'), len(pages(again))) == (1, 3)
    assert "your own changes" in caplog.text


@pytest.mark.parametrize(
    ("place", "attribute"),
    [
        (f"*[@{CARD}]", LABEL),
        (f"*[@{FRAME}]", LABEL),
        (f"*[@{FRAME}]//{{*}}circle", LABEL),
        (f"*[@{FRAME}]//{{*}}circle", "id"),
        ("*[@id='huedot-page-1']", LABEL),
    ],
)
def test_a_new_name_on_a_page_is_not_lost(place, attribute):
    edited = document(laid(Warm=WARM))
    edited.root.find(f".//{place}").set(attribute, "approved")
    assert b'"approved"' in laid(edited.to_bytes(), Warm=WARM)


def test_a_card_that_has_only_its_seal_is_replaced():
    stored = document(laid(Warm=WARM))
    del marked(stored.root, CARD)[0].attrib[NAMES]
    assert set(cards(laid(stored.to_bytes(), Hot=WARM))) == {"Hot"}


def assert_a_changed_region_is_kept(data, width):
    edited = document(data)
    (card,) = marked(edited.root, CARD)
    assert not is_edited(card)
    card.find(".//{*}filter").set("width", width)
    assert f'width="{width}"'.encode() in laid(edited.to_bytes(), Warm=WARM)


@pytest.mark.parametrize("region", REGIONS)
def test_a_change_to_a_filters_region_is_an_edit(region):
    assert_a_changed_region_is_kept(laid(blurred(region), Warm=WARM), "7.77")


@needs("inkscape")
@pytest.mark.parametrize("version", [b"1.2", b"0.48"])
@pytest.mark.parametrize("region", REGIONS)
def test_the_users_region_is_told_from_inkscapes(region, version, tmp_path):
    data = blurred(region).replace(b"<svg ", b'<svg inkscape:version="%s" ' % version)
    saved = exported(laid(data, Warm=WARM), tmp_path, ".svg").read_bytes()
    assert_a_changed_region_is_kept(
        saved, "777%" if region in ("unstated", "automatic") else "7.77"
    )


def test_a_recoloured_copy_stays_beside_the_favourite():
    data = colored(opened(laid(), select=["colourway-1"]), GREEN).to_bytes()
    again = laid(laid(data))
    assert {title: words(card) for title, card in cards(again).items()} == {
        "Warm": chips(GREEN),
        "Warm 2": chips(WARM),
        "Cool": chips(COOL),
    }
    assert len(pages(again)) == 4


def test_the_page_of_a_deleted_card_is_used_again():
    first = document(laid())
    first.root.remove(marked(first.root, CARD)[0])
    assert pages(laid(first.to_bytes())) == pages(first.to_bytes())


@pytest.mark.parametrize("marks", [[FRAME], [CAPTION], [CARD], [FRAME, CAPTION]])
def test_a_copy_is_recoloured_without_its_caption(marks):
    result = document(lay_out([colored(opened(SWATCHED), WARM)]))
    ids = [result.name_anew(marked(result.root, mark)[0], "picked") for mark in marks]
    artwork = opened(result.to_bytes(), select=ids)
    assert list(map(to_hex, artwork.present)) == WARM
    assert artwork.captions is None
    coloring = colored(artwork, COOL)
    data = coloring.to_bytes()
    ((title, card),) = cards(data).items()
    assert [title] == Colorings([coloring]).titles == [card.get(LABEL)]
    assert words(card) == chips(COOL)
    assert not [color for color in WARM if color.encode() in data.lower()]
    labels = [swatch.get(LABEL) for swatch in named_swatches(document(data))]
    assert [label for label in labels if label] == [
        f"{name} ({title})" for name in ["Background", *name_colors(COOL)[1:]]
    ]
    assert (render(data) == render(SWATCHED)).all()


def test_chips_follow_a_part_of_a_copy_and_single_colours():
    data = laid(Warm=WARM)
    sun = next(cards(data)["Warm"].iter("{*}circle")).get("id")
    part = colored(opened(data, select=[sun]), ["#1f7a8c"]).to_bytes()
    assert words(cards(part)["Warm"]) == chips([WARM[0], WARM[2], "#1f7a8c"])
    change = {as_rgb(WARM[1]): as_rgb("#1f7a8c")}
    one = with_replaced(document(data), Grouping(select=["colourway-1"]), change, ".svg")
    assert words(cards(one)["Warm"]) == chips([WARM[0], "#1f7a8c", WARM[2]])


def test_a_copys_gradients_are_no_part_of_the_artwork():
    stops = '<stop stop-color="#2f5d62"/><stop offset="1" stop-color="#3f6d72"/>'
    data = svg(
        f'<linearGradient id="g">{stops}</linearGradient>' + SHAPES.replace("#2f5d62", "url(#g)")
    )
    assert (opened(laid(data)).present == opened(data).present).all()


def test_artwork_may_use_a_copys_swatch():
    data = laid(SWATCHED).replace(b'fill="url(#Background)"', b'fill="url(#Background-Warm)"')
    artwork = opened(data)
    assert to_hex(artwork.present[0]) == WARM[0]
    again = opened(colored(artwork, GREEN).to_bytes(), select=["colourway-1"])
    assert list(map(to_hex, again.present)) == WARM


def test_swatches_are_named_for_their_new_colours():
    brand = {as_rgb(COOL[1]): "Harbour", as_rgb(COOL[2]): "Coral"}
    data = colored(opened(SWATCHED), COOL, given_names=brand).to_bytes()
    assert [s.get("id") for s in named_swatches(document(data))] == [
        "Background",
        "Harbour",
        "Coral",
    ]
    artwork = opened(data)
    assert list(map(to_hex, artwork.present)) == COOL
    again = colored(artwork, [*WARM[:2], COOL[2]])
    assert again.names[2] == "Coral"
    labels = [swatch.get(LABEL) for swatch in named_swatches(document(again.to_bytes()))]
    assert labels == [None, *again.names[1:]]


def test_copies_of_0_1_0_still_behave():
    """That version's gallery wrote the file: PLAIN, with copies in WARM and GREEN."""
    data = (Path(__file__).parent / "documents-0.1.0/laid-out.svg").read_bytes()
    assert (opened(data).present == opened(PLAIN).present).all()
    assert colored(opened(data), COOL).to_bytes().endswith(data[data.index(b"<g ") :])

    data = data.replace(b'inkscape:label="Colouring 1"', b'id="cell"')  # as Inkscape gives ids
    artwork = opened(data, select=["cell"])
    change = dict(zip(WARM, COOL, strict=True))
    colors = [change.get(color, color) for color in map(to_hex, artwork.present)]
    expected = data.decode()
    for old, new in change.items():
        expected = expected.replace(old, new)
    assert "#333333" not in colors  # the caption's
    assert colored(artwork, colors[: len(artwork.groups)]).to_bytes().decode() == expected

    result = laid(data)
    assert result.count(b">Colouring ") == 2
    assert pages(result)[1].x > 318


@pytest.mark.parametrize("drawn", [SHAPES, ""])
def test_a_copys_symbols_are_no_part_of_the_artwork(drawn):
    data = svg(f'{drawn}<symbol id="spare">{SHAPES.replace("id=", "class=")}</symbol>')
    result = laid(data, Warm=["#f4ecd8", *WARM[1:]])
    artwork = opened(result)
    assert (artwork.present == opened(data).present).all()
    (card,) = cards(colored(artwork, COOL).to_bytes()).values()
    assert not is_edited(card)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'<text x="16"', b'<text x="16.1"'),
        (b"fill:#222222", b"fill:#222223"),
        (b">Warm<", b">W<"),
        (b"fill:#222222", b"line-height:2;fill:#222222"),
    ],
)
def test_a_small_change_to_a_caption_is_an_edit(old, new):
    (card,) = cards(laid(Warm=WARM).replace(old, new)).values()
    assert is_edited(card)


@pytest.mark.parametrize("colors", [2, 5, 12])
def test_names_and_hex_values_are_of_twelve_points_or_more(colors):
    named = {(level, 0, 0): "Burnt sienna" for level in range(colors)}
    group = chips_group(document(PLAIN), named, arrange([Box(0, 0, 1, 1)], colors).chips)
    sizes = [style_of(text)["font-size"] for text in group.iter("{*}text")]
    assert min(float(size.removesuffix("px")) for size in sizes) >= 12 / 72 * 25.4
