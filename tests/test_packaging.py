"""Each way to install, outside the checkout. They compile the kernels, so only CI=1 runs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT

slow = pytest.mark.skipif(not os.environ.get("CI"), reason="takes minutes; set CI=1")


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    ignored = shutil.ignore_patterns(".*", "*.so", "*.c", "*.egg-info", "__pycache__", "build")
    return Path(shutil.copytree(ROOT, tmp_path / "my chéckout", ignore=ignored))


def check_both_jobs(huedot, folder):
    run(huedot, "install", cwd=folder)
    report = run(huedot, "doctor", cwd=folder)
    assert "ok      Recolour" in report
    assert "ok      Stipple" in report


@slow
def test_the_script_needs_no_checkout_afterwards(checkout, own_home):
    before = sorted(checkout.rglob("*"))
    # pip's own settings must be found, wherever HOME was.
    settings = {
        "XDG_CONFIG_HOME": str(Path.home() / ".config"),
        **os.environ,
        "HOME": str(own_home),
    }
    said = run(checkout / "install.sh", "--demo", env=settings)
    results = [Path(line.strip()) for line in said.partition("results:\n")[2].splitlines()]
    assert len(results) == 4
    assert all(path.stat().st_size > 1000 for path in results)
    assert sorted(checkout.rglob("*")) == before
    shutil.rmtree(checkout)
    check_both_jobs(own_home / ".local/bin/huedot", own_home)


@slow
@pytest.mark.parametrize("source", ["wheel from the sdist", "git"])
def test_pip_installs_it(checkout, own_home, source):
    python = own_home / "venv/bin/python"
    run(sys.executable, "-m", "venv", own_home / "venv")
    if source == "git":
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        for step in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
            run("git", *step, cwd=checkout)
        target = f"git+{checkout.as_uri()}"
    else:
        run(sys.executable, "-m", "build", "--outdir", own_home, checkout)
        (target,) = own_home.glob("*.whl")
    run(python, "-m", "pip", "install", target)
    shutil.rmtree(checkout)
    check_both_jobs(python.with_name("huedot"), own_home)


def test_the_script_names_all_that_is_missing(tmp_path):
    for name in ("dirname", "uname"):
        (tmp_path / name).symlink_to(shutil.which(name))
    done = subprocess.run(
        [ROOT / "install.sh"],
        env={"PATH": tmp_path, "HOME": tmp_path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert [line.partition(". Install it with: ")[0] for line in done.stderr.splitlines()] == [
        "Huedot needs a C compiler",
        "Huedot needs Python 3.14 or later",
    ]
