"""`huedot recolor --together`: one job for all the files."""

from argparse import Namespace
from pathlib import Path

from huedot.app.cli.batch import attempt_each, show_outcomes
from huedot.app.cli.recolor_jobs import results_report, sheet_path
from huedot.app.cli.report import Report
from huedot.app.output import Output, output_format
from huedot.app.recolor.collection import Collection
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.member import Member
from huedot.app.recolor.palette_output import PaletteOutput, named_colorways
from huedot.app.recolor.together import suggest_colorways
from huedot.app.recolor.wishes import Wishes
from huedot.errors import collected_notes
from huedot.inputs import Inputs


def recolor_together(
    arguments: Namespace, folder: Path | None, palette: PaletteOutput | None
) -> int:
    """As in any batch, a file that cannot be opened is reported and the rest go on."""
    grouping, wishes = Grouping.among(vars(arguments)), Wishes.among(vars(arguments))
    grouping.check_shareable()
    sheet = sheet_path(arguments)
    members: dict[str, Member] = {}

    def opening(path: Path, stem: str) -> Report:
        members[stem] = Member(path, grouping)
        return Report({}, [])

    outcomes = attempt_each(arguments, opening)
    if not members:
        return show_outcomes(arguments, outcomes)
    with collected_notes() as notes, Inputs(arguments.files).recording() as inputs:
        collection = Collection(list(members.values()), grouping)
        found = suggest_colorways(collection, arguments.n, wishes, inputs)
        others = [palette.output(named_colorways(found.wholes))] if palette else []
        if sheet:
            others.append(Output(sheet, found.sheet(output_format(sheet)), whole=False))
        targets = found.targets(folder, members, numbered=arguments.n > 1) if folder else []
        found.write(targets, others, folder, arguments.force)

    opened = [(place, each) for place, each in enumerate(outcomes) if isinstance(each, Report)]
    for number, (place, opening_report) in enumerate(opened):
        colorings = [colorway.colorings[number] for colorway in found]
        report = results_report(
            [(coloring.score, coloring.colors) for coloring in colorings],
            targets[number] if targets else [],
        ).with_structure(collection.members[number])
        outcomes[place] = report.noting(opening_report.facts.get("notes", ()))
    return show_outcomes(arguments, outcomes, notes)
