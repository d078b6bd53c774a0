"""How soon a file that is past a limit is refused."""

import numpy as np
from benchmarks.table import row
from benchmarks.timing import Cost, command
from support import svg

from huedot import limits


def refusals(work):
    clones = "".join(f'<g id="g{i + 1}">' + f'<use href="#g{i}"/>' * 9 + "</g>" for i in range(20))
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 9}">' for i in range(12))
    costs = []
    for data in (
        svg(f'<rect id="g0" width="9" height="9"/>{clones}'),
        f'<!DOCTYPE svg [<!ENTITY e0 "dot">{entities}]>'.encode() + svg("<text>&e12;</text>"),
        svg("<g>" * 10**5 + "</g>" * 10**5),
        svg('<rect x="1" y="1" width="9" height="9"/>' * limits.ELEMENTS),
        svg(" " * limits.FILE_BYTES),
        svg('<path d="M0 9H99" stroke="red" stroke-dasharray=".00001"/>'),
        svg(f'<text y="9">{"word " * limits.LETTERS}</text>'),
    ):
        (work / "bad.svg").write_bytes(data)
        costs.append(command("recolor", work / "bad.svg", fails=True)())
    row("The costliest refusal at a limit", Cost(*np.max(costs, axis=0)), target="2 s, 1 GB")
