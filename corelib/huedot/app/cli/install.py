"""huedot install, uninstall and doctor."""

from argparse import Namespace

from huedot.app.inkscape import installation
from huedot.app.inkscape.doctor import examine, inkscape_problem
from huedot.app.terminal import Report


def install(arguments: Namespace) -> int:
    folder = installation.install()
    advice = inkscape_problem() or "Restart Inkscape, and look under Extensions > Huedot."
    Report(
        {"folder": str(folder), "advice": advice}, [f"Added the menu entries to {folder}.", advice]
    ).show(arguments.json)
    return 0


def uninstall(arguments: Namespace) -> int:
    removed = installation.uninstall()
    line = (
        "Removed the menu entries. Trained styles stay."
        if removed
        else "There were no menu entries to remove."
    )
    Report({"removed": removed}, [line]).show(arguments.json)
    return 0


def doctor(arguments: Namespace) -> int:
    findings = list(examine())
    lines = [
        f"{'ok' if not f.fix else 'FAILED' if f.essential else 'note':6}  "
        f"{f.subject}{f.fix and ': '}{f.fix}"
        for f in findings
    ]
    healthy = not any(finding.fix and finding.essential for finding in findings)
    Report({"ok": healthy, "checks": [finding._asdict() for finding in findings]}, lines).show(
        arguments.json
    )
    return 0 if healthy else 1
