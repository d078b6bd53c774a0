"""A document's links to other files, and keeping the relative ones true when it moves."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote, unquote

from lxml import etree

from huedot.svg.css.spans import read_slot, spliced, text_slots, write_slot
from huedot.svg.css.stylesheets import is_html
from huedot.svg.document import HREFS, Document, kind
from huedot.svg.dots.result import find_results
from huedot.svg.link_paths import file_address, link_from
from huedot.svg.links import files_named, linked_file

_RELATIVE = re.compile(
    r"(?![\w+.-]+:|[/\\]|%5C|%2F|\w%3A%5C)([^#?]+)(.*)", re.DOTALL | re.IGNORECASE
)
_CSS_ATTRIBUTES = frozenset(
    ["style", "fill", "stroke", "filter", "mask", "clip-path", "cursor"]
    + [f"marker{place}" for place in ("", "-start", "-mid", "-end")]
)
# In each of these patterns, the one group that matches holds a link.
_WHOLE = re.compile(r"\s*(.*)", re.DOTALL)
_INSTRUCTION = re.compile(r"""\bhref\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_CSS = re.compile(
    r"""
    (?:url\(|@import)\s*(?:"([^"]*)"|'([^']*)')
    | url\(\s*([^)\s]*)
    | /\*.*?(?:\*/|$) | @namespace[^;]* | "[^"]*" | '[^']*'  # what only looks like a link
    """,
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
# Inkscape does not undo %20 and the like in CSS, so there only these are escaped.
_UNSAFE_IN_CSS = re.compile('[%#?"\\\\\x00-\x1f\udc80-\udcff]')


class _Holder(NamedTuple):
    """A text that may have links in it."""

    text: str
    pattern: re.Pattern[str]
    write: Callable[[str], None]
    hyperlink: bool = False

    def spans(self) -> Iterator[tuple[int, int]]:
        for found in self.pattern.finditer(self.text):
            if found.lastindex:
                yield found.span(found.lastindex)

    def links(self) -> Iterator[re.Match[str]]:
        """The relative ones: a path, and then any query or fragment."""
        return filter(None, (_RELATIVE.match(self.text, *span) for span in self.spans()))


def _holders(document: Document) -> Iterator[_Holder]:
    for node in document.root.itersiblings(preceding=True):
        if isinstance(node, etree._ProcessingInstruction) and node.target == "xml-stylesheet":
            yield _Holder(node.text or "", _INSTRUCTION, partial(setattr, node, "text"))
    for element in document.root.iter(etree.Element):
        for name, text in element.items():
            if name in HREFS or (name == "src" and is_html(element)):
                if not text.startswith(("#", "data:")):
                    hyperlink = etree.QName(element).localname == "a"
                    yield _Holder(text, _WHOLE, partial(element.set, name), hyperlink)
            elif name in _CSS_ATTRIBUTES and "(" in text:
                yield _Holder(text, _CSS, partial(element.set, name))
    for stylesheet in document.root.iter("{*}style"):
        for holder, slot in text_slots(stylesheet):
            yield _Holder(read_slot(holder, slot), _CSS, partial(write_slot, holder, slot))


def relative_links(document: Document) -> Iterator[str]:
    return (link[0] for holder in _holders(document) for link in holder.links())


def linked_files(document: Document) -> Iterator[Path]:
    """The files that the drawing needs: images, stylesheets, fonts, drawings, dots' photos."""
    for image in document.all("image", "feImage"):
        if path := linked_file(document, image):
            yield path
    for result in find_results(document):
        if path := result.photo_in(document.folders):
            yield path
    links = {
        re.split("[#?]", holder.text[start:end])[0].strip()
        for holder in _holders(document)
        if not holder.hyperlink
        for start, end in holder.spans()
    }
    for link in links:
        yield from files_named(document, link)


def move_links(document: Document, old: Path, new: Path) -> None:
    """Make links that start from the `old` folder start from the `new` one."""
    way_back = _way(new, old)
    for holder in _holders(document):
        moved = _moved_in_css if holder.pattern is _CSS else _moved
        if changes := [moved(link, way_back) for link in holder.links()]:
            holder.write(spliced(holder.text, changes))


def _moved(link: re.Match[str], way_back: str) -> tuple[int, int, str]:
    """The span to replace, and its new text."""
    return *link.span(1), _joined(_escaped(way_back), link[1])


def _moved_in_css(link: re.Match[str], way_back: str) -> tuple[int, int, str]:
    path = _joined(_UNSAFE_IN_CSS.sub(lambda unsafe: _escaped(unsafe[0]), way_back), link[1])
    if not re.search(r"[\s()']", path):
        return *link.span(1), path
    start, end = link.span()
    if link.string[start - 1] in "\"'":
        start, end = start - 1, end + 1
    return start, end, '"' + (path + link[2]).replace('"', "%22") + '"'


def _escaped(path: str) -> str:
    return quote(os.fsencode(path), "/:")


def _way(start: Path, end: Path) -> str:
    """From one folder to another, with forward slashes."""
    try:
        way = Path(os.path.relpath(end, start))
        if (start / way).resolve() != end.resolve():  # a symbolic link has another parent
            way = Path(os.path.relpath(end.resolve(), start.resolve()))
    except ValueError:  # Windows has no relative way to another drive
        return file_address(end.absolute())
    return way.as_posix()


def _joined(folder: str, link: str) -> str:
    if folder.startswith("file:///"):
        path = posixpath.normpath(f"{folder.removeprefix('file://')}/{link}")
        return _ending_as(link, f"file://{path}")
    path = _ending_as(link, posixpath.normpath(f"{folder}/{link}"))
    return path if _RELATIVE.match(path) else f"./{path}"  # "a:b/" would be taken for a scheme


def _ending_as(link: str, path: str) -> str:
    return f"{path}/" if link.endswith("/") else path


def restore_links(
    document: Document, temporary: PurePath, home: PurePath, version: tuple[int, ...]
) -> None:
    """Put relative links back as they were before Inkscape handed the document over.

    Inkscape points them at its temporary folder. On taking the result back, 1.2 restores those of
    images, and later versions restore none, which leaves the user with broken links.
    """
    old = version < (1, 3)
    for element in document.root.iter(etree.Element):
        # 1.2 rewrites only the xlink spelling.
        name = next(
            (name for name in (HREFS[1:] if old else HREFS) if name in element.attrib), None
        )
        if (
            name
            and not (old and kind(element) == "image")
            and (link := _RELATIVE.match(element.attrib[name]))
        ):
            target = unquote(link[1], errors="surrogateescape")
            path = _ending_as(link[1], link_from(home, temporary, target))
            safe = "/!$&'()*+,;=@~" + (":" if path.startswith("file:///") else "")
            element.set(name, quote(path, safe, errors="surrogateescape") + link[2])
