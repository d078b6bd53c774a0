"""huedot styles."""

from argparse import Namespace
from dataclasses import asdict
from typing import Any

from huedot.app.cli.command import Command
from huedot.app.cli.report import Report
from huedot.app.terminal import complain, one_line
from huedot.errors import HuedotError


def _run(arguments: Namespace) -> int:
    from huedot.styles import store

    facts: list[dict[str, Any]] = []
    lines = []
    for name, path in store.named_styles().items():
        try:
            style = store.read_about(path)
        except HuedotError as error:
            complain(error)
            continue
        facts.append(
            {
                "name": name,
                "kind": style.kind,
                "description": style.description,
                "non_commercial": style.non_commercial,
                "sources": [asdict(source) for source in style.sources],
            }
        )
        marks = [store.JOBS[style.kind]]
        if name == store.DEFAULT:
            marks.append("the default")
        if style.non_commercial:
            marks.append("non-commercial")
        lines.append(f"{name} ({', '.join(marks)}): {style.description}")
        lines += [f"    {source.name}: {source.terms}" for source in style.sources]
    Report({"styles": facts}, map(one_line, lines)).show(arguments.json)
    return 0


COMMAND = Command("styles", "list the styles, with their sources and terms", _run)
