import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import EXAMPLES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SNIPPETS = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/interfaces.md").read_text("utf-8"), re.DOTALL
)


COMMANDS = [
    line
    for page in PAGES
    for line in re.findall(r"^huedot (?:recolor|stipple) .*", page.read_text("utf-8"), re.MULTILINE)
]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("line", COMMANDS)
def test_the_commands_run(line, huedot_cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in (tmp_path, tmp_path / "examples"):
        shutil.copytree(EXAMPLES, folder, dirs_exist_ok=True)
    Image.fromarray(np.random.default_rng(0).integers(256, size=(4, 6, 3), dtype=np.uint8)).resize(
        (150, 100)
    ).save("photo.jpg")
    words = shlex.split(line.replace("*.jpg", "photo.jpg"))[1:]
    assert huedot_cli(*words).status == 0
    assert Path(words[words.index("-o") + 1]).exists()


def test_the_python_examples_run(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for snippet in SNIPPETS:
        exec(snippet, names)
    assert {"best.svg", "plot.svg", "mine.npz"} < {path.name for path in tmp_path.iterdir()}
    assert len(names["dots"]) == 5000
