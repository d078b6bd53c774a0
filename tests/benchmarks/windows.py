"""How soon the windows' workers answer, warm and without the widgets."""

import itertools
import json
import time

import numpy as np
from benchmarks import inputs
from benchmarks.table import row
from benchmarks.timing import Cost, call, medians
from support import svg

from huedot.app.inkscape.session import Session
from huedot.app.inkscape.stipple_session import StippleSession
from huedot.app.loading import load
from huedot.app.recolor.grouping import Grouping
from huedot.svg import Document


def _ask(session, **request):
    reply = json.loads(session.answer(json.dumps(request)))
    assert "error" not in reply, reply
    return reply


def _change(session, settings):
    """Seconds until the first picture, and until the exact dots."""
    request = {"do": "show", "settings": settings, "room": [700, 630], "loupe": [320, 220]}
    start = time.perf_counter()
    reply = _ask(session, **request)
    first = time.perf_counter() - start
    assert "whole" in reply, reply
    while "summary" not in reply:
        reply = _ask(session, **request)
    return first, time.perf_counter() - start


def slider(work):
    image = f'<image x="10" y="10" width="270" height="180" href="{inputs.PHOTO}"/>'
    page = svg(image, 'width="297mm" height="210mm" viewBox="0 0 297 210"')
    session, usual = StippleSession(Document(page, "photo.svg", [work]), []), {}
    for preset in _ask(session, do="describe", remembered={})["presets"]:
        _change(session, preset["settings"])
        moves = [preset["settings"] | {"brightness": value} for value in ("0.1", "0.2", "0.3")]
        usual[preset["title"]] = np.median([_change(session, move) for move in moves], axis=0)
    for stage, (name, target) in enumerate((("first picture", "0.2 s"), ("exact dots", ""))):
        seconds = {title: times[stage] for title, times in usual.items()}
        slowest = max(seconds, key=seconds.get)
        row(
            f"A slider in Stipple Studio, {name}, median preset",
            Cost(np.median(list(seconds.values()))),
            target=target,
        )
        row(f"... the slowest preset, {slowest}", Cost(seconds[slowest]), target=target)


def gallery(work):
    session, seeds = Session(load(inputs.ILLUSTRATION), Grouping()), itertools.count()

    def grid():
        assert _ask(session, do="suggest", seed=next(seeds))["cards"]

    grid()
    row("A gallery grid for an illustration", *medians(call(grid)), target="0.3 s")
