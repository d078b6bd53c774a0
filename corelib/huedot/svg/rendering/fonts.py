"""Installed fonts for the families that text names. resvg drops text that has none."""

import shutil
import subprocess
import sys
from functools import lru_cache

SANS = "Arial"
_GENERIC = {
    "sans-serif": SANS,
    "sans": SANS,
    "serif": "Times New Roman",
    "monospace": "Courier New",
    "cursive": "Comic Sans MS",
    "fantasy": "Impact",
}
"""Every Windows and macOS has these."""


@lru_cache(maxsize=1024)
def with_substitute(font_family: str) -> str:
    """The CSS list, ending in a family that is installed."""
    families = [name.strip(" \t\n'\"") for name in font_family.split(",")]
    named = [name for name in families if name and name.lower() not in _GENERIC]
    return ",".join(f"'{name}'" for name in [*named, substitute(*families)] if "'" not in name)


@lru_cache(maxsize=1024)
def substitute(*families: str) -> str:
    """On Linux, fontconfig's choice, which is also Inkscape's."""
    if sys.platform == "linux" and (program := shutil.which("fc-match")):
        pattern = ",".join(families)[:1000].translate({ord(c): "\\" + c for c in "\\-:"})
        command = [program, "--format=%{family[0]}", "--", pattern]
        found = subprocess.run(command, capture_output=True, check=False).stdout
        return found.decode(errors="replace") or "DejaVu Sans"
    if sys.platform == "linux":
        return "DejaVu Sans"
    return next((_GENERIC[name] for name in map(str.lower, families) if name in _GENERIC), SANS)
