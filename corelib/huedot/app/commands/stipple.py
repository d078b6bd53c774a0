"""huedot stipple."""

from argparse import Namespace
from pathlib import Path

from huedot.app.commands.batch import batch_inputs, for_each_file
from huedot.app.options import StippleOptions
from huedot.app.saving import SourceFile
from huedot.app.stipple_file import Destination
from huedot.app.stippling import stipple_source
from huedot.app.terminal import Report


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
