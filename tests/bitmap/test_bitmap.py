import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageFile
from support import encoded, quadrants

from huedot import HuedotError
from huedot.bitmap import FORMATS, SUFFIXES, Bitmap, encode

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


@pytest.mark.parametrize("format", ["JPEG", "TIFF", "AVIF"])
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


NOISE = np.random.default_rng(0).integers(256, size=(40, 40, 3))
XMP = b'<rdf:Description tiff:Orientation="6"/>'


def exif_of(tags):
    exif = Image.Exif()
    exif.update(tags)
    return exif


@pytest.mark.parametrize(
    ("format", "settings"),
    [
        ("PNG", {"exif": exif_of({0x0112: 6})}),
        ("WEBP", {"exif": exif_of({0x0112: 6})}),
        ("JPEG", {"xmp": XMP}),
        ("TIFF", {"tiffinfo": {700: XMP}}),
        ("JPEG", {"exif": b"Exif\0\0broken"}),
    ],
)
def test_orientation_that_inkscape_ignores(format, settings):
    data = encoded(PICTURE, format, **settings)
    assert Bitmap(data, "test").size == (60, 40)
    assert abs(read(data) - PICTURE).mean() < 5


def chunk(kind, body, crc=None):
    return (
        struct.pack(">I", len(body))
        + kind
        + body
        + struct.pack(">I", crc or zlib.crc32(kind + body))
    )


@pytest.mark.parametrize(
    "extra",
    [
        chunk(b"tEXt", b"a\0b", crc=1),
        chunk(b"pHYs", b"ab"),
        chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(2**21))),
        chunk(b"iCCP", b"a\0\0" + zlib.compress(bytes(2**21))),
    ],
    ids=["crc", "short", "text", "profile"],
)
def test_a_pngs_other_chunks_do_no_harm(extra):
    data = encoded(PICTURE)
    assert (read(data[:33] + extra + data[33:-12]) == PICTURE).all()


@pytest.mark.parametrize("settings", [{}, {"progressive": True}, {"restart_marker_blocks": 1}])
def test_a_jpeg_may_lack_its_end_marker_but_no_more(settings):
    data = encoded(NOISE, "JPEG", **settings)
    assert (read(data[:-2]) == read(data)).all()
    assert not ImageFile.LOAD_TRUNCATED_IMAGES
    markers = [place for place in range(3, len(data) - 12) if data[place] == 0xFF]
    for end in [*markers, *range(30, len(data) - 12, 37)]:
        with pytest.raises(HuedotError, match="damaged"):
            read(data[:end])


def grey_tiff(row, bits, photometric=1, sample_format=1, more=()):
    """Two pixels."""
    tags = {256: 2, 257: 1, 258: bits, 262: photometric, 273: 8, 279: len(row), 339: sample_format}
    tags.update(more)
    entries = b"".join(struct.pack("<HHII", tag, 3, 1, tags[tag]) for tag in sorted(tags))
    return b"II*\0" + struct.pack("<I16sH", 24, row, len(tags)) + entries + bytes(4)


@pytest.mark.parametrize(
    "data",
    [
        grey_tiff(b"\x40\x0f\xff", 12),
        grey_tiff(struct.pack("<2H", 0xBFFF, 0), 16, photometric=0),
        grey_tiff(struct.pack("<2I", 2**30, 2**32 - 1), 32),
    ],
)
def test_deep_tiffs_have_the_right_tones(data):
    assert read(data)[0, :, 0].tolist() == [64, 255]


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"%PDF-1.7", "PDF"),
        (b"8BPS\0\1", "Photoshop"),
        (b"\xff\x0a\0\0", "JPEG XL"),
        (grey_tiff(bytes(2), 8, more={50706: 1}), "RAW"),
        (grey_tiff(bytes(4), 14), "14-bit"),
        (grey_tiff(bytes(4), 16, sample_format=2), "signed"),
        (grey_tiff(struct.pack("<2f", 90, 200), 32, sample_format=3), "outside 0 to 1"),
    ],
)
def test_a_refusal_names_the_format(data, named):
    with pytest.raises(HuedotError, match=named):
        read(data)


@pytest.mark.parametrize("suffix", [suffix for suffix in SUFFIXES if suffix != ".gif"])
def test_dpi_comes_back(suffix):
    assert Bitmap(encode(PICTURE, suffix, (300, 150)), "test").dpi == (300, 150)


def test_dpi_is_upright_and_never_made_up():
    turned = exif_of({0x0112: 6})
    assert Bitmap(encoded(PICTURE, "JPEG", exif=turned), "test").dpi is None
    assert Bitmap(encoded(PICTURE, "JPEG", exif=turned, dpi=(300, 150)), "test").dpi == (150, 300)


@pytest.mark.parametrize(
    ("format", "count"), [("GIF", 2), ("PNG", 2), ("WEBP", 2), ("TIFF", 2), ("AVIF", 2), ("MPO", 1)]
)
def test_frames_are_counted(format, count):
    data = encoded(PICTURE, format, save_all=True, append_images=[Image.fromarray(~PICTURE)])
    assert Bitmap(data, "test").frames == count


def test_a_gif_with_transparency_keeps_its_colours():
    pixels = np.dstack([NOISE[:10, :20], np.full((10, 20), 255)]).astype(np.uint8)
    pixels[0, :, 3] = 0
    back = read(encode(pixels, ".gif"))
    assert (back[1:] == pixels[1:]).all()
    assert not back[0, :, 3].any()
