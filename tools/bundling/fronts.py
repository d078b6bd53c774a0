"""What Inkscape and the user see of a bundle: the menu entries, the command and a few words."""

import json
import shutil
from pathlib import Path

from bundling.platforms import Platform
from bundling.workshop import HERE

_OPTIONS = ("-I", "-X", "utf8", "-m", "huedot")


def add_fronts(folder: Path, platform: Platform) -> None:
    # Moved, not copied: Inkscape loads every .inx under its folder, however deep.
    entries = folder / "python" / platform.site_packages / "huedot/inkscape_ext"
    (entries / "__init__.py").unlink()
    for path in entries.iterdir():
        shutil.move(path, folder)
    entries.rmdir()
    python = f"python/{platform.python}"
    (folder / "huedot.json").write_text(json.dumps({"command": [python, *_OPTIONS]}))
    shutil.copy(HERE / "README.txt", folder)
    options = " ".join(_OPTIONS)
    if platform.is_windows:
        script = f'@"%~dp0{python.replace("/", chr(92))}" {options} %*\r\n'
        (folder / "huedot.cmd").write_text(script)
    else:
        (folder / "huedot").write_text(
            "#!/bin/sh\n"
            'script=$(readlink -f "$0")\n'
            f'python="${{script%/*}}/{python}"\n'
            '[ -x "$python" ] || chmod +x "$python"\n'
            f'exec "$python" {options} "$@"\n'
        )
        (folder / "huedot").chmod(0o755)
