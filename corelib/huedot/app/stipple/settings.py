"""The settings that a result records, as texts that the command line would take."""

import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from huedot.app.stipple.conflicts import is_drawn_color
from huedot.app.stipple.output import is_bare
from huedot.app.stipple.recorded import Recorded, focus_ids
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.color.spelling import as_rgb, to_hex
from huedot.errors import HuedotError, notify
from huedot.pointillism.style import PainterStyle
from huedot.styles import store
from huedot.svg import Document, show_paper

if TYPE_CHECKING:
    from huedot.svg import Result, Sight, Target

_NOT_SETTINGS = ("select", "again")
# In this order, and then the rest, so that rearranging the definitions changes no file.
_FIRST = (
    "dots", "dot_size", "aspect", "style", "fidelity", "division", "halo", "detail", "ground",
    "inks", "no_overlap", "shapes",
)  # fmt: skip
_NO_SETTINGS = "No dots with recorded settings were found; select some, or give the settings anew."


def as_settings(options: StippleOptions, painter: PainterStyle) -> dict[str, str]:
    """Files go by their names alone: the document may be sold, and a folder's name is private."""
    names = (*_FIRST, *options.definitions())
    values = {name: getattr(options, name) for name in names if name not in _NOT_SETTINGS}
    values["fidelity"] = options.faithfulness
    if not options.is_sized:
        values["dots"] = options.dot_count(painter)
    values["focus"] = shlex.join(options.focus) or None
    if isinstance(options.style, str | Path):
        path = store.locate(options.style)
        values["style"] = path.stem if path in store.named_styles().values() else path.name
    else:
        values["style"] = "unsaved.npz"
    if not isinstance(options.inks, int | str | Path | None):
        values["inks"] = ",".join(to_hex(as_rgb(ink)) for ink in options.inks)
    return {
        name: "true" if value is True else str(value)
        for name, value in values.items()
        if value is not None and value is not False
    }


def with_settings(sights: Sequence[tuple[Target, Sight]]) -> list[tuple[Target, Sight]]:
    """Those that can be run again."""
    found = [
        (target, sight) for target, sight in sights if target.result and target.result.settings
    ]
    if not found:
        raise HuedotError(_NO_SETTINGS)
    return found


def recalled(options: StippleOptions, result: Result, document: Document) -> StippleOptions:
    """The result's own options, but for those that the user has just given."""
    kept = {name: text for name, text in result.settings.items() if name not in options.given}
    values = _values(sound(result.settings) | kept) | _resolved(kept, document)
    values |= _giving_way(StippleOptions(**values), options)
    return StippleOptions(**values | {name: getattr(options, name) for name in options.given})


def from_settings(settings: Mapping[str, str], document: Document) -> StippleOptions:
    return StippleOptions(**_values(settings) | _resolved(settings, document))


def sound(settings: Mapping[str, object]) -> dict[str, str]:
    """Without those that are damaged, or of another version."""
    kept = {}
    for name, text in settings.items():
        with suppress(ValueError):
            if isinstance(text, str) and (value := _values({name: text})):
                StippleOptions(**value)
                kept[name] = text
    return kept


def _values(settings: Mapping[str, str]) -> dict[str, Any]:
    definitions = StippleOptions.definitions()
    values: dict[str, Any] = {
        name: definitions[name].parse(text)
        for name, text in settings.items()
        if name in definitions and name not in _NOT_SETTINGS
    }
    # A document may come from anyone, so its settings name no files beyond its own folder.
    if isinstance(values.get("inks"), str):
        values["inks"] = [as_rgb(ink) for ink in values["inks"].split(",")]
    return values


def _resolved(settings: Mapping[str, str], document: Document) -> dict[str, Any]:
    """The values that name something in the document, or beside it."""
    values: dict[str, Any] = {"focus": recorded_focus(settings, document)}
    if "style" in settings and settings["style"] not in store.named_styles():
        values["style"] = _style_beside(Path(settings["style"]).name, document)
    return values


def _giving_way(recorded: StippleOptions, options: StippleOptions) -> dict[str, Any]:
    """New values for the recorded settings that would work against those just given."""
    changes: dict[str, Any] = {}
    if options.is_sized and not recorded.is_sized:
        changes["dots"] = None  # their number would become a ceiling
    if options.is_inked and not recorded.is_inked:
        changes["fidelity"] = None  # a painting's would make the inks unfaithful
    if options.is_inked or recorded.is_inked:
        changes["division"] = StippleOptions.division
        if options.is_sized:
            changes["focus"] = ()
    if options.pen is not None:
        changes.update(shapes=StippleOptions.shapes, aspect=None)
    if options.overprint:
        changes.update(gap=None, no_overlap=False)
    if options.gap is not None or options.no_overlap:
        changes["overprint"] = False
    if is_drawn_color(options.ground):
        changes["paper"] = None
    elif is_drawn_color(recorded.ground) and (options.paper or options.pen is not None):
        changes.update(ground=StippleOptions.ground, paper=recorded.ground)
    return changes


def paper_of(stippled: Document, options: StippleOptions) -> str | None:
    """The colour to show the dots on in a PNG."""
    if is_bare(options.ground):
        return None
    if options.paper or not options.again:
        return options.paper
    return recorded_paper(stippled, options.select)


def recorded_paper(document: Document, select: Sequence[str]) -> str | None:
    papers = [sound(result.settings).get("paper") for result in selected_results(document, select)]
    return next((to_hex(as_rgb(paper)) for paper in papers if paper), None)


def show_chosen_paper(document: Document, options: StippleOptions) -> None:
    if paper := paper_to_show(document, options):
        show_paper(document, paper)


def paper_to_show(document: Document, options: StippleOptions) -> str | None:
    """The page's new colour in Inkscape, if it is to change."""
    if not (options.paper or options.again) and recorded_paper(document, options.select):
        return "#ffffff"  # black ink would vanish on the last run's black
    return options.paper


def recorded_focus(settings: Mapping[str, str], document: Document) -> list[str]:
    names = focus_ids(settings)
    for name in names:
        if name not in document.ids:
            notify(f"The shape {name!r} is gone, so it no longer marks a focus.")
    return [name for name in names if name in document.ids]


def recorded_settings(document: Document, select: Sequence[str]) -> list[Recorded]:
    found = [
        Recorded(result.element.get("id"), result.record.photo or None, result.settings)
        for result in selected_results(document, select)
        if result.record and result.settings
    ]
    if not found:
        raise HuedotError(_NO_SETTINGS)
    return found


def selected_results(document: Document, select: Sequence[str]) -> list[Result]:
    """Those that are, hold or lie in the selected objects, or else all."""
    from huedot.svg import find_results

    selection = set(document.select(select))
    around = {above for element in selection for above in element.iterancestors()}
    return [
        result
        for result in find_results(document)
        if not selection
        or around.intersection(result.parts)
        or result.original in selection
        or any(map(result.lies_in, selection))
    ]


def _style_beside(name: str, document: Document) -> Path:
    for folder in document.folders:
        if (folder / name).is_file():
            return folder / name
    raise HuedotError(
        f"These dots were painted in the style {name!r}, which is not installed or beside "
        f"{document.name}; choose the style again."
    )
