import numpy as np
import pytest
from support import data_uri, document, render, svg

from huedot import HuedotError
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.stipple_options import StippleOptions

BLACK, RED, GREY, PALE = (0, 0, 0), (255, 0, 0), (90, 90, 90), (190, 190, 190)
WHITE = 255, 255, 255


def patches(*colors):
    uris = [data_uri(np.full((20, 20, 3), color, np.uint8)) for color in colors]
    images = (
        f'<image x="{50 * i}" width="40" height="40" xlink:href="{uri}"/>'
        for i, uri in enumerate(uris)
    )
    return svg("".join(images), 'width="200" height="50"')


def plotted(data, **options):
    return stipple_content(document(data), StippleOptions.among({"pen": "2px", **options}))


def test_pens_keep_their_order_when_the_first_picture_lacks_one():
    first = plotted(patches(BLACK, RED), inks="red,black")
    for result in (first, plotted(first.data, again=True, seed=2)):
        assert [pen.layer for pen in result.pens] == ["1 red", "2 black"]


@pytest.mark.parametrize("overprint", [False, True])
def test_a_number_of_inks_is_for_the_whole_document(overprint):
    first = plotted(patches(BLACK, RED, (0, 0, 200), (0, 120, 0)), inks=2, overprint=overprint)
    assert len(first.pens) == 2
    again = plotted(first.data, again=True, seed=2)
    assert [pen.layer for pen in again.pens] == [pen.layer for pen in first.pens]


def test_a_ceiling_that_is_high_enough_lightens_no_picture():
    full = plotted(patches(GREY, PALE)).dots
    assert plotted(patches(GREY, PALE), dots=round(1.05 * full)).dots == full


def test_a_ceiling_lightens_all_the_pictures_alike():
    full = plotted(patches(BLACK, (255, 150, 150)), inks="black,red")
    half = plotted(full.data, again=True, dots=full.dots // 2)
    assert half.dots == full.dots // 2
    for before, after in zip(full.pens, half.pens, strict=True):
        assert after.dots == pytest.approx(before.dots / 2, rel=0.1)


def test_a_huge_gap_is_named_as_the_cause():
    with pytest.raises(HuedotError, match="gap"):
        plotted(patches(BLACK), gap="500mm")


@pytest.mark.parametrize("options", [{}, {"dots": 50}, {"inks": 2}, {"inks": 1, "pen": None}])
def test_a_picture_of_the_papers_colour_is_left_bare_among_others(options, caplog):
    result = plotted(patches(WHITE, BLACK), **options)
    assert result.dots == options.get("dots", result.dots) > 0
    assert "left without dots" in caplog.text
    again = plotted(result.data, again=True, pen="2px", inks="white", paper="black")
    assert again.images == 2
    assert render(again.data, 200)[:40, :40, 3].any()
    assert not render(again.data, 200)[:40, 50:, 3].any()


@pytest.mark.parametrize("options", [{}, {"dots": 50}])
def test_pictures_that_are_all_the_papers_colour_are_refused(options):
    with pytest.raises(HuedotError, match="nothing to ink"):
        plotted(patches(WHITE, WHITE), **options)


def test_the_report_counts_one_dot_in_the_singular():
    (pen,) = plotted(patches(BLACK), dots=1).pens
    assert ": 1 dot, " in str(pen)
