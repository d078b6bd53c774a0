"""huedot uninstall."""

from argparse import Namespace

from huedot.app.cli.command import Command
from huedot.app.cli.report import Report


def _run(arguments: Namespace) -> int:
    from huedot.app.inkscape import installation

    removed = installation.uninstall()
    line = (
        "Removed the menu entries. Trained styles stay."
        if removed
        else "There were no menu entries to remove."
    )
    Report({"removed": removed}, [line]).show(arguments.json)
    return 0


COMMAND = Command("uninstall", "remove the menu entries; trained styles stay", _run)
