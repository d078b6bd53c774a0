"""huedot stipple and settings."""

from argparse import Namespace
from pathlib import Path

from huedot.app.cli.batch import batch_inputs, for_each_file
from huedot.app.input_file import InputFile
from huedot.app.options import Scope
from huedot.app.stipple.destination import Destination
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.settings import recorded_settings
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.terminal import Report, one_line
from huedot.errors import HuedotError
from huedot.svg import Document


def stipple(arguments: Namespace) -> int:
    options, several = StippleOptions.among(vars(arguments)), len(arguments.files) > 1
    destination = Destination.of(arguments.output, arguments.format, arguments.force, several)
    inputs = batch_inputs(arguments)

    def job(path: Path, stem: str) -> Report:
        origin = InputFile(path)
        result = stipple_content(origin.content, options, destination.suffix, arguments.width)
        target = destination.save(result.data, origin, stem, inputs)
        facts = {"dots": result.dots, "images": result.images, "file": str(target)}
        return Report(facts, [f"{result.dots:,} dots  {target}"])

    with inputs.recording():
        return for_each_file(arguments, job)


def settings(arguments: Namespace) -> int:
    def job(path: Path, stem: str) -> Report:
        document = InputFile(path).content
        if not isinstance(document, Document):
            raise HuedotError(f"{path} is a bitmap, which records no settings; give the SVG.")
        found = recorded_settings(document, Scope.among(vars(arguments)).select)
        return Report({"results": [each._asdict() for each in found]}, map(one_line, found))

    return for_each_file(arguments, job)
