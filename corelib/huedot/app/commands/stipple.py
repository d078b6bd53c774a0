"""huedot stipple and settings."""

from argparse import Namespace
from pathlib import Path

from huedot.app.commands.batch import batch_inputs, for_each_file
from huedot.app.options import Scope, StippleOptions
from huedot.app.saving import SourceFile
from huedot.app.stipple_file import Destination
from huedot.app.stipple_settings import recorded_settings
from huedot.app.stippling import stipple_source
from huedot.app.terminal import Report, one_line
from huedot.errors import HuedotError
from huedot.svg.document import Document


def stipple(arguments: Namespace) -> int:
    options, several = StippleOptions.among(vars(arguments)), len(arguments.files) > 1
    destination = Destination.of(arguments.output, arguments.format, arguments.force, several)
    inputs = batch_inputs(arguments)

    def job(path: Path, stem: str) -> Report:
        origin = SourceFile(path)
        result = stipple_source(origin.source, options, destination.suffix, arguments.width)
        target = destination.save(result.data, origin, stem, inputs)
        facts = {"dots": result.dots, "images": result.images, "file": str(target)}
        return Report(facts, [f"{result.dots:,} dots  {target}"])

    with inputs.recording():
        return for_each_file(arguments, job)


def settings(arguments: Namespace) -> int:
    def job(path: Path, stem: str) -> Report:
        document = SourceFile(path).source
        if not isinstance(document, Document):
            raise HuedotError(f"{path} is a bitmap, which records no settings; give the SVG.")
        found = recorded_settings(document, Scope.among(vars(arguments)).select)
        return Report({"results": [each._asdict() for each in found]}, map(one_line, found))

    return for_each_file(arguments, job)
