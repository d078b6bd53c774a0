"""Print the oldest release of each dependency that pyproject.toml allows, for pip to install."""

import tomllib
from pathlib import Path

with (Path(__file__).parent.parent / "pyproject.toml").open("rb") as stream:
    for requirement in tomllib.load(stream)["project"]["dependencies"]:
        name, oldest = requirement.split(">=")
        print(f"{name}=={oldest}")
