"""All of a stylesheet counts, though an XML comment parts it or CDATA holds it."""

from pathlib import Path

from support import document, svg

from huedot.svg.css.appearance import keep_appearance
from huedot.svg.css.cascade import Cascade
from huedot.svg.css.stylesheets import external_stylesheets
from huedot.svg.rebasing import move_links
from huedot.svg.references import relink, remove_unless_needed


def styled(rules, body=""):
    return document(svg(f"<style> <!-- brand -->{rules}</style>{body}"))


def test_its_links_follow_a_renamed_swatch():
    drawing = styled("rect{fill:url(#Coral)}")
    relink(drawing.root, {"Coral": "Teal"})
    assert b"url(#Teal)" in drawing.to_bytes()


def test_what_it_refers_to_is_kept():
    drawing = styled("rect{fill:url(#paint)}", '<g id="old"><linearGradient id="paint"/></g>')
    remove_unless_needed(drawing.root, drawing.select(["old"]))
    assert b'id="paint"' in drawing.to_bytes()


def test_its_imports_are_found():
    assert external_stylesheets(styled('@import "brand.css";')) == ["brand.css"]


def test_a_new_neighbour_does_not_change_an_objects_colour():
    drawing = styled("g + rect{fill:red}", '<g id="first"/><rect id="second"/>')
    before = Cascade(drawing)
    drawing.ids["first"].addnext(drawing.make("path"))
    keep_appearance(drawing, before)
    assert drawing.ids["second"].get("style") == "fill:red"


def test_cdata_survives_a_move():
    drawing = document(svg('<style><![CDATA[@import "a.css"; g > a{fill:red}]]></style>'))
    move_links(drawing, Path("old"), Path("old/new"))
    assert b'<![CDATA[@import "../a.css"; g > a' in drawing.to_bytes()
