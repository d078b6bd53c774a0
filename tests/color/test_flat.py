import io

import numpy as np
import pytest
from PIL import Image
from support import EXAMPLES, encoded, photo, render, svg

from huedot.color.flat_picture import FlatPicture

SCENE = '<rect width="100" height="100" fill="{}"/><circle cx="35" cy="40" r="28" fill="{}"/><circle cx="80" cy="80" r="14" fill="{}"/>'


def scene(*colors):
    return render(svg(SCENE.format(*colors)), 200)[..., :3].astype(np.uint8)


def test_soft_edges_are_not_taken_for_the_palettes_grey():
    flat = FlatPicture.of(scene("#fff", "#000", "#808080"))
    assert flat.is_flat
    assert flat.palette[:, 0].tolist() == [255, 0, 128]
    painted = flat.painted(np.array([[255, 255, 0], [0, 0, 255], [255, 0, 0]], np.uint8))
    assert abs(painted.astype(int) - scene("#ff0", "#00f", "#f00")).max() <= 4


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize("name", ["meadow", "tiles", "waves"])
def test_a_pattern_has_its_five_colours(name, format):
    data = encoded(
        render((EXAMPLES / f"{name}.svg").read_bytes(), 600)[..., :3], format, quality=90
    )
    assert len(FlatPicture.of(np.asarray(Image.open(io.BytesIO(data)))).palette) == 5


def test_alpha_is_untouched():
    pixels = render(svg('<circle cx="50" cy="50" r="40" fill="red"/>')).astype(np.uint8)
    painted = FlatPicture.of(pixels).painted(np.array([[0, 0, 255]], np.uint8))
    assert (painted[..., 3] == pixels[..., 3]).all()
    assert (painted[painted[..., 3] > 0, :3] == [0, 0, 255]).all()


def test_photos_are_not_flat():
    on_white = np.pad(photo()[::2, ::2].mean(2), 200, constant_values=255).astype(np.uint8)
    for top in (40, 120, 255):
        assert not FlatPicture.of(
            np.dstack([np.tile(np.linspace(0, top, 600).astype("u1"), (50, 1))] * 3)
        ).is_flat
    assert not FlatPicture.of(photo()).is_flat
    assert not FlatPicture.of(np.dstack([on_white] * 3)).is_flat
