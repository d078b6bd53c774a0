"""The command line says what was decided about structure and skin."""

from support import EXAMPLES

GARDENER = EXAMPLES / "gardener.svg"


def test_groups_marks_skin_and_says_how_to_overrule(huedot_cli):
    facts = huedot_cli("groups", GARDENER, "--json").facts
    assert facts["structure"] == "keep"
    assert [group["color"] for group in facts["groups"] if group["skin"]] == ["#d99a6c"]
    lines = huedot_cli("groups", GARDENER).out.splitlines()
    assert ["#d99a6c" in line for line in lines if line.endswith("(skin)")] == [True]
    assert lines[-1] == "Structure: keep (automatic; --structure free overrides it)"


def test_recolor_reports_the_structure_that_it_used(huedot_cli):
    facts = huedot_cli("recolor", EXAMPLES / "tiles.svg", "--json").facts
    assert facts["structure"] == "free"
    assert huedot_cli("recolor", GARDENER, "--structure", "free").out.endswith("Structure: free\n")
