import contextlib
import json
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import quadrants, rings

import huedot
from huedot import HuedotError
from huedot.pointillism.style import PainterStyle
from huedot.recolor.style import PatternStyle
from huedot.styles import store


def rewritten(path, **changes):
    np.savez(path, **{**np.load(store.locate("seurat")), **changes})
    return path


def test_bundled_styles_are_small_and_state_their_terms():
    paths = store.named_styles()
    assert set(paths) == {
        "colourlovers",
        "light",
        "dark",
        "bold",
        "mellow",
        "open",
        "seurat",
        "signac",
        "cross",
    }
    assert sum(path.stat().st_size for path in paths.values()) < 10**7
    terms = {
        name: {source.terms for source in store.read(path).sources} for name, path in paths.items()
    }
    assert all(terms.values())
    for name in ("open", "light", "dark", "bold", "mellow"):
        assert terms[name] == {"MIT", "Public domain", "BSD-3-Clause"}


def test_default_is_another_name_for_open_and_no_new_style_may_take_it():
    assert store.locate("default") == store.locate("open")
    assert next(iter(store.styles_of_kind("patterns"))) == "open"
    with pytest.raises(huedot.HuedotError, match="already"):
        store.place_for("Default")


def test_a_label_warns_of_non_commercial_terms_even_when_inherited():
    store.read(store.locate("colourlovers")).save(store.place_for("my roses"))
    store.read(store.locate("open")).save(store.place_for("my ferns"))
    styles = store.styles_of_kind("patterns")
    assert list(store.trained_of_kind("patterns")) == ["my ferns", "my roses"]
    assert [styles[name].label for name in ("open", "colourlovers", "my roses", "my ferns")] == [
        "Open",
        "Colourlovers (non-commercial)",
        "my roses (non-commercial)",
        "my ferns",
    ]


def test_files_of_format_1_still_open():
    folder = Path(__file__).parent / "format-1"
    assert len(huedot.stipple(quadrants(), 50, style=folder / "paintings.npz")) == 50
    assert (
        len(huedot.suggest(huedot.Template.from_labels(rings(3)), 2, style=folder / "patterns.npz"))
        == 2
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"about": json.dumps({"format": store.FORMAT + 1})}, "newer"),
        ({"offsets": np.array([print], object)}, "damaged"),
        ({"offsets": np.zeros((3, 7, 3))}, "damaged"),
        ({"shape": np.array([np.nan, 1, 1])}, "damaged"),
    ],
)
def test_bad_styles_are_named(tmp_path, changes, cause):
    with pytest.raises(HuedotError, match=cause):
        PainterStyle.load(rewritten(tmp_path / "s.npz", **changes))


@pytest.mark.parametrize(
    "name", ["हिन्दी", "สีน้ำ", "Café d\u2019été", "和柄・青\u3000一", "می\u200cشود", "한글"]
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_name_may_be_in_any_script(name, form):
    path = store.place_for(name).with_stem(unicodedata.normalize(form, name))
    PainterStyle.load("seurat").save(path)
    for spelling in ("NFC", "NFD"):
        assert store.locate(unicodedata.normalize(spelling, name)) == path
        with pytest.raises(HuedotError, match="already"):
            store.place_for(unicodedata.normalize(spelling, name))


@pytest.mark.parametrize(
    "name", ["", "../up", "a\\b", "a:b", ".a", "NUL", "a\n", "a\u202eb", "a" * 62]
)
def test_a_name_is_safe_for_a_file(name):
    with pytest.raises(HuedotError):
        store.place_for(name)


def test_a_style_for_the_other_job_is_named():
    with pytest.raises(HuedotError, match="for Stipple, not Recolour"):
        PatternStyle.load("seurat")


@given(st.integers(-600, 600), st.binary(max_size=4))
def test_a_damaged_file_opens_whole_or_not_at_all(tmp_path, where, noise):
    whole = PainterStyle.load("seurat")
    data = bytearray(store.locate("seurat").read_bytes())
    data[where : where + 2 or None] = noise
    (tmp_path / "s.npz").write_bytes(data)
    with contextlib.suppress(HuedotError):
        assert (PainterStyle.load(tmp_path / "s.npz").offsets == whole.offsets).all()
