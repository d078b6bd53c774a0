"""huedot stipple."""

from argparse import Namespace
from pathlib import Path

from huedot.app.commands.batch import for_each_file, output_folder, spare_inputs
from huedot.app.options import StippleOptions
from huedot.app.sources import output_format, read_source
from huedot.app.stippling import stipple_source
from huedot.app.terminal import Report
from huedot.files import write_files


def stipple(arguments: Namespace) -> int:
    options, folder = StippleOptions.among(vars(arguments)), output_folder(arguments, False)

    def job(path: Path, stem: str) -> Report:
        target = arguments.output
        if folder:
            target = folder / f"{stem}-stippled.{arguments.format}"
            spare_inputs(arguments, [target])
        result = stipple_source(read_source(path), options, output_format(target), arguments.width)
        write_files([(target, result.data)], folder)
        facts = {"dots": result.dots, "images": result.images, "file": str(target)}
        return Report(facts, [f"{result.dots:,} dots  {target}"])

    return for_each_file(arguments, job)
