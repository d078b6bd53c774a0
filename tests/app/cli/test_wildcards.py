from pathlib import Path

import pytest
from support import svg


@pytest.fixture(autouse=True)
def drawings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.svg", "B.SVG", "[a].svg", "._a.svg", "old [1]/c.svg", "folder.svg/d.txt"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(svg('<rect width="50" height="50" fill="red"/>'))


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["*.svg"], ["[a].svg", "a.svg", "B.SVG"]),
        (["?.Svg"], ["a.svg", "B.SVG"]),
        (["[a].svg", "old [1]/*.svg"], ["[a].svg", "old [1]/c.svg"]),
        (["[a]*", "*/c.svg"], ["[a].svg", "old [1]/c.svg"]),
    ],
)
@pytest.mark.parametrize("absolute", [False, True])
def test_a_pattern_stands_for_its_files(huedot_cli, tmp_path, words, names, absolute):
    start = tmp_path if absolute else Path()
    found = huedot_cli("groups", *(start / word for word in words), "--json").facts["files"]
    assert [each["input"] for each in found] == [str(start / name) for name in names]


@pytest.mark.parametrize("pattern", ["*.jpg", "nowhere/*.svg", "x" * 5000 + "*"], ids=len)
def test_no_match_is_named_and_the_rest_go_on(huedot_cli, pattern):
    assert f"No file matches {Path(pattern)}" in huedot_cli("groups", pattern).complaint
    run = huedot_cli("recolor", pattern, "a.*", "--set", "red=blue", "-o", "out")
    assert "No file matches" in run.complaint
    assert list(Path("out").iterdir()) == [Path("out/a.svg")]
