"""What `huedot recolor` does with each file: suggest colourings, or replace colours."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from huedot.app.cli.batch import Job, readable_contents
from huedot.app.cli.report import Report
from huedot.app.input_file import InputFile
from huedot.app.output import Output, output_file, output_format
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.colorings import numbered_paths
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.replacement import (
    Replacement,
    refuse_unpainted,
    replacements,
    with_replaced,
)
from huedot.app.recolor.subject import suffixes_for
from huedot.app.recolor.wishes import Wishes
from huedot.app.terminal import chip
from huedot.color.spelling import Rgb, to_hex
from huedot.errors import HuedotError, collected_notes, notify
from huedot.inputs import Inputs


def suggesting(arguments: Namespace, folder: Path | None, inputs: Inputs) -> Job:
    grouping, wishes = Grouping.among(vars(arguments)), Wishes.among(vars(arguments))
    sheet = None if arguments.sheet is None else output_file(arguments.sheet)
    sheet_suffix = output_format(sheet) if sheet else ""
    several = len(arguments.files) > 1

    def job(path: Path, stem: str) -> Report:
        origin = InputFile(path)
        suffix = _suffix(arguments, folder, origin)
        artwork = Artwork(origin.content, grouping)
        found = suggest_for(artwork, arguments.n, wishes)
        targets = numbered_paths(folder, stem, len(found), suffix) if folder else _named(arguments)
        results = (
            Output(target, data, generated=folder is not None)
            for target, data in zip(targets, found.files(suffix), strict=False)
        )
        sheets = []
        if sheet:
            name = sheet.parent / f"{sheet.stem}-{stem}{sheet.suffix}" if several else sheet
            sheets.append(Output(name, found.sheet(sheet_suffix), generated=several, whole=False))
        origin.save(chain(sheets, results), inputs, folder, arguments.force)
        report = _report([(coloring.score, coloring.colors) for coloring in found], targets)
        return report.with_structure(artwork)

    return job


def replacing(arguments: Namespace, folder: Path | None, inputs: Inputs) -> Job:
    grouping = Grouping.among(vars(arguments))
    changes, several = replacements(arguments.set), len(arguments.files) > 1
    if several:
        _check_painted_somewhere(arguments.files, grouping, changes)

    def job(path: Path, stem: str) -> Report:
        origin = InputFile(path)
        suffix = _suffix(arguments, folder, origin)
        if several:
            replacement = Replacement(origin.content, grouping, changes)
            data, made = replacement.to_bytes(suffix), replacement.changes
        else:
            data, made = with_replaced(origin.content, grouping, changes, suffix), changes
        if not made:
            notify(f"{path} has none of the colours that are set, so it is unchanged.")
        targets = [folder / f"{stem}{suffix}"] if folder else _named(arguments)
        results = [Output(target, data, generated=folder is not None) for target in targets]
        origin.save(results, inputs, folder, arguments.force)
        return _report([(None, {to_hex(old): to_hex(new) for old, new in made.items()})], targets)

    return job


def _check_painted_somewhere(
    files: Sequence[Path], grouping: Grouping, changes: Mapping[Rgb, Rgb]
) -> None:
    """Before anything is written, as a colour that no file has is likely to be mistyped."""
    missing, opened = set(changes), False
    with collected_notes():  # each file's are shown in its turn, as are its errors
        for content in readable_contents(files):
            with suppress(HuedotError):
                missing -= Replacement(content, grouping, changes).changes.keys()
                opened = True
            if not missing:
                return
    if opened:
        refuse_unpainted(missing, "any of the files")


def _named(arguments: Namespace) -> list[Path]:
    """The one file that -o names, if it is given."""
    return [] if arguments.output is None else [output_file(arguments.output)]


def _suffix(arguments: Namespace, folder: Path | None, origin: InputFile) -> str:
    allowed = suffixes_for(origin.content)
    if folder or arguments.output is None:
        return allowed[0]
    return output_format(output_file(arguments.output), allowed)


def _report(results: list[tuple[float | None, dict[str, str]]], targets: list[Path]) -> Report:
    facts, lines = [], []
    for number, (value, colors) in enumerate(results):
        file = str(targets[number]) if targets else None
        facts.append({"score": value, "colors": colors, "file": file})
        words = [
            "" if value is None else f"{value:6.2f} ",
            *map(chip, colors.values()),
            f" {file or ''}",
        ]
        lines.append(" ".join(words).rstrip())
    return Report({"suggestions": facts}, lines)
