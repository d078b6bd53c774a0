"""Keeping objects' looks when new neighbours would change which rules match them."""

import re

from huedot.svg.css.cascade import Cascade, set_inline
from huedot.svg.css.spans import whole_text
from huedot.svg.css.stylesheets import style_elements
from huedot.svg.document import Document

_BY_POSITION = re.compile(r"[+~]|:(nth|first|last|only)-")


def keep_appearance(document: Document, before: Cascade) -> None:
    """Write what each element had from the stylesheets into its own style, if that has changed."""
    if not any(_BY_POSITION.search(whole_text(sheet)) for sheet in style_elements(document)):
        return
    after = Cascade(document)
    for element in document.root.iter("{*}*"):
        if element.get("id", "").startswith("huedot-"):
            continue
        old, new = before.of(element), after.of(element)
        for name in sorted(old.keys() | new.keys()):
            value = old[name].value if name in old else "unset"
            if name not in new or new[name].value != value:
                set_inline(element, name, value, name in new and new[name].important)
