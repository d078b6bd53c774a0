"""What a command is made of, and how its options reach argparse."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from huedot.app.cli.wildcards import expanded
from huedot.errors import HuedotError
from huedot.files import user_path
from huedot.options.option import Option, flag_of
from huedot.options.options import Options


class Command(NamedTuple):
    name: str
    summary: str
    run: Callable[[argparse.Namespace], int]
    """Gives the exit status. It imports what it needs, so that --help is quick."""
    add_arguments: Callable[[argparse.ArgumentParser], None] | None = None
    examples: Sequence[str] = ()


class _StoreFiles(argparse.Action):
    def __call__(self, parser: Any, arguments: Any, paths: Any, flag: Any = None) -> None:
        arguments.files = expanded(paths)


def add_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=explained(user_path),
        action=_StoreFiles,
        metavar="FILE",
        help="an SVG or a bitmap, or several, as in *.jpg",
    )


def add_options(
    parser: argparse.ArgumentParser, *sets: type[Options], without: Sequence[str] = ()
) -> None:
    """`without` names those that the command would ignore, and so refuses."""
    for options in sets:
        for name, option in options.definitions().items():
            if name in without:
                # Left unknown, --keep would be taken as short for --keep-black-white.
                hidden = argparse.SUPPRESS
                parser.add_argument(flag_of(name), type=_refuse, default=hidden, help=hidden)
            else:
                add_option(parser, name, option)


def _refuse(text: str) -> None:
    raise argparse.ArgumentTypeError("it has no effect on this command, so leave it out")


def add_option(parser: argparse.ArgumentParser, name: str, option: Option, *aliases: str) -> None:
    """It is among the parsed arguments only if it is given."""
    settings: dict[str, Any] = {"default": argparse.SUPPRESS, "help": option.description}
    if option.is_switch:
        settings["action"] = "store_true"
    elif option.repeatable:
        settings.update(action="append", metavar=option.metavar)
        settings["help"] += " (repeatable)"
    else:
        read = explained(lambda text: option.checked("it", option.parse(text)))
        settings.update(type=read, metavar=option.metavar)
        if option.default:
            settings["help"] += f" (default: {option.default})"
    parser.add_argument(flag_of(name), *aliases, **settings)


def explained(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """argparse would put its own words in place of a HuedotError's."""

    def parsed(text: str) -> Any:
        try:
            return parse(text)
        except HuedotError as error:
            raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from error

    return parsed
