"""The Stipple window's logic over a real session, with no window."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import data_uri, document, quadrants, svg

from huedot.app.inkscape.stipple_session import StippleSession
from huedot.app.stipple.settings import recorded_settings
from huedot_stipple_knobs import CEILING, DOTS, GAP, LARGEST, PEN, SMALLEST, STEPS, TONES
from huedot_stipple_state import Studio

PICTURE = svg(f'<image width="90" height="60" xlink:href="{data_uri(quadrants())}"/>')


class Line:
    """Answers once asked to. As on the worker's thread, a request gives way to a later one."""

    def __init__(self):
        self.session, self.waiting, self.sent = StippleSession(document(PICTURE), ()), {}, []

    def ask(self, topic, request, answer):
        self.waiting[topic] = json.dumps(request), answer

    def step(self, meanwhile=lambda: None):
        request, answer = self.waiting.pop(next(iter(self.waiting)))
        self.sent.append(json.loads(request))
        meanwhile()
        answer(json.loads(self.session.answer(request)))

    def drain(self):
        while self.waiting:
            self.step()


def opened(**remembered):
    line = Line()
    studio = Studio(line, lambda what: None, remembered)
    studio.look(room=(60, 60), loupe=(30, 30))
    line.drain()
    return studio, line


def choose(studio, line, title):
    studio.choose([preset["title"] for preset in studio.setup["presets"]].index(title))
    line.drain()


def applied(studio, line):
    studio.apply()
    line.drain()
    return recorded_settings(document(studio.result), ())[0].settings


def test_each_use_has_only_its_own_controls():
    studio, line = opened()
    assert (studio.preset, studio.status[:11]) == (0, "38,000 dots")
    found = {}
    for title in ("Signac", "Four inks", "One pen", "Holes"):
        choose(studio, line, title)
        found[studio.readings["use"]] = [knob.name for knob in studio.knobs[:-3]] + studio.switches
    assert found == {
        "painting": ["dots", "division", "fidelity", "whole_dots"],
        "print": ["dots", "overprint", "whole_dots"],
        "plot": ["pen", "dots", "overprint"],
        "cut": ["least", "most", "gap", "dots"],
    }


def test_a_preset_keeps_the_tones_and_revert_goes_back():
    studio, line = opened(dots="300", aspect="3", brightness="0.4")
    choose(studio, line, "One pen")
    assert not studio.problem
    assert studio.readings["brightness"] == 0.4
    studio.revert()
    assert applied(studio, line)["aspect"] == "3.0"


def test_of_a_drag_only_the_latest_is_painted_and_apply_waits_for_it():
    studio, line = opened(dots="300")
    line.sent.clear()
    studio.slide(DOTS, 1)
    line.step(lambda: [studio.slide(DOTS, step) for step in range(2, 12)])
    assert not studio.is_exact
    assert studio.readings["dots"] == 300  # an outdated reply must not pull the slider back
    assert applied(studio, line)["dots"] == "1000"
    assert {request["settings"]["dots"] for request in line.sent} == {"530", "1000"}
    assert studio.status.startswith("1,000 dots")


def test_thumbnails_wait_for_the_picture():
    studio, line = opened(dots="300")
    studio.size_thumbnails((20, 20))
    line.step(lambda: studio.change(dots="400"))
    while not studio.is_exact:
        assert list(line.waiting) == ["show"]
        line.step()
    line.drain()
    assert len(list(filter(None, studio.thumbnails))) == len(studio.setup["presets"])


def test_a_problem_stops_apply_until_it_is_mended():
    studio, line = opened(pen="0.5mm")
    studio.enter(PEN, "900")
    studio.apply()
    line.drain()
    assert "does not fit" in studio.problem
    studio.enter(PEN, "0,35")
    line.drain()
    assert not (studio.problem or studio.result)
    assert studio.readings["pen"] == pytest.approx(0.35)


def test_one_end_of_the_sizes_pushes_the_other():
    studio, line = opened(dot_size="1..2mm", gap="0.5mm")
    studio.slide(SMALLEST, SMALLEST.step_of(3))
    line.drain()
    assert studio.settings["dot_size"] == "3mm"
    studio.slide(LARGEST, LARGEST.step_of(4))
    assert studio.settings["dot_size"] == "3mm..4mm"


def test_inks_that_were_chosen_can_be_edited_or_read_from_a_file(tmp_path):
    studio, line = opened(inks="3", dots="300", ground="ivory")
    chosen = studio.inks
    studio.set_inks(chosen[1:])
    studio.set_paper("#eeeeee")
    line.drain()
    assert (len(chosen), studio.inks, studio.readings["paper"]) == (3, chosen[1:], "#eeeeee")
    (tmp_path / "brand.gpl").write_text("GIMP Palette\n10 20 30 night\n")
    refusals = []
    for name in ("brand.gpl", "gone.gpl"):
        studio.read_inks(str(tmp_path / name), refusals.append)
        line.drain()
    assert len(refusals) == 1
    assert applied(studio, line)["inks"] == "#0a141e"


def test_what_belongs_to_the_document_is_not_remembered():
    studio, _ = opened(dots="300")
    studio.change(focus="eye", page="A4")
    assert studio.to_remember == {"dots": "300"}


@given(st.sampled_from([DOTS, CEILING, PEN, GAP, *TONES]), st.floats(0, STEPS))
def test_a_slider_stays_at_the_number_that_it_gave(knob, step):
    text = knob.text_at(step)
    assert knob.text_at(knob.step_of(float(text) if text else None)) == text
