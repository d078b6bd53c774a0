"""huedot stipple."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from huedot.app.cli.command import Command, add_files, add_options
from huedot.app.cli.report import Report
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.stipple_saving import StippleSaving


def _add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="an .svg or .png file, or a folder (folder/) for generated names",
    )
    add_options(parser, StippleOptions, StippleSaving)


def _run(arguments: Namespace) -> int:
    from huedot.app.cli.batch import batch_inputs, for_each_file
    from huedot.app.input_file import InputFile
    from huedot.app.stipple.destination import Destination
    from huedot.app.stipple.job import stipple_content

    options, several = StippleOptions.among(vars(arguments)), len(arguments.files) > 1
    saving = StippleSaving.among(vars(arguments))
    destination = Destination.of(arguments.output, saving, several)
    destination.refuse_unused(saving, options)
    inputs = batch_inputs(arguments)

    def job(path: Path, stem: str) -> Report:
        origin = InputFile(path)
        result = stipple_content(origin.content, options, destination.suffix, saving.width)
        target = destination.save(result.data, origin, stem, inputs)
        facts = {"dots": result.dots, "images": result.images, "file": str(target)}
        if result.pens:
            facts["pens"] = [pen._asdict() for pen in result.pens]
        return Report(facts, [f"{result.dots:,} dots  {target}", *map(str, result.pens)])

    with inputs.recording():
        return for_each_file(arguments, job)


COMMAND = Command(
    "stipple",
    "repaint images or objects as dots",
    _run,
    _add_arguments,
    examples=[
        "photo.jpg -o painted.svg",
        "portrait.jpg --pen 0.5mm --page A4 --dots 20000 -o plot.svg",
        "portrait.jpg --dot-size 1..3mm --gap 0.8mm --page 300x200mm -o cut.svg",
        "portrait.jpg --inks deepskyblue,hotpink,yellow --overprint -o riso.svg",
        "portrait.svg --focus face -o painted.svg",
        "painted.svg --again --seed 2 -o painted.svg",
        "*.jpg --style signac -o painted --format png --width 4000",
    ],
)
