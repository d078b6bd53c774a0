"""huedot styles and train."""

from argparse import Namespace
from dataclasses import asdict
from typing import Any

from huedot.app.inkscape.installation import refresh_style_lists
from huedot.app.terminal import Report, complain, one_line, progress_bar
from huedot.errors import HuedotError, collected_notes
from huedot.files import is_folder
from huedot.inputs import real_path
from huedot.styles import store


def styles(arguments: Namespace) -> int:
    facts: list[dict[str, Any]] = []
    lines = []
    for name, path in store.named_styles().items():
        try:
            style = store.read(path)
        except HuedotError as error:
            complain(error)
            continue
        sources = [asdict(source) for source in style.sources]
        facts.append(
            {"name": name, "kind": style.kind, "description": style.description, "sources": sources}
        )
        lines.append(f"{name} ({store.JOBS[style.kind]}): {style.description}")
        lines += [f"    {source.name}: {source.terms}" for source in style.sources]
    Report({"styles": facts}, map(one_line, lines)).show(arguments.json)
    return 0


def train(arguments: Namespace) -> int:
    from huedot.app.training import train_style

    if arguments.output is None:
        path = store.place_for(real_path(arguments.folder).name)
    else:
        path = store.style_file(arguments.output)
        if not is_folder(path.parent):  # better said before the training than after
            raise HuedotError(
                f"Cannot write {path}, as its folder does not exist; make the folder first."
            )
    skipped: list[HuedotError] = []
    with progress_bar("Learning") as progress, collected_notes() as notes:
        style = train_style(
            arguments.kind,
            arguments.folder,
            arguments.base,
            arguments.seed,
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
