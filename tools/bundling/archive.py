"""The zip itself."""

import zipfile
from pathlib import Path

LARGEST = 120_000_000


def write_zip(folder: Path, target: Path) -> None:
    """With `folder` as its one top-level entry."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                archive.write(path, path.relative_to(folder.parent))
    if target.stat().st_size > LARGEST:
        raise ValueError(f"{target.name} has grown past {LARGEST // 1_000_000} MB")
