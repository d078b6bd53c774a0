"""huedot recolor, groups and score."""

from argparse import Namespace
from itertools import chain
from pathlib import Path

from huedot.app.artwork import Artwork
from huedot.app.commands.batch import for_each_file, output_folder, spare_inputs
from huedot.app.options import Grouping, Wishes
from huedot.app.recoloring import present_scores, replacements, suggest_for, with_replaced
from huedot.app.sources import output_format, read_source
from huedot.app.subjects import suffixes_for
from huedot.app.terminal import Report, chip
from huedot.color.spelling import to_hex
from huedot.errors import HuedotError
from huedot.files import write_files


def groups(arguments: Namespace) -> int:
    def job(path: Path, stem: str) -> Report:
        found = Artwork(read_source(path), Grouping.among(vars(arguments))).groups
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
        artwork = Artwork(read_source(path), Grouping.among(vars(arguments)))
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
    grouping, wishes = Grouping.among(vars(arguments)), Wishes.among(vars(arguments))
    folder, changes = output_folder(arguments, arguments.n > 1), replacements(arguments.set)
    asked = wishes.lock or wishes.palette or wishes.near or wishes.match or arguments.sheet
    if changes and (asked or arguments.n != 1):
        raise HuedotError(
            "--set makes no suggestions; "
            "leave out -n, --lock, --palette, --near, --match and --sheet."
        )
    sheet_suffix = arguments.sheet and output_format(arguments.sheet)

    def job(path: Path, stem: str) -> Report:
        source = read_source(path)
        allowed = suffixes_for(source)
        if folder:
            targets = [
                folder / f"{stem}-{number:02}{allowed[0]}"
                for number in range(1, min(arguments.n, 999) + 1)
            ]
            spare_inputs(arguments, targets)
        else:
            targets = [arguments.output] if arguments.output else []
        suffix = output_format(targets[0], allowed) if targets else allowed[0]
        if changes:
            data = with_replaced(source, grouping, changes, suffix)
            write_files(((target, data) for target in targets), folder)
            return _report(
                [(None, {to_hex(old): to_hex(new) for old, new in changes.items()})], targets
            )
        found = suggest_for(Artwork(source, grouping), arguments.n, wishes)
        sheets = []
        if sheet := arguments.sheet:
            sheet = sheet if len(arguments.files) == 1 else sheet.with_stem(f"{sheet.stem}-{stem}")
            spare_inputs(arguments, [sheet])
            if sheet.resolve() in {target.resolve() for target in targets}:
                raise HuedotError(f"{sheet} is named for both the sheet and a result; change one.")
            sheets.append((sheet, found.sheet(sheet_suffix)))
        write_files(chain(sheets, zip(targets, found.files(suffix), strict=False)), folder)
        return _report([(coloring.score, coloring.colors) for coloring in found], targets)

    return for_each_file(arguments, job)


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
