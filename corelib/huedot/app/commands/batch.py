"""Running one job on each of several files."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from huedot.app.terminal import Report, complain, one_line, progress_bar
from huedot.errors import HuedotError

Job = Callable[[Path, str], Report]
"""Given a file, and a stem for its results that no other file of the call has."""


def for_each_file(arguments: Namespace, job: Job) -> int:
    files: Sequence[Path] = arguments.files
    if len(files) == 1:
        job(files[0], files[0].stem).show(arguments.json)
        return 0
    facts, lines, errors = [], [], []
    with progress_bar(arguments.command) as progress:
        for done, (path, stem) in enumerate(zip(files, _distinct_stems(files), strict=True), 1):
            try:
                report = job(path, stem)
                facts.append({"input": str(path), **report.facts})
                lines += [f"{path}:", *(f"  {line}" for line in report.lines)]
            except HuedotError as error:
                errors.append(error if str(path) in str(error) else f"{path}: {error}")
                facts.append({"input": str(path), "error": one_line(error)})
            progress(done / len(files))
    Report({"files": facts}, lines).show(arguments.json)
    for message in errors:
        complain(message)
    return 1 if errors else 0


def _distinct_stems(files: Sequence[Path]) -> list[str]:
    stems: dict[str, str] = {}
    for path in files:
        stem, serial = path.stem, 1
        while stem.casefold() in stems:
            serial += 1
            stem = f"{path.stem}({serial})"
        stems[stem.casefold()] = stem
    return list(stems.values())


def output_folder(arguments: Namespace, several: bool) -> Path | None:
    """-o, if it stands for a folder."""
    output: Path | None = arguments.output
    if output is None or not (several or len(arguments.files) > 1 or output.is_dir()):
        return None
    if not output.is_dir() and (
        output.exists() or output.suffix.lower() in (".svg", ".svgz", ".png")
    ):
        raise HuedotError(
            f"There are several results, and {output} is not a folder; give -o a folder."
        )
    return output


def spare_inputs(arguments: Namespace, outputs: Sequence[Path]) -> None:
    """A name that we made up must not replace a file that the user gave as input."""
    inputs = {path.resolve() for path in arguments.files}
    for path in outputs:
        if path.resolve() in inputs:
            raise HuedotError(f"{path} is an input and would be replaced; choose another output.")
