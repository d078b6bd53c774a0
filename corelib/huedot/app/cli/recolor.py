"""huedot recolor, groups and score."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from huedot.app.cli.batch import Job, batch_inputs, for_each_file, readable_sources
from huedot.app.input_file import InputFile
from huedot.app.loading import load
from huedot.app.output import Output, output_file, output_folder, output_format
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.colorings import numbered_paths
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.job import present_scores, suggest_for
from huedot.app.recolor.replacement import (
    Replacement,
    refuse_unpainted,
    replacements,
    with_replaced,
)
from huedot.app.recolor.subject import suffixes_for
from huedot.app.recolor.wishes import Wishes
from huedot.app.terminal import Report, chip
from huedot.color.spelling import Rgb, to_hex
from huedot.errors import HuedotError, collected_notes, notify
from huedot.inputs import Inputs


def groups(arguments: Namespace) -> int:
    def job(path: Path, stem: str) -> Report:
        found = Artwork(load(path), Grouping.among(vars(arguments))).groups
        facts = [
            {"color": g.name, "area": round(g.area, 5), "members": list(map(to_hex, g.members))}
            for g in found
        ]
        lines = (
            f"{chip(g.name)} {g.area:6.1%}  {' '.join(map(to_hex, g.members[1:]))}".rstrip()
            for g in found
        )
        return Report({"groups": facts}, lines)

    return for_each_file(arguments, job)


def score(arguments: Namespace) -> int:
    def job(path: Path, stem: str) -> Report:
        artwork = Artwork(load(path), Grouping.among(vars(arguments)))
        parts = present_scores(artwork, Wishes.among(vars(arguments)))
        total, size = sum(parts.values()), sum(map(abs, parts.values())) or 1
        lines = [
            f"{name:27} {part:7.2f} {abs(part) / size:5.0%}" for name, part in parts.items() if part
        ]
        shares = {name: abs(part) / size for name, part in parts.items()}
        return Report(
            {"score": total, "factors": parts, "shares": shares},
            [f"{'score':27} {total:7.2f}", *lines],
        )

    return for_each_file(arguments, job)


def recolor(arguments: Namespace) -> int:
    several = arguments.n > 1 or len(arguments.files) > 1
    folder = None if arguments.output is None else output_folder(arguments.output, several)
    inputs = batch_inputs(arguments)
    job_for = _replacing if arguments.set else _suggesting
    with inputs.recording():
        return for_each_file(arguments, job_for(arguments, folder, inputs))


def _suggesting(arguments: Namespace, folder: Path | None, inputs: Inputs) -> Job:
    grouping, wishes = Grouping.among(vars(arguments)), Wishes.among(vars(arguments))
    sheet = None if arguments.sheet is None else output_file(arguments.sheet)
    sheet_suffix = output_format(sheet) if sheet else ""
    several = len(arguments.files) > 1

    def job(path: Path, stem: str) -> Report:
        origin = InputFile(path)
        suffix = _suffix(arguments, folder, origin)
        found = suggest_for(Artwork(origin.content, grouping), arguments.n, wishes)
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
        return _report([(coloring.score, coloring.colors) for coloring in found], targets)

    return job


def _replacing(arguments: Namespace, folder: Path | None, inputs: Inputs) -> Job:
    grouping, wishes = Grouping.among(vars(arguments)), Wishes.among(vars(arguments))
    asked = wishes.lock or wishes.palette or wishes.near or wishes.match or arguments.sheet
    if asked or arguments.n != 1:
        raise HuedotError(
            "--set makes no suggestions; "
            "leave out -n, --lock, --palette, --near, --match and --sheet."
        )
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
        for content in readable_sources(files):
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
