"""Putting relative links back as they were before Inkscape handed the document over.

Inkscape points them at its temporary folder. On taking the result back, 1.2 restores those of
images, and later versions restore none, which leaves the user with broken links.
"""

import posixpath
import re
from pathlib import Path
from urllib.parse import quote, unquote

from lxml import etree

from huedot.svg.document import HREFS, Document, kind

_RELATIVE = re.compile(r"(?![\w+.-]+:|/)([^#?]+)(.*)", re.DOTALL)


def restore_links(
    document: Document, temporary: Path, home: Path, version: tuple[int, ...]
) -> None:
    old = version < (1, 3)
    for element in document.root.iter(etree.Element):
        # 1.2 rewrites only the xlink spelling.
        name = next((name for name in HREFS[old:] if name in element.attrib), None)
        if (
            name
            and not (old and kind(element) == "image")
            and (link := _RELATIVE.match(element.attrib[name]))
        ):
            target = posixpath.join(
                temporary.as_posix(), unquote(link[1], errors="surrogateescape")
            )
            path = posixpath.relpath(target, home.as_posix()) + "/" * link[1].endswith("/")
            element.set(name, quote(path, "/!$&'()*+,;=@~", errors="surrogateescape") + link[2])
