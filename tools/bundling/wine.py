"""What Debian 12's Wine 8 lacks to run the Windows bundle. None of it goes into the zip."""

import os
import struct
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

int DllMainCRTStartup(void) { return 1; }
"""
_ITS_IMPORTS = "LIBRARY advapi32.dll\nEXPORTS\nSystemFunction036\n"
_MICROSOFT, _FAMILY_NAMES = 3, (1, 16)  # codes in a TrueType name table
_OVERRIDES = (
    "ucrtbase=n,b",  # Wine's own lacks functions that numpy calls
    "winedbg.exe=d",  # or a crash would wait for ever in the debugger
    "mscoree,mshtml=d",  # or Wine would offer to download them
)


def prepare(scratch: Path, python_folder: Path) -> dict[str, str]:
    """The environment to run Wine in."""
    _build_random_numbers(scratch / "tools", python_folder / "bcryptprimitives.dll")
    # Wine aborts in this call, and shutil does without it if it is absent.
    (python_folder / "Lib/site-packages/wine.pth").write_text(
        "import _winapi; del _winapi.CopyFile2"
    )
    settings = {
        "WINEPREFIX": str(scratch / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
        "LC_ALL": "C.UTF-8",
    }
    subprocess.run(
        ["wine", "winecfg", "-v", "win10"],
        env=os.environ | settings,
        stderr=subprocess.DEVNULL,
        check=True,
    )
    add_arial(scratch / "wine")
    return settings


def add_arial(prefix: Path) -> None:
    """Every Windows has it, and text is not drawn without it. A renamed font stands in."""
    font = bytearray(Path(run("fc-match", "--format=%{file}", "Arial")).read_bytes())
    (table,) = struct.unpack_from(">I", font, font.index(b"name") + 8)
    count, texts = struct.unpack_from(">HH", font, table + 2)
    name = "Arial".encode("utf-16-be")
    for record in range(table + 6, table + 6 + 12 * count, 12):
        system, _, _, meaning, _, start = struct.unpack_from(">6H", font, record)
        if system == _MICROSOFT and meaning in _FAMILY_NAMES:
            struct.pack_into(">H", font, record + 8, len(name))
            struct.pack_into(f"{len(name)}s", font, table + texts + start, name)
    (prefix / "drive_c/windows/Fonts/arial.ttf").write_bytes(font)


def _build_random_numbers(tools: Path, library: Path) -> None:
    """With no C library, which zig would take two minutes to compile."""
    pins = ("--constraint", HERE / "tools.txt")
    run(sys.executable, "-m", "pip", "install", "--no-compile", "--target", tools, *pins, "ziglang")
    (tools / "random.c").write_text(_RANDOM_NUMBERS)
    (tools / "imports.def").write_text(_ITS_IMPORTS)
    zig = tools / "ziglang/zig"
    run(zig, "dlltool", "-m", "i386:x86-64", "-d", "imports.def", "-l", "imports.lib", folder=tools)
    options = ("-shared", "-nostdlib", "-O2", "-target", "x86_64-windows-gnu")
    run(zig, "cc", *options, "random.c", "imports.lib", "-o", library, folder=tools)
