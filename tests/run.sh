#!/bin/sh
# Build Huedot in .venv and run the tests. Arguments go to pytest; --benchmarks runs those instead.
set -eu
cd "$(dirname "$0")/.."
# shellcheck source=tools/virtualenv.sh
. tools/virtualenv.sh

make_virtualenv .venv
if [ ! -f .venv/built ] || [ -n "$(find pyproject.toml setup.py cext -type f -newer .venv/built)" ]; then
    echo "Building Huedot, which takes a minute or two..."
    pip_install .venv/bin/python --editable ".[test]"
    touch .venv/built
fi
if [ "${1:-}" = --benchmarks ]; then
    shift
    PYTHONPATH=tests exec .venv/bin/python -m benchmarks "$@"
fi
exec .venv/bin/python -m pytest "$@"
