"""Selectors that look at other elements match as they should, with little work."""

import cssselect2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import document, svg

from huedot import limits
from huedot.svg.css.selectors import Selectors

NTH = st.sampled_from(["nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type"])
FORMULAS = st.sampled_from(["1", "2", "odd", "even", "n", "-n+2", "3n-1", "n+2", "0", "-2n+3", "x"])
PLAIN = st.sampled_from(
    ["g", "a", ".x", "*", ":first-of-type", "g:last-of-type", ":only-of-type", ".x:only-of-type"]
)
# cssselect2 is no guide to a chain within :has(), or to a list after "of".
SELECTORS = st.recursive(
    PLAIN
    | st.builds(":{}({})".format, NTH, FORMULAS)
    | st.builds(":has({}{})".format, st.sampled_from(" >+~"), PLAIN),
    lambda inner: (
        st.builds(":{}({} of {})".format, NTH, FORMULAS, inner | st.just(""))
        | st.builds("*:{}({})".format, st.sampled_from(["not", "is", "where"]), inner)
        | st.builds("{}{}{}".format, inner, st.sampled_from(" >+~"), inner)
    ),
    max_leaves=3,
)
TREES = st.recursive(
    st.sampled_from(["<g/>", "<a/>", '<g class="x"/>', '<a class="y x"/>', "<!-- -->"]),
    lambda inner: st.lists(inner, max_size=6).map(lambda parts: f"<g>{''.join(parts)}</g>"),
    max_leaves=12,
)
ROW = '<g class="x"/>' * 3000 + "<a/>"
NEST = "<g>" * 200 + "<a/>" * 50 + "</g>" * 200


def matches(drawing, *texts):
    selectors = Selectors(drawing)
    for text in texts:
        selectors.add([text])
    return dict(selectors.matches())


def library_matches(drawing, texts):
    matcher, count = cssselect2.Matcher(), 0
    for text in texts:
        try:
            (selector,) = cssselect2.compile_selector_list(text)
        except cssselect2.SelectorError, SyntaxError:
            continue
        matcher.add_selector(selector, count)
        count += 1
    return {
        wrapper.etree_element: tuple(match[-1] for match in found)
        for wrapper in cssselect2.ElementWrapper.from_xml_root(drawing.root).iter_subtree()
        if (found := matcher.match(wrapper))
    }


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(TREES, min_size=2, max_size=6), st.lists(SELECTORS, min_size=1, max_size=5))
def test_matches_and_their_order_are_the_librarys(trees, texts):
    drawing = document(svg("".join(trees)))
    assert matches(drawing, *texts) == library_matches(drawing, texts)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("g:has(> g > a)", "outer"),
        ("g:has(g a)", "outer"),
        (":has(+ g + text)", "outer"),
        ("svg > :nth-child(3 of g, text)", "words"),
        ("[*|href]", ""),
    ],
)
def test_what_the_library_mistakes(text, found):
    body = '<g id="outer"><g id="inner"><a/></g></g><g id="empty"/><text id="words"/>'
    assert [element.get("id") for element in matches(document(svg(body)), text)] == found.split()


@pytest.mark.parametrize(
    ("body", "text", "found"),
    [
        (ROW, "g:nth-of-type(2n)", 1500),
        (ROW, "g:nth-last-of-type(2n)", 1500),
        (ROW, "g:last-of-type", 1),
        (ROW, ":nth-last-child(3n of .x)", 1000),
        (ROW, "g:has(~ a)", 3000),
        (ROW, "g:has(+ a)", 1),
        (ROW, "g:not(:has(~ text))", 3000),
        (ROW, "text ~ g ~ g", 0),
        (ROW, ":nth-child(odd of :has(~ a))", 1500),
        (NEST, "text g g g a", 0),
        (NEST, "g:has(g:has(a))", 199),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_element_is_looked_at_a_few_times(body, text, found, monkeypatch):
    monkeypatch.setattr(limits, "SELECTOR_STEPS", 0)
    monkeypatch.setattr(limits, "SELECTOR_STEPS_AN_ELEMENT", 4)
    assert len(matches(document(svg(body)), text)) == found
