"""huedot train."""

from argparse import ArgumentParser, Namespace

from huedot.app.cli.command import Command, add_option, explained
from huedot.app.cli.report import Report
from huedot.app.terminal import complain, progress_bar
from huedot.app.training_options import TrainingOptions
from huedot.errors import HuedotError, collected_notes
from huedot.files import user_path


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=("patterns", "paintings"))
    parser.add_argument("folder", type=explained(user_path), metavar="FOLDER")
    parser.add_argument(
        "-o",
        "--output",
        metavar="STYLE.npz",
        help="by default, among your styles, named after the folder",
    )
    add_option(parser, "base", TrainingOptions.definitions()["base"], "--style")
    add_option(parser, "seed", TrainingOptions.definitions()["seed"])


def _run(arguments: Namespace) -> int:
    from huedot.app.inkscape.installation import refresh_style_lists
    from huedot.app.training import train_style
    from huedot.styles import store

    options = TrainingOptions.among(vars(arguments))
    if arguments.kind == "paintings" and "base" in options.given:
        raise HuedotError("Only patterns lean on another style; leave out --base.")
    if arguments.output is None:
        path = store.place_for(arguments.folder.resolve().name)
    else:
        path = store.style_file(arguments.output)
        if not path.parent.is_dir():  # better said before the training than after
            raise HuedotError(
                f"Cannot write {path}, as its folder does not exist; make the folder first."
            )
    skipped: list[HuedotError] = []
    with progress_bar("Learning") as progress, collected_notes() as notes:
        style = train_style(
            arguments.kind,
            arguments.folder,
            options,
            progress,
            skipped.append,
        )
    style.save(path)
    refresh_style_lists()
    for error in skipped:
        complain(f"Left out: {error}")
    facts = {
        "file": str(path),
        "description": style.description,
        "skipped": list(map(str, skipped)),
    }
    Report(facts, [f"{style.description}: {path}"]).noting(notes).show(arguments.json)
    return 0


COMMAND = Command(
    "train",
    "learn a style from a folder of pictures",
    _run,
    _add_arguments,
    examples=["patterns my-patterns -o mine.npz --base dark", "paintings luce -o luce.npz"],
)
