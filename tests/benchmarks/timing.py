"""Jobs, each of which runs once and gives its cost: a process, or a call."""

import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from huedot.app.inkscape import installation

SYSTEM_PYTHON = "/usr/bin/python3"
# A child inherits its parent's peak memory, so a small process must stand in between.
_METER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024, status)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0


def process(*words, env=None, fails=False):
    def run():
        meter = [sys.executable, "-IS", "-c", _METER, *map(str, words)]
        done = subprocess.run(meter, capture_output=True, text=True, env=env)
        seconds, megabytes, status = map(float, done.stdout.split())
        assert bool(status) == fails, done.stderr
        return Cost(seconds, megabytes)

    return run


def command(*words, **settings):
    return process(Path(sys.executable).with_name("huedot"), *words, **settings)


def menu(action, path, **controls):
    """As Inkscape starts it."""
    launcher = installation.extension_folder() / "huedot_launcher.py"
    words = [f"--{name}={value}" for name, value in controls.items()]
    return process(SYSTEM_PYTHON, launcher, f"--action={action}", *words, path)


def call(function):
    def run():
        start = time.perf_counter()
        function()
        return Cost(time.perf_counter() - start)

    return run


def medians(*jobs, runs=9):
    """The jobs take turns, so that a machine's changing pace slows them all alike."""
    rounds = [[job() for job in jobs] for _ in range(runs)]
    return [sorted(costs)[runs // 2] for costs in zip(*rounds, strict=True)]
