"""Names for colours and colourways, fit to show a client."""

from huedot.color.naming.colors import distinct, first_free, name_colors, one_line
from huedot.color.naming.swatches import color_span
from huedot.color.naming.titles import titles_for

__all__ = ["color_span", "distinct", "first_free", "name_colors", "one_line", "titles_for"]
