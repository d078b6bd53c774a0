"""huedot recolor."""

from argparse import ArgumentParser, Namespace

from huedot.app.cli.command import Command, add_files, add_option, add_options
from huedot.app.recolor.grouping import TOGETHER, Grouping
from huedot.app.recolor.wishes import HOW_MANY, Wishes
from huedot.app.saving import Saving
from huedot.app.scope import Scope
from huedot.errors import HuedotError
from huedot.options.option import flag_of


def _add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add_option(parser, "n", HOW_MANY)
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="a file, or a folder (folder/) for generated names"
    )
    parser.add_argument(
        "--sheet", metavar="FILE", help="all suggestions side by side, as .svg or .png"
    )
    parser.add_argument(
        "--save-palette", metavar="FILE", help="the suggestions' named colours, as .gpl or .ase"
    )
    add_option(parser, "together", TOGETHER)
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="no suggestions: replace exactly this colour (repeatable)",
    )
    add_options(parser, Grouping, Wishes, Saving)
    parser.set_defaults(n=HOW_MANY.default, force=Saving.force, together=False)


def _run(arguments: Namespace) -> int:
    from huedot.app.cli.batch import batch_inputs, for_each_file
    from huedot.app.cli.recolor_jobs import replacing, suggesting
    from huedot.app.output import output_folder
    from huedot.app.recolor.palette_output import PaletteOutput

    if arguments.set:
        _refuse_unused_by_set(arguments)
    several = arguments.n > 1 or len(arguments.files) > 1
    folder = None if arguments.output is None else output_folder(arguments.output, several)
    palette = None if arguments.save_palette is None else PaletteOutput(arguments.save_palette)
    if arguments.together and len(arguments.files) > 1 and not arguments.set:
        from huedot.app.cli.recolor_together import recolor_together

        return recolor_together(arguments, folder, palette)
    inputs = batch_inputs(arguments)
    job_for = replacing if arguments.set else suggesting
    with inputs.recording():
        job = job_for(arguments, folder, inputs, palette)
        return for_each_file(arguments, job, palette.complete if palette else None)


def _refuse_unused_by_set(arguments: Namespace) -> None:
    given = Grouping.among(vars(arguments)).given | Wishes.among(vars(arguments)).given
    unused = sorted(given - Scope.definitions().keys())
    if arguments.n != 1:
        unused.append("n")
    if arguments.sheet:
        unused.append("sheet")
    if unused:
        flags = ", ".join(map(flag_of, unused))
        raise HuedotError(f"--set forms no groups and makes no suggestions; leave out {flags}.")


COMMAND = Command(
    "recolor",
    "suggest colourings",
    _run,
    _add_arguments,
    examples=[
        "pattern.svg -n 20 -o ideas/ --sheet ideas.png",
        "pattern.svg --lock fe4a49 --palette garden.jpg -o new.svg",
        "hero.svg stripe.svg dot.svg --together --theme autumn -o autumn --save-palette autumn.ase",
        "logo.png --set red=teal -o teal.png",
    ],
)
