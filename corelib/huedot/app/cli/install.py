"""huedot install."""

from argparse import Namespace

from huedot.app.cli.command import Command
from huedot.app.cli.report import Report


def _run(arguments: Namespace) -> int:
    from huedot.app.inkscape import installation
    from huedot.app.inkscape.doctor import inkscape_problem

    folder = installation.install()
    advice = inkscape_problem() or "Restart Inkscape, and look under Extensions > Huedot."
    Report(
        {"folder": str(folder), "advice": advice}, [f"The menu entries are in {folder}.", advice]
    ).show(arguments.json)
    return 0


COMMAND = Command("install", "add Huedot to Inkscape's Extensions menu", _run)
