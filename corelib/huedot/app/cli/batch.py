"""Running one job on each of several files."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from huedot.app.cli.report import Report
from huedot.app.loading import Content, load
from huedot.app.saving import Saving
from huedot.app.terminal import complain, one_line, progress_bar
from huedot.errors import HuedotError, collected_notes
from huedot.inputs import Inputs
from huedot.svg import Document, linked_files

Job = Callable[[Path, str], Report]
"""Given a file, and a stem for its results that no other file of the call has."""


def for_each_file(arguments: Namespace, job: Job) -> int:
    files: Sequence[Path] = arguments.files
    if len(files) == 1:
        _run(job, files[0], files[0].stem).show(arguments.json)
        return 0
    facts, lines, messages = [], [], []
    with progress_bar(arguments.command) as progress:
        for done, (path, stem) in enumerate(zip(files, _distinct_stems(files), strict=True), 1):
            try:
                report = _run(job, path, stem)
                facts.append({"input": str(path), **report.facts})
                lines += [f"{path}:", *(f"  {line}" for line in report.lines)]
                messages += [_naming(path, note) for note in report.facts.get("notes", ())]
            except HuedotError as error:
                messages.append(_naming(path, str(error)))
                facts.append({"input": str(path), "error": one_line(error)})
            progress(done / len(files))
    for message in messages:
        complain(message)
    Report({"files": facts}, lines).show(arguments.json)
    return 1 if any("error" in each for each in facts) else 0


def _run(job: Job, path: Path, stem: str) -> Report:
    with collected_notes() as notes:
        return job(path, stem).noting(notes)


def _naming(path: Path, message: str) -> str:
    return message if str(path) in message else f"{path}: {message}"


def _distinct_stems(files: Sequence[Path]) -> list[str]:
    stems: dict[str, str] = {}
    for path in files:
        stem, serial = path.stem, 1
        while stem.casefold() in stems:
            serial += 1
            stem = f"{path.stem}({serial})"
        stems[stem.casefold()] = stem
    return list(stems.values())


def readable_contents(files: Sequence[Path]) -> Iterator[Content]:
    """For a look ahead. The others are reported when their turn comes."""
    for path in files:
        with suppress(HuedotError):
            yield load(path)


def batch_inputs(arguments: Namespace) -> Inputs:
    """One file's result must not replace what a later file needs."""
    inputs = Inputs(arguments.files)
    # Several files have generated names, which replace nothing unless forced.
    if Saving.among(vars(arguments)).force and len(arguments.files) > 1:
        for content in readable_contents(arguments.files):
            for path in linked_files(content) if isinstance(content, Document) else ():
                inputs.add(path)
    return inputs
