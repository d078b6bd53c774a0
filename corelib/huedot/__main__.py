"""The process: `huedot` on the command line, and `huedot --from-inkscape` from the launcher."""

__lazy_modules__ = ["huedot.app.terminal", "huedot.errors"]  # until their imports are deferred too

import gc
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from huedot.app.terminal import complain, standard_output
from huedot.errors import HuedotError
from huedot.lazy import defer_imports


def main() -> NoReturn:
    # Starting BLAS's threads takes longer than all of our small products together.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)
    defer_imports()
    # As an exception, so that half-written files are cleared away.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the caller has closed it
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    try:
        status = _run(sys.argv[1:])
    except HuedotError as error:
        complain(error)
        status = 1
    except KeyboardInterrupt:
        complain("Interrupted.")
        status = 130
    except BrokenPipeError:
        status = 141
    os._exit(status)  # tearing the interpreter down would add a tenth to a short job


def _run(argv: list[str]) -> int:
    if argv[:1] == ["--from-inkscape"]:
        from huedot.app.inkscape import actions as inkscape

        return inkscape.main(argv[1:])
    from huedot.app.cli import main as cli

    try:
        return cli.main(argv)
    except SystemExit as stop:
        if stop.code:
            raise
    with standard_output():  # --help and --version have yet to be flushed
        return 0


if __name__ == "__main__":
    main()
