"""The command line's grammar and help."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NoReturn

import huedot
from huedot.app.numbers import whole
from huedot.app.options import Options, Scope
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import Wishes
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.terminal import complain
from huedot.errors import HuedotError
from huedot.files import file_error, user_path

EXAMPLES = {
    "groups": ["drawing.svg", "drawing.svg --groups 5 --json"],
    "recolor": [
        "pattern.svg -n 20 -o ideas --sheet ideas.png",
        "pattern.svg --lock '#fe4a49' --palette garden.jpg -o new.svg",
        "logo.png --set red=teal -o teal.png",
    ],
    "stipple": [
        "photo.jpg -o painted.svg",
        "portrait.jpg --inks 1 --dots 20000 -o plot.svg",
        "painted.svg --again --seed 2 -o painted.svg",
        "*.jpg --style signac -o painted --format png --width 4000",
    ],
    "score": ["a.svg b.svg --style bold"],
    "train": ["patterns my-patterns -o mine.npz --base open", "paintings luce -o luce.npz"],
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.")
        sys.exit(2)


def _explained(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """argparse would put its own words in place of a HuedotError's."""

    def parsed(text: str) -> Any:
        try:
            return parse(text)
        except HuedotError as error:
            raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from error

    return parsed


def _examples(*commands: str) -> str | None:
    lines = [f"  huedot {name} {line}" for name in commands for line in EXAMPLES.get(name, ())]
    return "\n".join(["examples:", *lines]) if lines else None


def _add_options(parser: argparse.ArgumentParser, options: type[Options]) -> None:
    for name, (default, spec) in options.specs().items():
        flag = "--" + name.replace("_", "-")
        if not spec.metavar:
            parser.add_argument(
                flag, action="store_true", default=argparse.SUPPRESS, help=spec.help
            )
        elif default == ():
            parser.add_argument(
                flag,
                action="append",
                default=[],
                metavar=spec.metavar,
                help=f"{spec.help} (repeatable)",
            )
        else:
            usual = f" (default: {default})" if default else ""
            parser.add_argument(
                flag,
                default=argparse.SUPPRESS,
                type=_explained(spec.parse),
                choices=spec.choices,
                metavar=spec.metavar,
                help=spec.help + usual,
            )


def _parser() -> argparse.ArgumentParser:
    path, count = _explained(user_path), _explained(whole)
    layout = argparse.RawDescriptionHelpFormatter
    top = _Parser(
        "huedot",
        description="Colour suggestions and pointillism, learned from artists.",
        epilog=_examples("recolor", "stipple"),
        formatter_class=layout,
    )
    top.add_argument("--version", action="version", version=f"huedot {huedot.__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(
        name: str, module: str, summary: str, *options: type[Options]
    ) -> argparse.ArgumentParser:
        parser = commands.add_parser(
            name, help=summary, description=summary, epilog=_examples(name), formatter_class=layout
        )
        parser.set_defaults(module=module)
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        if options:
            parser.add_argument(
                "files", nargs="+", type=path, metavar="FILE", help="an SVG or a bitmap"
            )
        for each in options:
            _add_options(parser, each)
        return parser

    recolor = command("recolor", "recolor", "suggest colourings", Grouping, Wishes)
    recolor.add_argument("-n", type=count, default=1, help="how many suggestions (default: 1)")
    recolor.add_argument(
        "-o", "--output", metavar="OUT", help="a file, or a folder (folder/) for generated names"
    )
    recolor.add_argument(
        "--sheet", metavar="FILE", help="all suggestions side by side, as .svg or .png"
    )
    recolor.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="no suggestions: replace exactly this colour (repeatable)",
    )
    stipple = command("stipple", "stipple", "repaint images or objects as dots", StippleOptions)
    stipple.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="an .svg or .png file, or a folder (folder/) for generated names",
    )
    stipple.add_argument(
        "--format", choices=("svg", "png"), help="of files in a folder (default: svg)"
    )
    stipple.add_argument(
        "--width", type=count, metavar="PX", help="a PNG's width (default: the page's)"
    )
    for writer in (recolor, stipple):
        writer.add_argument(
            "--force",
            action="store_true",
            help="let generated names replace files whose content differs",
        )
    command("settings", "stipple", "show the settings that dots were made with", Scope)
    command("groups", "recolor", "list a picture's colour groups", Grouping)
    command("score", "recolor", "score a picture's own colours, factor by factor", Grouping, Wishes)
    train = command("train", "styles", "learn a style from a folder of pictures")
    train.add_argument("kind", choices=("patterns", "paintings"))
    train.add_argument("folder", type=path, metavar="FOLDER")
    train.add_argument(
        "-o",
        "--output",
        metavar="STYLE.npz",
        help="by default, among your styles, named after the folder",
    )
    train.add_argument(
        "--base",
        "--style",
        default="default",
        metavar="STYLE",
        help="for patterns: the style to lean on, whose terms are inherited",
    )
    train.add_argument("--seed", type=count, default=0, metavar="N")
    command("styles", "styles", "list the styles, with their sources and terms")
    command("install", "install", "add Huedot to Inkscape's Extensions menu")
    command("uninstall", "install", "remove the menu entries; trained styles stay")
    command("doctor", "install", "try the way from Inkscape's menu to a result")
    return top


def main(argv: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = _parser().parse_args(argv)
    try:
        module = import_module(f"huedot.app.cli.{arguments.module}")
        return int(getattr(module, arguments.command)(arguments))
    except HuedotError as error:
        complain(error)
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(file_error("use", error.filename or "a folder", error, "check that it exists"))
    except MemoryError:
        complain("There is not enough memory; close other programs or use a smaller file.")
    return 1
