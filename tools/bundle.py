#!/usr/bin/env python3
"""Make the zip that is a whole install of Huedot for one platform, and that platform's wheel.

Every platform is built from Linux. It takes micromamba, strip and the network.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundling import libraries, runtime
from bundling.archive import write_zip
from bundling.fronts import add_fronts
from bundling.platforms import OLDEST_MACOS, PLATFORMS, Platform
from bundling.wheel import build_wheel
from bundling.workshop import HERE, Workshop


def bundle(platform: Platform, out: Path) -> list[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        workshop = Workshop(Path(scratch), platform)
        folder = workshop.folder / "huedot"
        packages = runtime.fetch(workshop)
        wheel = build_wheel(workshop, packages["python"])
        runtime.add_python(folder, platform, packages)
        libraries.add_libraries(folder, workshop, wheel)
        add_fronts(folder, platform)
        workshop.python(HERE / "inspection.py", folder, platform.name, OLDEST_MACOS)
        libraries.compile_bytecode(folder, workshop)
        version = wheel.name.split("-")[1]
        archive = workshop.folder / f"huedot-{version}-{platform.name}.zip"
        write_zip(folder, archive)
        out.mkdir(parents=True, exist_ok=True)
        return [Path(shutil.move(made, out / made.name)) for made in (archive, wheel)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=PLATFORMS)
    parser.add_argument("out", type=Path, help="the folder to write to")
    arguments = parser.parse_args()
    if not shutil.which("micromamba"):
        sys.exit("Bundling needs micromamba, to fetch each platform's Python from conda-forge.")
    try:
        made = bundle(PLATFORMS[arguments.platform], arguments.out)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.stdout}\nBundling failed; the last step's output is above.")
    for path in made:
        print(f"{path} ({path.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
