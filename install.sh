#!/bin/sh
# Build Huedot into a virtualenv of its own and add it to Inkscape's menu. Run it again to upgrade.
set -eu

usage="usage: ./install.sh [--demo]    (set PYTHON to choose the interpreter)"
case "$*" in
"" | --demo) ;;
-h | --help) echo "$usage" && exit 0 ;;
*) echo "$usage" >&2 && exit 2 ;;
esac

checkout=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tools/virtualenv.sh
. "$checkout/tools/virtualenv.sh"

case "$(uname)" in
Darwin) usual="$HOME/Library/Application Support" ;;
*) usual="$HOME/.local/share" ;;
esac
home="${XDG_DATA_HOME:-$usual}/huedot"
make_virtualenv "$home/venv"
python="$home/venv/bin/python"
huedot="$home/venv/bin/huedot"

# Built from a copy, so that the checkout may be read-only and stays clean.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
(cd "$checkout" && cp -R pyproject.toml setup.py MANIFEST.in README.md LICENSE cext corelib inkscape_ext "$copy")
chmod -R u+w "$copy"
rm -rf "$copy"/corelib/*.egg-info
echo "Building Huedot, which takes a minute or two..."
pip_install "$python" "$copy"
"$huedot" install

link="$HOME/.local/bin/huedot"
if [ ! -e "$link" ] && mkdir -p "$(dirname "$link")" 2>/dev/null; then
    ln -sf "$huedot" "$link" 2>/dev/null || true
fi
if cmp -s "$huedot" "$(command -v huedot || true)"; then
    echo "On the command line, try: huedot --help"
else
    echo "On the command line, try: \"$huedot\" --help"
fi

if [ "$*" = --demo ]; then
    demo="$home/demo"
    mkdir -p "$demo"
    photo=$("$python" -I -c 'from importlib.util import find_spec; print(*find_spec("sklearn").submodule_search_locations)')
    photo="$photo/datasets/images/china.jpg"
    "$huedot" recolor "$checkout/examples/meadow.svg" -n 12 -o "$demo" --force --sheet "$demo/colourings.png" >/dev/null
    "$huedot" stipple "$photo" -o "$demo/stippled.svg" >/dev/null
    "$huedot" stipple "$photo" -o "$demo/stippled.png" --width 1920 >/dev/null
    echo "The demo's results:"
    printf '  %s\n' "$demo/colourings.png" "$demo/meadow-01.svg" "$demo/stippled.png" "$demo/stippled.svg"
fi
