"""What every command shares: typed paths and numbers, notes, and standard output."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES, WINDOWS, document, encoded, needs, needs_symlinks, quadrants

from huedot.app.inkscape import actions as inkscape
from huedot.app.inkscape.session import Session
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import Wishes
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.errors import NOTES, HuedotError, notify
from huedot.options.numbers import decimal, whole

TILES = EXAMPLES / "tiles.svg"


@pytest.mark.parametrize(
    "name",
    ["~nobody-here/a", "x" * 5000, pytest.param("loop", marks=needs_symlinks), "a\0b"],
    ids=["~", "long", "loop", "NUL"],
)
@pytest.mark.parametrize(
    "command",
    [
        "groups {}.svg", "recolor a.png {}.svg -o out --force", "recolor a.png -o {}.png", "recolor a.png --sheet {}.png",
        "recolor a.png --palette {}.png", "recolor a.png --match {}.png", "score a.png --style {}",
        "score a.png --style {}.npz", "stipple a.png --dots 9 -o {}.svg", "stipple a.png -o o.svg --inks {}.png",
        "train patterns {}", "train patterns . -o {}/s.npz", "train patterns . -o s.npz --base {}",
    ],
)  # fmt: skip
def test_an_impossible_path_gets_one_line(huedot_cli, tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    Path("a.png").write_bytes(encoded(quadrants()))
    for suffix in ("", ".svg", ".png", ".npz") if name == "loop" else ():
        Path(f"loop{suffix}").symlink_to(f"loop{suffix}")
    assert huedot_cli(*(word.format(name) for word in command.split())).complaint


def test_the_bare_command_shows_its_help(huedot_cli):
    run = huedot_cli()
    assert (run.status, run.err) == (0, "")
    assert "huedot stipple photo.jpg" in run.out


def test_an_unknown_option_points_to_its_commands_help(huedot_cli):
    run = huedot_cli("recolor", TILES, "--width", 9)
    assert run.status == 2
    assert "--width 9; see `huedot recolor --help`" in run.complaint


def test_a_tilde_is_the_home_folder(huedot_cli, tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE" if WINDOWS else "HOME", str(tmp_path))
    assert huedot_cli("recolor", TILES, "--output=~/o.svg").status == 0
    assert huedot_cli("groups", "~/o.svg").status == 0


@needs(Path("/dev/full"), "sh")
@pytest.mark.parametrize("words", ["styles", "--version", "recolor --help"])
@pytest.mark.parametrize(("redirection", "status", "lines"), [(">/dev/full", 1, 1), (">&-", 0, 0)])
def test_a_useless_standard_output(words, redirection, status, lines):
    command = ["sh", "-c", f'"$0" -E -m huedot {words} {redirection}', sys.executable]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (status, lines)
    assert run.stderr.count("standard output") == lines


@given(st.integers(0, 10**9), st.sampled_from(["", ",", ".", " ", "'", "\u202f"]))
def test_a_count_may_have_its_thousands_marked(number, mark):
    assert whole(f"{number:,}".replace(",", mark)) == number


@pytest.mark.parametrize("text", ["2,5", "0,500", "1,000.000", "20,00", ""])
def test_a_fraction_is_no_count(text):
    with pytest.raises(HuedotError, match="whole number"):
        whole(text)


def test_a_decimal_comma_works_on_every_front(huedot_cli):
    assert decimal("0,250") == 0.25
    dialog = inkscape.Dialog(["--halo=0,25", "--dots=20.000", "a.svg"])
    assert dialog.options(StippleOptions) == StippleOptions(halo=0.25, dots=20_000)
    assert inkscape.Dialog(["--near=0,25", "a.svg"]).options(Wishes).near == 0.25
    comma, point = (
        huedot_cli("score", TILES, "--near", n, "--json").facts for n in ("0,25", "0.25")
    )
    assert comma == point


@pytest.fixture
def noisy(monkeypatch):
    """Opening any artwork makes the same note twice."""
    opening = Artwork.__init__

    def noting(*arguments):
        for _ in range(2):
            notify("100% is\nleft out.")
        opening(*arguments)

    monkeypatch.setattr(Artwork, "__init__", noting)
    # With no handler of pytest's above it, a stray note would reach standard error.
    monkeypatch.setattr(NOTES, "propagate", False)


def test_a_note_is_one_line_for_each_file(huedot_cli, noisy):
    run = huedot_cli("groups", TILES, "--json")
    assert (run.facts["notes"], run.err) == (["100% is left out."], "100% is left out.\n")
    files = [TILES, EXAMPLES / "waves.svg"]
    run = huedot_cli("groups", *files, "--json")
    assert [each["notes"] for each in run.facts["files"]] == [["100% is left out."]] * 2
    assert run.err.splitlines() == [f"{path}: 100% is left out." for path in files]
    assert "left out" not in huedot_cli("recolor", TILES, "--lock", "#010203").complaint


def test_no_notes_no_key(huedot_cli):
    assert list(huedot_cli("groups", TILES, "--json").facts) == ["groups", "structure"]


def test_the_dialog_and_the_gallery_pass_a_note_on_once(noisy, capsys):
    assert inkscape.main(["--action=recolor", str(TILES)]) == 0
    assert capsys.readouterr().err == f"{inkscape.NOTE}100% is left out.\n"
    session = Session(document(TILES.read_bytes()), Grouping())
    replies = [json.loads(session.answer('{"do": "describe"}')) for _ in range(2)]
    assert [reply.get("notes") for reply in replies] == [["100% is left out."], None]
    assert capsys.readouterr().err == ""
