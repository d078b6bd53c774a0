"""Each option's definition, held together with its keyword, its flag and its control."""

import inspect
import math
import re

import numpy as np
import pytest
from lxml import etree
from support import EXAMPLES, ROOT, data_uri, encoded, quadrants, svg

import huedot
from huedot.app.cli.main import COMMANDS, command_named
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import Wishes
from huedot.app.stipple.finish import Finish
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.stipple_saving import StippleSaving
from huedot.app.training_options import TrainingOptions
from huedot.pointillism.technique import Technique

TILES = EXAMPLES / "tiles.svg"


def defined(*sets, without=()):
    return {n: o for each in sets for n, o in each.definitions().items() if n not in without}


# Each call's options, and its other parameters.
CALLS = {
    "stipple": (defined(Technique), {"pixels"}),
    "to_svg": (defined(Finish), {"dots"}),
    "to_png": (defined(Finish, StippleSaving, without=("shapes", "format", "force")), {"dots"}),
    "stipple_file": (defined(StippleOptions, StippleSaving), {"path", "out"}),
    "open_artwork": (defined(Grouping), {"path", "together"}),
    "recolor_artwork": (defined(Wishes), {"artwork", "n", "together", "save_palette"}),
    "train_patterns": (defined(TrainingOptions), {"folder", "progress", "skipped"}),
    "train_paintings": (
        defined(TrainingOptions, without=("base",)),
        {"folder", "progress", "skipped"},
    ),
}
DIALOGS = {
    "recolor": defined(Grouping, Wishes),
    "stipple": defined(StippleOptions, StippleSaving),
    "train": defined(TrainingOptions),
}
# Options whose control has another name or form.
SET_THROUGH = {
    "recolor": {"select": "selection", "keep": "selection", "split": "selection", "join": "selection", "palette": "palette_source"},
    "stipple": {"again": "settings", "focus": "mark_focus"},
    "train": {},
}  # fmt: skip
RENAMED = {"width": "png_width"}
PURPOSE = re.compile(r"^(painting|print|plot|cut)_")
NO_CONTROL = {
    ("stipple", "select"): "Inkscape passes the selection",
    ("stipple", "page"): "the document has its own",
    ("stipple", "margin"): "the picture stays where it is",
    ("stipple", "format"): "the result is the open document",
    ("stipple", "force"): "no names are generated",
    ("train", "seed"): "one fit is as good as another",
}
# Where a control's range is not its option's.
OTHER_BOUNDS = {"groups": (0, 32), "seed": (0, 9999)}  # 0 is automatic; a spin box needs an end


@pytest.fixture(scope="module")
def dots():
    return huedot.stipple(quadrants(), 50)


@pytest.fixture
def call(dots, tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(quadrants()))
    leading = {
        "stipple": [quadrants()], "to_svg": [dots], "to_png": [dots], "stipple_file": [tmp_path / "a.png", tmp_path / "o.svg"],
        "open_artwork": [TILES], "recolor_artwork": [TILES], "train_patterns": [tmp_path], "train_paintings": [tmp_path],
    }  # fmt: skip
    return lambda name, **keywords: getattr(huedot, name)(*leading[name], **keywords)


@pytest.mark.parametrize("name", CALLS)
def test_keywords_are_the_definitions(name):
    function, (options, others) = getattr(huedot, name), CALLS[name]
    parameters = inspect.signature(function).parameters
    assert set(parameters) == set(options) | others
    assert {n: parameters[n].default for n in options} == {n: o.default for n, o in options.items()}
    assert all(each.annotation is not each.empty for each in parameters.values())
    for part in (*(f"\n{n} : " for n in parameters), "\nReturns\n", "\nRaises\n", "\nReferences\n"):
        assert part in function.__doc__


@pytest.mark.parametrize("name", CALLS)
def test_every_keyword_refuses_wrong_values(call, name):
    for keyword, option in CALLS[name][0].items():
        wrong = [object(), math.nan, -2, [None]]
        if option.default is not None and keyword != "seed":
            wrong.append(None)
        if option.bounds:
            wrong += [option.bounds[1] + 1, True, "many"]
        for value in wrong:
            with pytest.raises(huedot.HuedotError):
                call(name, **{keyword: value})


@pytest.mark.parametrize(
    ("name", "keywords"),
    [
        ("stipple", {"dots": "50"}), ("stipple", {"dots": 2.5}), ("stipple", {"seed": 1.0}), ("stipple", {"size": (0, 5)}),
        ("stipple", {"size": (1, 2, 3)}), ("to_svg", {"shapes": "elipses"}), ("to_png", {"ground": "nocolour"}),
        ("recolor_artwork", {"n": "3"}), ("recolor_artwork", {"lock": {"red": 3}}), ("stipple_file", {"width": 90}),
        ("train_patterns", {"progress": None}),
    ],
    ids=str,
)  # fmt: skip
def test_a_likely_mistake_is_refused(call, name, keywords):
    with pytest.raises(huedot.HuedotError):
        call(name, **keywords)


@pytest.mark.parametrize(
    "inks", ["navy,gold", ["navy", "gold"], np.array([[0, 0, 128], [255, 215, 0]])]
)
def test_inks_in_any_form(call, inks):
    colors = call("stipple", dots=np.int64(200), inks=inks).color
    assert np.unique(colors, axis=0).tolist() == [[0, 0, 128], [255, 215, 0]]


def test_again_yields_to_a_keyword_even_at_its_default(tmp_path, huedot_cli):
    path = tmp_path / "a.svg"
    path.write_bytes(svg(f'<image width="60" height="40" href="{data_uri(quadrants())}"/>'))
    huedot.stipple_file(path, path, dots=50, seed=4, halo=0.9)
    huedot.stipple_file(path, path, again=True, seed=0)
    settings = huedot_cli("settings", path, "--json").facts["results"][0]["settings"]
    assert (settings["dots"], settings["seed"], settings["halo"]) == ("50", "0", "0.9")


@pytest.mark.parametrize("dialog", DIALOGS)
def test_controls_are_the_definitions(dialog):
    tree = etree.parse(ROOT / f"inkscape_ext/{dialog}.inx")
    names = [each.get("name") for each in tree.iter("{*}param")]
    assert len(set(names)) == len(names)
    controls = {}
    for control in tree.iter("{*}param"):
        controls.setdefault(PURPOSE.sub("", control.get("name")), []).append(control)
    for name, option in DIALOGS[dialog].items():
        if (dialog, name) in NO_CONTROL:
            assert name not in controls
        elif name in SET_THROUGH[dialog]:
            assert SET_THROUGH[dialog][name] in controls
        else:
            for control in controls[RENAMED.get(name, name)]:
                check_control(control, name, option)


def check_control(control, name, option):
    values = tuple(each.get("value") for each in control.iter("{*}option"))
    if option.default not in (None, (), ""):
        assert option.parse(values[0] if values else control.text) == option.default, name
    if option.choices:
        assert values == option.choices, name
    # A box for text can be left empty, and the option checks what is typed in it.
    if (bounds := OTHER_BOUNDS.get(name, option.bounds)) and control.get("type") != "string":
        assert (float(control.get("min")), float(control.get("max"))) == bounds, name
    assert (control.get("type") == "bool") == option.is_switch, name


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(huedot_cli, name):
    command = command_named(name)
    assert command.name == name
    run = huedot_cli(command.name, "--help")
    assert run.status == 0
    assert all(example in run.out for example in command.examples)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("score {} --variety 7", "--variety"), ("score {} --seed 1", "--seed"), ("groups {} --keep a", "--keep"),
        ("recolor {} --variety 7", "between 0 and 1"), ("recolor {} --set red=blue --style bold", "--style"),
        ("stipple {} -o o.svg --width 90", "width"), ("stipple {} -o o.png --shapes paths", "Shapes"),
        ("train paintings . --base open", "--base"),
    ],
)  # fmt: skip
def test_an_option_without_effect_is_refused(huedot_cli, tmp_path, monkeypatch, words, named):
    monkeypatch.chdir(tmp_path)
    assert named in huedot_cli(*(word.format(TILES) for word in words.split())).complaint
    assert not list(tmp_path.iterdir())


def test_an_overlong_name_is_shortened(huedot_cli):
    assert len(huedot_cli("groups", "x" * 5000).complaint) < 200
