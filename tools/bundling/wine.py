"""What Debian 12's Wine 8 lacks to run the Windows bundle."""

import os
import subprocess
import sys
from pathlib import Path

from bundling.workshop import HERE, run

# Rust, in which the renderer is written, takes its random numbers from this part of Windows 10.
_RANDOM_NUMBERS = """
unsigned char SystemFunction036(void *buffer, unsigned long size);

__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) {
    return SystemFunction036(buffer, size);
}
"""


def prepare(scratch: Path, python_folder: Path) -> dict[str, str]:
    """The environment to run Wine in."""
    tools = scratch / "tools"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--target",
        tools,
        "-c",
        HERE / "tools.txt",
        "ziglang",
    )
    (scratch / "random.c").write_text(_RANDOM_NUMBERS)
    run(
        *(tools / "ziglang/zig", "cc", "-shared", "-target", "x86_64-windows-gnu"),
        *(scratch / "random.c", "-ladvapi32", "-o", python_folder / "bcryptprimitives.dll"),
    )
    settings = {
        "WINEPREFIX": str(scratch / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b",  # Wine's own lacks functions that numpy calls
        "LC_ALL": "C.UTF-8",
    }
    subprocess.run(
        ["wine", "winecfg", "-v", "win10"],
        env=os.environ | settings,
        stderr=subprocess.DEVNULL,
        check=True,
    )
    return settings
