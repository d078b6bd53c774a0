"""huedot settings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from huedot.app.cli.command import Command, add_files, add_options
from huedot.app.cli.report import Report
from huedot.app.scope import Scope
from huedot.app.terminal import one_line
from huedot.errors import HuedotError


def _add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add_options(parser, Scope)


def _run(arguments: Namespace) -> int:
    from huedot.app.cli.batch import for_each_file
    from huedot.app.input_file import InputFile
    from huedot.app.stipple.settings import recorded_settings
    from huedot.svg import Document

    def job(path: Path, stem: str) -> Report:
        document = InputFile(path).content
        if not isinstance(document, Document):
            raise HuedotError(f"{path} is a bitmap, which records no settings; give the SVG.")
        found = recorded_settings(document, Scope.among(vars(arguments)).select)
        return Report({"results": [each._asdict() for each in found]}, map(one_line, found))

    return for_each_file(arguments, job)


COMMAND = Command("settings", "show the settings that dots were made with", _run, _add_arguments)
