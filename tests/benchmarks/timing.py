"""Median seconds and peak memory, of a process or a call."""

import statistics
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


def process(*command, runs=9, env=None, fails=False):
    costs = []
    for _ in range(runs):
        meter = [sys.executable, "-IS", "-c", _METER, *map(str, command)]
        done = subprocess.run(meter, capture_output=True, text=True, env=env)
        seconds, megabytes, status = map(float, done.stdout.split())
        assert bool(status) == fails, done.stderr
        costs.append(Cost(seconds, megabytes))
    return sorted(costs)[runs // 2]


def command(*words, **settings):
    return process(Path(sys.executable).with_name("huedot"), *words, **settings)


def menu(action, path, **controls):
    """As Inkscape starts it."""
    launcher = installation.extension_folder() / "huedot_launcher.py"
    words = [f"--{name}={value}" for name, value in controls.items()]
    return process(SYSTEM_PYTHON, launcher, f"--action={action}", *words, path)


def call(function, runs=5):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return Cost(statistics.median(times))
