import re
import shutil

import pytest
from support import EXAMPLES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SNIPPETS = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/interfaces.md").read_text("utf-8"), re.DOTALL
)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_examples_run(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for snippet in SNIPPETS:
        exec(snippet, names)
    assert {"best.svg", "plot.svg", "mine.npz"} < {path.name for path in tmp_path.iterdir()}
    assert len(names["dots"]) == 5000
