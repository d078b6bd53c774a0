"""What `huedot recolor` does with each file: suggest colourings, or replace colours."""

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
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
from huedot.app.recolor.palette_output import (
    NamedColorway,
    PaletteOutput,
    named_colorway,
    named_colorways,
)
from huedot.app.recolor.replacement import (
    Replacement,
    refuse_unpainted,
    replacements,
    with_replaced,
)
from huedot.app.recolor.subject import suffixes_for
from huedot.app.recolor.wishes import Wishes
from huedot.app.terminal import chip
from huedot.color.naming import first_free, name_colors, titles_for
from huedot.color.spelling import Rgb, to_hex
from huedot.errors import HuedotError, collected_notes, notify
from huedot.inputs import Inputs


def suggesting(
    arguments: Namespace, folder: Path | None, inputs: Inputs, palette: PaletteOutput | None
) -> Job:
    grouping, wishes = Grouping.among(vars(arguments)), Wishes.among(vars(arguments))
    sheet, several = sheet_path(arguments), len(arguments.files) > 1
    if arguments.together:  # with one file, which is its own collection
        grouping.check_shareable()

    def job(path: Path, stem: str) -> Report:
        origin = InputFile(path)
        suffix = _suffix(arguments, folder, origin)
        artwork = Artwork(origin.content, grouping)
        found = suggest_for(artwork, arguments.n, wishes)
        if not folder:
            targets = _named(arguments)
        elif arguments.together and arguments.n == 1:
            targets = [folder / f"{stem}{suffix}"]
        else:
            targets = numbered_paths(folder, stem, len(found), suffix)
        results = (
            Output(target, data, generated=folder is not None)
            for target, data in zip(targets, found.files(suffix), strict=False)
        )
        sheets = []
        if sheet:
            name = sheet.parent / f"{sheet.stem}-{stem}{sheet.suffix}" if several else sheet
            picture = found.sheet(output_format(sheet))
            sheets.append(Output(name, picture, generated=several, whole=False))
        prefix = f"{stem}: " if several else ""
        with _adding(palette, lambda: named_colorways(found, prefix)) as palettes:
            origin.save(chain(palettes, sheets, results), inputs, folder, arguments.force)
        report = results_report([(coloring.score, coloring.colors) for coloring in found], targets)
        return report.with_structure(artwork)

    return job


def replacing(
    arguments: Namespace, folder: Path | None, inputs: Inputs, palette: PaletteOutput | None
) -> Job:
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
        with _adding(palette, lambda: [_colorway_of(list(changes.values()))]) as palettes:
            origin.save([*palettes, *results], inputs, folder, arguments.force)
        return results_report(
            [(None, {to_hex(old): to_hex(new) for old, new in made.items()})], targets
        )

    return job


def _adding(
    palette: PaletteOutput | None, colorways: Callable[[], list[NamedColorway]]
) -> AbstractContextManager[list[Output]]:
    """Colours are named only if they are to be saved."""
    return palette.adding(colorways()) if palette else nullcontext([])


def _colorway_of(colors: Sequence[Rgb]) -> NamedColorway:
    names = dict(zip(colors, name_colors(colors), strict=True))
    return named_colorway(first_free(titles_for(names), ()), names)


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


def sheet_path(arguments: Namespace) -> Path | None:
    if arguments.sheet is None:
        return None
    path = output_file(arguments.sheet)
    output_format(path)  # a wrong suffix is refused before any work
    return path


def _named(arguments: Namespace) -> list[Path]:
    """The one file that -o names, if it is given."""
    return [] if arguments.output is None else [output_file(arguments.output)]


def _suffix(arguments: Namespace, folder: Path | None, origin: InputFile) -> str:
    allowed = suffixes_for(origin.content)
    if folder or arguments.output is None:
        return allowed[0]
    return output_format(output_file(arguments.output), allowed)


def results_report(
    results: list[tuple[float | None, dict[str, str]]], targets: list[Path]
) -> Report:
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
