"""Running one job on each of several files."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from huedot.app.cli.report import Report
from huedot.app.cli.wildcards import check_matched
from huedot.app.loading import Content, load
from huedot.app.output import distinct_stems
from huedot.app.saving import Saving
from huedot.app.terminal import complain, one_line, progress_bar
from huedot.errors import HuedotError, collected_notes
from huedot.inputs import Inputs
from huedot.svg import Document, linked_files

Job = Callable[[Path, str], Report]
"""Given a file, and a stem for its results that no other file of the call has."""
Outcome = Report | HuedotError


def for_each_file(arguments: Namespace, job: Job, finish: Callable[[], None] | None = None) -> int:
    """`finish` follows the last of several files."""
    files: Sequence[Path] = arguments.files
    if len(files) == 1:
        _run(job, files[0], files[0].stem).show(arguments.json)
        return 0
    outcomes = attempt_each(arguments, job)
    if finish:
        finish()
    return show_outcomes(arguments, outcomes)


def attempt_each(arguments: Namespace, job: Job) -> list[Outcome]:
    files: Sequence[Path] = arguments.files
    outcomes: list[Outcome] = []
    with progress_bar(arguments.command) as progress:
        for path, stem in zip(files, distinct_stems(files), strict=True):
            try:
                outcomes.append(_run(job, path, stem))
            except HuedotError as error:
                outcomes.append(HuedotError(str(error)))  # without the frames, which hold the file
            progress(len(outcomes) / len(files))
    return outcomes


def show_outcomes(
    arguments: Namespace, outcomes: Sequence[Outcome], notes: Sequence[str] = ()
) -> int:
    """Gives the exit status. `notes` are on no file in particular."""
    facts, lines, messages = [], [], []
    for path, outcome in zip(arguments.files, outcomes, strict=True):
        if isinstance(outcome, HuedotError):
            messages.append(_naming(path, str(outcome)))
            facts.append({"input": str(path), "error": one_line(outcome)})
        else:
            facts.append({"input": str(path), **outcome.facts})
            lines += [f"{path}:", *(f"  {line}" for line in outcome.lines)]
            messages += [_naming(path, note) for note in outcome.facts.get("notes", ())]
    for message in messages:
        complain(message)
    Report({"files": facts}, lines).noting(notes).show(arguments.json)
    return 1 if any("error" in each for each in facts) else 0


def _run(job: Job, path: Path, stem: str) -> Report:
    check_matched(path)
    with collected_notes() as notes:
        return job(path, stem).noting(notes)


def _naming(path: Path, message: str) -> str:
    return message if str(path) in message else f"{path}: {message}"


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
