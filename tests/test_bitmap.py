import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms
from support import encoded, quadrants

from huedot import HuedotError
from huedot.bitmap import FORMATS, Bitmap

PICTURE = quadrants()


def read(data, enough=None):
    return Bitmap(data, "test").pixels(enough).astype(int)


@pytest.mark.parametrize(
    ("format", "mode"),
    [*((name, "RGB") for name in FORMATS), ("PNG", "P"), ("TIFF", "CMYK"), ("JPEG", "CMYK")],
)
def test_formats_and_modes(format, mode):
    image = Image.fromarray(PICTURE)
    assert (
        abs(
            read(encoded(image.quantize() if mode == "P" else image.convert(mode), format))
            - PICTURE
        ).mean()
        < 5
    )


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_exif_rotation(format):
    exif = Image.Exif()
    exif[0x0112] = 6
    data = encoded(np.rot90(PICTURE), format, exif=exif)
    assert Bitmap(data, "test").size == (60, 40)
    assert abs(read(data) - PICTURE).mean() < 5


@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_sixteen_bit_grey_is_scaled(format):
    assert (read(encoded(Image.fromarray(np.full((4, 4), 0x8000, np.uint16)), format)) == 128).all()


def test_a_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    assert abs(read(encoded(PICTURE, icc_profile=swapped)) - PICTURE[..., ::-1]).max() <= 2


def test_alpha_is_kept():
    assert read(encoded(Image.new("LA", (2, 2), (90, 40))))[0, 0].tolist() == [90, 90, 90, 40]


def test_a_large_picture_is_decoded_small():
    assert 100 <= read(encoded(quadrants(1600, 2400), "JPEG"), 15_000).shape[0] <= 200


def test_too_many_pixels_are_refused_from_the_header():
    data = bytearray(encoded(PICTURE))
    data[16:24] = struct.pack(">II", 13_000, 13_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(HuedotError, match="megapixels"):
        Bitmap(bytes(data), "test")


@given(st.sampled_from(FORMATS), st.floats(0.05, 0.6))
def test_a_file_cut_short_is_named(format, share):
    data = encoded(np.random.default_rng(0).integers(256, size=(40, 40, 3)), format)
    with pytest.raises(HuedotError, match="damaged"):
        read(data[: int(len(data) * share)])
