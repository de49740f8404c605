"""People's pictures, as cameras and editors save them."""

import struct
import subprocess
import sys
import zlib
from io import BytesIO

import pytest
import pyvips
from PIL import Image

from bot.play import pictures
from bot.play.characters.portraits import make_portrait
from bot.text.refusals import message
from rules.errors import Refusal

GREY = 120


def saved(kind, mode="RGB", size=(64, 48), **options):
    file = BytesIO()
    Image.new("RGB", size, (GREY,) * 3).convert(mode).save(file, kind, **options)
    return file.getvalue()


def frames(kind):
    return saved(kind, save_all=True, append_images=[Image.new("RGB", (64, 48), "red")])


def png(bands, *, deep=False, **options):
    grey = pyvips.Image.black(64, 48, bands=bands) + GREY * (257 if deep else 1)
    space = ("grey16", "rgb16") if deep else ("b-w", "srgb")
    grey = grey.cast("ushort" if deep else "uchar").copy(interpretation=space[bands > 2])
    return grey.pngsave_buffer(**options)


def claiming(picture, width, height):
    """With another size in its header, so that it could not be decoded."""
    if picture.startswith(b"\x89PNG"):
        header = b"IHDR" + struct.pack(">II", width, height) + picture[24:29]
        return picture[:12] + header + zlib.crc32(header).to_bytes(4) + picture[33:]
    if picture.startswith(b"GIF"):
        at, size = picture.index(b",\0\0\0\0") + 5, struct.pack("<HH", width, height)
        return picture[:6] + size + picture[10:at] + size + picture[at + 4 :]
    if picture.startswith(b"RIFF"):
        return picture[:26] + struct.pack("<HH", width, height) + picture[30:]
    at = max(picture.find(b"\xff\xc0"), picture.find(b"\xff\xc2")) + 5
    return picture[:at] + struct.pack(">HH", height, width) + picture[at + 4 :]


KINDS = {
    "JPEG": saved("JPEG"),
    "progressive": saved("JPEG", progressive=True),
    "progressive 4:2:2": saved("JPEG", progressive=True, subsampling=1),
    "progressive 4:4:4": saved("JPEG", progressive=True, subsampling=0),
    "grey JPEG": saved("JPEG", "L"),
    "MPO": frames("MPO"),
    "motion photo": saved("JPEG") + b"\0\0\0\x18ftypmp42",
    "PNG": saved("PNG"),
    "palette": png(3, palette=True),
    "grey with alpha": png(2),
    "16-bit": png(4, deep=True),
    "16-bit grey": png(1, deep=True),
    "interlaced": png(3, interlace=True),
    "interlaced with alpha": png(4, interlace=True),
    "animated PNG": frames("PNG"),
    "WebP": saved("WEBP"),
    "animated WebP": frames("WEBP"),
    "GIF": saved("GIF", "L"),
    "GIF without its last byte": saved("GIF", "L")[:-1],
    "one row": saved("PNG", size=(16_000, 1)),
    "one column": saved("WEBP", size=(1, 16_000)),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_makes_a_portrait_of_its_first_frame(kind):
    portrait = Image.open(BytesIO(make_portrait(KINDS[kind])))
    assert (portrait.size, portrait.mode, portrait.info) == ((256, 256), "RGBA", {})
    assert portrait.getpixel((128, 128))[:3] == pytest.approx((GREY,) * 3, abs=3)


def test_a_picture_for_print_is_read():
    assert pictures.decode(saved("JPEG", "CMYK"), 32).size == (32, 24)


@pytest.mark.parametrize(
    ("kind", "allowed", "refused", "limit"),
    [
        ("JPEG", (16_384, 12_288), (17_000, 12_400), "210 megapixels"),
        ("MPO", (12_000, 9_000), (17_000, 12_400), "210 megapixels"),
        ("progressive", (7_360, 4_912), (8_000, 6_000), "37 megapixels"),
        ("progressive 4:2:2", (5_184, 3_456), (6_000, 4_000), "19 megapixels"),
        ("progressive 4:4:4", (5_184, 3_456), (6_000, 4_000), "without that option"),
        ("PNG", (7_016, 9_921), (9_000, 9_000), "72 megapixels"),
        ("PNG", (16_384, 100), (16_385, 100), "16384 wide"),
        ("PNG", (800, 65_535), (10, 65_536), "65535 high"),
        ("16-bit", (4_960, 7_016), (10_001, 100), "10000 wide"),
        ("interlaced", (4_000, 6_000), (4_960, 7_016), "24 megapixels"),
        ("interlaced with alpha", (4_000, 4_500), (4_000, 6_000), "18 megapixels"),
        ("WebP", (4_000, 6_000), (7_000, 7_000), "25 megapixels"),
        ("GIF", (3_840, 2_160), (4_000, 3_000), "9 megapixels"),
    ],
)
def test_too_many_pixels_are_refused_by_the_header_alone(kind, allowed, refused, limit):
    assert pictures.measure(claiming(KINDS[kind], *allowed)) == allowed
    with pytest.raises(Refusal) as raised:
        pictures.decode(claiming(KINDS[kind], *refused), 256)
    said = message(raised.value).replace(",", "")
    assert "{} × {} pixels".format(*refused) in said
    assert limit in said


def many_scans():
    jpeg = KINDS["progressive"]
    return jpeg[:-2] + jpeg[jpeg.rindex(b"\xff\xda") : -2] * 400 + jpeg[-2:]


@pytest.mark.parametrize(
    "upload",
    [
        b"",
        b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
        saved("TIFF"),
        saved("PNG", size=(640, 480))[:200],
        saved("JPEG", size=(640, 480))[:900],
        KINDS["WebP"][:40],
        many_scans(),
    ],
    ids=["empty", "SVG", "TIFF", "cut PNG", "cut JPEG", "cut WebP", "endless scans"],
)
def test_anything_else_is_unreadable(upload):
    with pytest.raises(Refusal, match="portrait-unreadable"):
        make_portrait(upload)


def test_the_library_waits_for_the_first_picture():
    module = "bot.play.characters.imports.import_portraits"
    script = f"import sys, {module}; sys.exit('pyvips' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
