"""The table of commands, and running the one that is named."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import huedot
from huedot.app.cli.command import Command
from huedot.app.terminal import complain
from huedot.errors import HuedotError
from huedot.files import file_error

COMMANDS = (
    "recolor",
    "stipple",
    "settings",
    "groups",
    "score",
    "train",
    "styles",
    "install",
    "uninstall",
    "doctor",
)
"""Each is the name of its file too."""


def command_named(name: str) -> Command:
    command: Command = import_module(f"huedot.app.cli.{name}").COMMAND
    return command


class _Parser(argparse.ArgumentParser):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self._negative_number_matcher = re.compile(r"-[.,]?\d")  # or -0,2 is taken for a flag

    def error(self, message: str) -> NoReturn:
        complain(f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.")
        sys.exit(2)


def _examples(*commands: Command) -> str | None:
    lines = [f"  huedot {each.name} {line}" for each in commands for line in each.examples]
    return "\n".join(["examples:", *lines]) if lines else None


def _parser(names: Sequence[str]) -> argparse.ArgumentParser:
    """For just these commands."""
    offered = [command_named(name) for name in names]
    layout = argparse.RawDescriptionHelpFormatter
    top = _Parser(
        "huedot",
        description="Colour suggestions and pointillism, learned from artists.",
        epilog=_examples(*offered[:2]),
        formatter_class=layout,
    )
    top.add_argument("--version", action="version", version=f"huedot {huedot.__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for command in offered:
        parser = commands.add_parser(
            command.name,
            help=command.summary,
            description=command.summary,
            epilog=_examples(command),
            formatter_class=layout,
        )
        parser.set_defaults(run=command.run, refuse=parser.error)
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        if command.add_arguments:
            command.add_arguments(parser)
    return top


def main(argv: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    named = [name for name in argv[:1] if name in COMMANDS]  # the others need not load
    arguments, unknown = _parser(named or COMMANDS).parse_known_args(argv or ["--help"])
    if unknown:  # argparse would point to the list of commands, which has no options
        arguments.refuse(f"unrecognized arguments: {' '.join(unknown)}")
    try:
        return int(arguments.run(arguments))
    except HuedotError as error:
        complain(error)
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(file_error("use", error.filename or "a folder", error, "check that it exists"))
    except MemoryError:
        complain("There is not enough memory; close other programs or use a smaller file.")
    return 1
