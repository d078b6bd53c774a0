# Sourced by install.sh and tests/run.sh: a virtualenv that can build Huedot, or the reason why not.
# shellcheck shell=sh

# missing WHAT APT DNF PACMAN MACOS
missing() {
    if [ "$(uname)" = Darwin ]; then
        fix=$5
    elif command -v dnf >/dev/null; then
        fix="sudo dnf install $3"
    elif command -v pacman >/dev/null; then
        fix="sudo pacman -S $4"
    else
        fix="sudo apt install $2"
    fi
    echo "Huedot needs $1. Install it with: $fix" >&2
    complete=false
}

find_python() {
    for name in ${PYTHON:+"$PYTHON"} python3.15 python3 python3.14; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
}

make_virtualenv() {
    complete=true
    base=$(find_python)
    compiler=${CC:-cc}
    command -v "${compiler%% *}" >/dev/null || command -v gcc >/dev/null ||
        missing "a C compiler" build-essential gcc base-devel "xcode-select --install"
    if [ -z "$base" ]; then
        missing "Python 3.14 or later" "python3 python3-dev python3-venv" python3-devel python "brew install python"
    else
        "$base" -c 'import ensurepip' 2>/dev/null ||
            missing "Python's venv module" python3-venv python3-pip python-pip "brew install python"
        [ -f "$("$base" -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" ] ||
            missing "Python's headers" python3-dev python3-devel python "brew install python"
    fi
    $complete || exit 1
    # One that a new system Python has broken is made afresh.
    "$1/bin/python" -I -m pip --version >/dev/null 2>&1 || "$base" -I -m venv --clear "$1"
}

# pip_install PYTHON ARGUMENTS...
pip_install() {
    interpreter=$1
    shift
    log=$("$interpreter" -I -m pip install --disable-pip-version-check "$@" 2>&1) || {
        echo "$log" | tail -n 30 >&2
        echo "pip could not install Huedot; its last lines are above. It needs the network to fetch libraries." >&2
        exit 1
    }
}
