"""Pseudo-classes that count siblings match as cssselect2's own do, with less work."""

import cssselect2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import document, svg

from huedot.svg.css.positions import Counting
from huedot.svg.css.selectors import Selectors

NTH = st.sampled_from(["nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type"])
FORMULAS = st.sampled_from(["1", "2", "odd", "even", "n", "-n+2", "3n-1", "n+2", "0", "-2n+3", "x"])
PLAIN = st.sampled_from(
    ["g", "a", ".x", "*", ":first-of-type", "g:last-of-type", ":only-of-type", ".x:only-of-type"]
)
SELECTORS = st.recursive(
    PLAIN | st.builds(":{}({})".format, NTH, FORMULAS),
    lambda inner: (
        st.builds(":{}({} of {})".format, NTH, FORMULAS, inner | st.sampled_from(["", "g, .x"]))
        | st.builds("*:{}({})".format, st.sampled_from(["not", "is", "where", "has"]), inner)
        | st.builds("{}{}{}".format, inner, st.sampled_from(" >+~"), inner)
    ),
    max_leaves=3,
)
TREES = st.recursive(
    st.sampled_from(["<g/>", "<a/>", '<g class="x"/>', '<a class="y x"/>', "<!-- -->"]),
    lambda inner: st.lists(inner, max_size=6).map(lambda parts: f"<g>{''.join(parts)}</g>"),
    max_leaves=12,
)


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


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(TREES, min_size=2, max_size=6), st.lists(SELECTORS, min_size=1, max_size=5))
def test_matches_and_their_order_are_the_librarys(trees, texts):
    drawing, selectors = document(svg("".join(trees))), Selectors()
    for text in texts:
        selectors.add([text])
    assert dict(selectors.matches(drawing)) == library_matches(drawing, texts)


@pytest.mark.parametrize(
    ("text", "found"),
    [("g:nth-of-type(2n)", 1500), ("g:last-of-type", 1), (":nth-last-child(3n of .x)", 1000)],
)
def test_siblings_are_counted_once(text, found, monkeypatch):
    counts, siblings = [], Counting.iter_siblings
    monkeypatch.setattr(Counting, "iter_siblings", lambda e: counts.append(e) or siblings(e))
    selectors = Selectors()
    selectors.add([text])
    assert len(list(selectors.matches(document(svg('<g class="x"/>' * 3000))))) == found
    assert 1 <= len(counts) <= 2  # the root's siblings, and its children
