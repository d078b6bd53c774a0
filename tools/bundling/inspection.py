"""Reads each binary in a bundle for what would stop it loading.

    inspection.py FOLDER PLATFORM OLDEST_MACOS

It is all that can be known of a Mac bundle from Linux. The build's own Python runs it, for LIEF.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import lief

_OF_THE_SYSTEM = re.compile(
    r"/usr/lib/.*|/System/Library/.*"
    r"|(ld-linux-x86-64|libc|libdl|libgcc_s|libm|libpthread|librt|libstdc\+\+|libutil)\.so\.\d"
    r"|(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|gdi32|iphlpapi|kernel32|ntdll|ole32"
    r"|oleaut32|psapi|rpcrt4|shell32|user32|version|winmm|ws2_32)\.dll",
    re.IGNORECASE,
)


def faults(path: Path, platform: str, oldest_macos: list[int], bundled: set[str]) -> Iterator[str]:
    if lief.is_macho(path):
        cpus = lief.MachO.Header.CPU_TYPE
        fat = lief.MachO.parse(path, config=lief.MachO.ParserConfig.quick)
        binary = fat and fat.take(cpus.ARM64 if platform == "macos-arm64" else cpus.X86_64)
        if not binary:
            yield "is for another processor"
            return
        if platform == "macos-arm64" and not binary.has_code_signature:
            yield "has no signature, which Apple's processors demand"
        if binary.build_version and list(binary.build_version.minos) > oldest_macos:
            yield f"needs macOS {binary.build_version.minos}"
        own_name = lief.MachO.LoadCommand.TYPE.ID_DYLIB
        needed = [library.name for library in binary.libraries if library.command != own_name]
    elif lief.is_elf(path) or lief.is_pe(path):
        parsed = lief.parse(path)
        needed = list(map(str, parsed.libraries)) if parsed else []
    else:
        return
    for name in needed:
        is_bundled = not name.startswith("/") and name.rpartition("/")[2].lower() in bundled
        if not is_bundled and not _OF_THE_SYSTEM.fullmatch(name):
            yield f"needs {name}, which is not in the bundle"


def main() -> None:
    folder, platform = Path(sys.argv[1]), sys.argv[2]
    oldest_macos = list(map(int, sys.argv[3].split(".")))
    files = [path for path in folder.rglob("*") if path.is_file() and path.stat().st_size]
    bundled = {path.name.lower() for path in files}
    found = [
        f"{path.relative_to(folder)} {fault}"
        for path in files
        for fault in faults(path, platform, oldest_macos, bundled)
    ]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
