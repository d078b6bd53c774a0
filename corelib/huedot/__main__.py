"""The process: `huedot` on the command line, and `huedot --from-inkscape` from the launcher."""

import gc
import os
import signal
import sys
from typing import NoReturn


def main() -> NoReturn:
    # Starting BLAS's threads takes longer than all of our small products together.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)
    # As an exception, so that half-written files are cleared away.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        if sys.argv[1:2] == ["--from-inkscape"]:
            from huedot.app import inkscape

            status = inkscape.main(sys.argv[2:])
        else:
            from huedot.app import cli

            status = cli.main(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        status = 130
    except BrokenPipeError:
        status = 141
    sys.stderr.flush()
    os._exit(status)  # tearing the interpreter down would add a tenth to a short job


if __name__ == "__main__":
    main()
