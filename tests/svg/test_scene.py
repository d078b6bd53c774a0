from support import document, svg

from huedot.svg.scene.scene import KEPT, Scene


def test_a_closed_group_is_seen_only_through_its_clones():
    drawing = document(svg('<g id="dots"><rect id="dot" fill="red"/></g><use href="#dots"/>'))
    scene = Scene(drawing, {drawing.root: KEPT}, closed={drawing.ids["dots"]})
    (node,) = scene.appearances[drawing.ids["dot"]]
    assert node.link.target is drawing.ids["dots"]
