"""What every menu entry runs.

Inkscape applies whatever reaches standard output, even after a failure, and shows whatever
reaches standard error. So a result is passed on once, whole, and only after success, and of all
that Huedot says then, only its notes.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from huedot_host import all_arguments
from huedot_process import Failure, Success, failure, run_plainly, start

TYPE_CHECKING = False  # as importing `typing` would hold up every run
if TYPE_CHECKING:
    from huedot_worker import Worker


def start_gtk() -> bool:
    # GTK's chatter about themes and buses would otherwise pop up as an Inkscape error.
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        import huedot_gtk
    except (ImportError, ValueError):
        return False
    if not huedot_gtk.open_display():
        return False
    huedot_gtk.follow_inkscapes_theme()
    return True


@contextmanager
def warm_worker(arguments: Sequence[str], window: str, dialog: str) -> Iterator[Worker]:
    from huedot_worker import Worker

    worker = Worker(arguments)  # it warms up while GTK loads
    try:
        if not start_gtk():
            from huedot_advice import without_gtk

            raise Failure(
                f"{window} needs GTK 3 or 4 for Inkscape's Python; {without_gtk()}. "
                f"Extensions > Huedot > {dialog} works without it."
            )
        yield worker
    finally:
        worker.close()


def gallery(arguments: Sequence[str]) -> Success:
    with warm_worker(arguments, "The Colour Gallery", "Recolour") as worker:
        from huedot_gallery_window import choose

        return choose(worker)


def stipple_window(arguments: Sequence[str]) -> Success:
    with warm_worker(arguments, "This window", "Stipple") as worker:
        from huedot_stipple_window import tune

        return tune(worker)


def train(arguments: Sequence[str]) -> Success:
    if not start_gtk():
        # Standard error is the only way left to tell the user that it worked.
        raise Failure(run_plainly(arguments).document.decode().rpartition("\n")[2])
    from huedot_training_window import watch

    watch(start(arguments))
    return Success()


def main(words: Sequence[str]) -> int:
    messages = os.fdopen(os.dup(2), "w", encoding="utf-8", errors="replace")
    windows = {
        "--action=gallery": gallery,
        "--action=stipple-window": stipple_window,
        "--action=train": train,
    }
    try:
        arguments = list(all_arguments(words))
        run = next((windows[word] for word in arguments if word in windows), run_plainly)
        success = run(arguments)
        sys.stdout.buffer.write(success.document)
        sys.stdout.buffer.flush()
    except Failure as error:
        print(error, file=messages, flush=True)
        return 1
    except Exception as error:
        print(failure(1, repr(error).encode()), file=messages, flush=True)
        return 1
    for note in success.notes:
        print(note, file=messages, flush=True)
    return 0


if __name__ == "__main__":
    os._exit(main(sys.argv[1:]))  # Inkscape would wait while Python tore itself down
