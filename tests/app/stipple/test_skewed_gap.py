import numpy as np
import pytest
from lxml import etree
from scipy.spatial import KDTree
from support import data_uri, document, on_page, svg

from huedot import HuedotError
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.stipple_options import StippleOptions

URI = data_uri(np.zeros((20, 20, 3), np.uint8))


def stippled(transform, **options):
    data = svg(f'<image width="60" height="60" transform="{transform}" xlink:href="{URI}"/>')
    return etree.fromstring(stipple_content(document(data), StippleOptions(**options)).data)


@pytest.mark.parametrize("transform", ["scale(1.5 0.7)", "matrix(1.5 0 0.4 0.7 0 0)"])
def test_the_gap_is_kept_on_the_page(transform):
    dots = list(stippled(transform, inks=1, dot_size="3px", gap="1px").iter("{*}ellipse"))
    centres = [on_page(dot) @ [float(dot.get("cx")), float(dot.get("cy")), 1] for dot in dots]
    assert 4 <= KDTree(centres).query(centres, 2)[0][:, 1].min() < 4.5


def test_a_skewed_gap_needs_a_dot_size():
    with pytest.raises(HuedotError, match="skewed"):
        stippled("skewX(20)", inks=1, gap="1px")
