import base64

import numpy as np
import pytest
from PIL import Image
from support import encoded, photo, render, svg

from huedot import HuedotError
from huedot.app.recolor.flat_bitmap import FlatBitmap
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.subject import subject_of
from huedot.bitmap import Bitmap
from huedot.color.spelling import as_rgb
from huedot.svg.document import Document

SCENE = """<rect width="100" height="100" fill="{white}"/><circle cx="35" cy="35" r="28" fill="{red}"/>
<circle cx="30" cy="30" r="1.5" fill="{green}"/><circle cx="85" cy="15" r="2" fill="{pink}"/>
<path d="M5 75L95 85" stroke="{gold}" stroke-width=".6"/><rect x="75" y="40" width="15" height="15" fill="{snow}"/>
<rect x="5" y="95" width="80" height=".25" fill="{salmon}"/>"""
COLORS = {
    "white": "#fff",
    "red": "#f00",
    "green": "#0a0",
    "pink": "#ff8080",
    "gold": "#ffd700",
    "snow": "#fcfcfc",
    "salmon": "#ffb0b0",
}


def scene(**changes):
    return render(svg(SCENE.format(**COLORS | changes)), 400)[..., :3].astype(np.uint8)


def replaced(data, old, new):
    old, new = as_rgb(old), as_rgb(new)
    subject = FlatBitmap(Bitmap(data, "test"), Grouping(), [old])
    assert old in [swatch.rgb for swatch in subject.swatches]
    return Bitmap(subject.file(lambda s: new if s.rgb == old else s.rgb, ".png"), "out")


@pytest.mark.parametrize("name", COLORS)
def test_only_the_named_colour_changes_and_its_edges_follow(name):
    before, wanted = scene(), scene(**{name: "#004060"})
    after = replaced(encoded(before), COLORS[name], "#004060").pixels()
    untouched = (before == wanted).all(2)
    assert (after != before).any(2)[untouched].sum() <= 10  # where three colours meet
    assert (abs(after.astype(int) - wanted).max(2) > 24).sum() <= 20


def test_more_colours_than_a_palette_holds_stay():
    pixels = np.full((90, 90, 3), 255, np.uint8)
    pixels[5::9, 5::9] = np.random.default_rng(0).integers(200, size=(10, 10, 3))
    wanted = np.where((pixels == 255).all(2)[..., None], 0, pixels)
    assert (replaced(encoded(pixels), "white", "black").pixels() == wanted).all()


def test_in_a_jpeg_a_colour_goes_by_its_usual_name():
    data = encoded(scene(), "JPEG", quality=90)
    before, after = Bitmap(data, "test").pixels(), replaced(data, "red", "blue").pixels()
    assert after[180, 140].tolist() == [0, 0, 255]
    assert (after[118:122, 118:122] == before[118:122, 118:122]).all()
    assert (after[:, 280:] == before[:, 280:])[:370].all()


def test_faint_edges_change_and_keep_their_alpha():
    pixels = render(svg('<circle cx="50" cy="50" r="40" fill="#d02030"/>')).astype(np.uint8)
    after = replaced(encoded(pixels), "#d02030", "blue").pixels()
    assert (after[..., 3] == pixels[..., 3]).all()
    assert (after[after[..., 3] > 0, :3] == [0, 0, 255]).all()


def test_a_photos_plain_ground_can_be_set():
    inset = np.minimum(photo()[::2, ::2, :3], 200)
    pixels = np.pad(inset, ((30, 30), (30, 30), (0, 0)), constant_values=255)
    after = replaced(encoded(pixels), "white", "black").pixels()
    assert not after[:30].any()
    assert (after[33:-33, 33:-33] == inset[3:-3, 3:-3]).all()


def test_a_photo_is_told_from_flat_artwork(caplog):
    FlatBitmap(Bitmap(encoded(scene()), "test"), Grouping())
    assert not caplog.text
    FlatBitmap(Bitmap(encoded(photo()), "test"), Grouping())
    assert "like a photo" in caplog.text


def test_a_tiny_dot_is_a_group():
    pixels = np.full((1500, 1500, 3), 255, np.uint8)
    pixels[:700], pixels[901:906, 901:906] = (255, 0, 0), (0, 170, 0)
    subject = FlatBitmap(Bitmap(encoded(pixels), "test"), Grouping())
    assert (0, 170, 0) in [swatch.rgb for swatch in subject.swatches]


def test_dpi_is_kept_and_cmyk_is_told(caplog):
    data = encoded(Image.fromarray(scene()).convert("CMYK"), "TIFF", dpi=(300, 300))
    assert replaced(data, "red", "teal").dpi == (300, 300)
    assert "is CMYK" in caplog.text


def test_frames_are_never_lost(caplog):
    data = encoded(
        scene(), "GIF", save_all=True, append_images=[Image.fromarray(scene(red="blue"))]
    )
    with pytest.raises(HuedotError, match="has 2 frames"):
        replaced(data, "red", "teal")
    link = "data:image/gif;base64," + base64.b64encode(data).decode()
    markup = svg(
        f'<rect width="9" height="9" fill="red"/><image width="50" height="50" href="{link}"/>'
    )
    subject = subject_of(Document(markup, "test", []), Grouping())
    assert link.encode() in subject.file(lambda _: (0, 0, 255), ".svg")
    assert "has 2 frames" in caplog.text
