"""huedot doctor."""

from argparse import Namespace

from huedot.app.cli.command import Command
from huedot.app.cli.report import Report


def _run(arguments: Namespace) -> int:
    from huedot.app.inkscape.doctor import examine

    findings, lines = list(examine()), []
    for finding in findings:
        if finding.fix:
            verdict = "FAILED" if finding.essential else "note"
            lines.append(f"{verdict:6}  {finding.subject}: {finding.fix}")
        else:
            lines.append(f"{'ok':6}  {finding.subject}")
    healthy = not any(finding.fix and finding.essential for finding in findings)
    checks = [finding._asdict() for finding in findings]
    Report({"ok": healthy, "checks": checks}, lines).show(arguments.json)
    return 0 if healthy else 1


COMMAND = Command("doctor", "try the way from Inkscape's menu to a result", _run)
