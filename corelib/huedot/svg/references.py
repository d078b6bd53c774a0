"""The links from elements to others in the same document."""

from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from lxml import etree

from huedot.svg.css.spans import read_slot, text_slots, whole_text, write_slot
from huedot.svg.css.values import URL
from huedot.svg.document import HREFS, Element, kind


def referenced_ids(top: Element) -> Iterator[str]:
    """Those that `top`, or anything in it, links to."""
    for element in top.iter(etree.Element):
        links = URL.findall(whole_text(element)) if kind(element) == "style" else []
        for name, text in element.items():
            if name in HREFS:
                links.append(text.strip())
            elif "url(" in text:
                links += URL.findall(text)
        yield from (unquote(link[1:]) for link in links if link.startswith("#"))


def relink(top: Element, new_ids: Mapping[str, str]) -> None:
    """Make the links within `top` follow ids that have changed."""

    def followed(link: str) -> str:
        new = link.startswith("#") and (new_ids.get(link[1:]) or new_ids.get(unquote(link[1:])))
        return f"#{new}" if new else link

    def in_css(text: str) -> str:
        return URL.sub(lambda url: url[0].replace(url[1], followed(url[1]), 1), text)

    for element in top.iter(etree.Element):
        for name, text in element.items():
            if name in HREFS and text.lstrip().startswith("#"):
                element.set(name, followed(text.strip()))
            elif "url(" in text:
                element.set(name, in_css(text))
        for holder, slot in text_slots(element) if kind(element) == "style" else ():
            if "url(" in (rules := read_slot(holder, slot)):
                write_slot(holder, slot, in_css(rules))


def remove_unless_needed(top: Element, unwanted: list[Element]) -> None:
    """What the rest of `top` links to within them stays, as definitions."""
    spare = {e.get("id"): e for part in unwanted for e in part.iterfind(".//*[@id]")}
    for part in unwanted:
        next(part.iterancestors()).remove(part)
    defs = etree.Element(etree.QName(etree.QName(top).namespace, "defs"))
    pending = [top] if spare else []
    while pending:
        for identifier in list(referenced_ids(pending.pop())):
            needed = spare.pop(identifier, None)
            if needed is not None and defs not in needed.iterancestors():
                defs.append(needed)
                pending.append(needed)
    if len(defs):
        top.append(defs)
