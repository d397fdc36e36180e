"""Picture files: their size from the header alone, and their pixels through Pillow, which the page lacks."""

import io
import struct
import warnings

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import MazeError, refused_as

MAX_PIXELS = 85_000_000  # above the largest PNG that we write, and below where Pillow balks
PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8\xff"
_GIF = (b"GIF87a", b"GIF89a")
_FRAME_MARKERS = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}  # the JPEG segments that hold the size
_MAX_SEGMENTS = 100_000
_SPECKS = 100_000  # fewer marked pixels than one in so many are no drawing


def is_picture(data: bytes) -> bool:
    return (
        data.startswith((PNG, _JPEG, *_GIF))
        or _is_webp(data)
        or (data.startswith(b"BM") and data[6:10] == bytes(4))
    )


def _is_webp(data: bytes) -> bool:
    return data.startswith(b"RIFF") and data[8:12] == b"WEBP"


def check_header(data: bytes) -> None:
    """Refuse a picture that is too large, before any of it is decoded."""
    with refused_as("picture-damaged", struct.error):
        check_pixels(*_size(data))


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise MazeError("picture-too-large", width=width, height=height, limit=MAX_PIXELS)
    if not width * height:
        raise MazeError("picture-empty")


def check_not_blank(counts: list[int]) -> None:
    """From how many pixels each colour has. Looking for a maze in a huge blank page takes gigabytes."""
    if (sum(counts) - max(counts)) * _SPECKS < sum(counts):
        raise MazeError("picture-blank")


def grey_of(data: bytes) -> Bytes:
    """The picture as a viewer shows it on white, from 0 for black to 255."""
    return _decoded(data, "L")


def rgb_of(data: bytes) -> Bytes:
    return _decoded(data, "RGB")


def _decoded(data: bytes, mode: str) -> Bytes:
    from PIL import Image, ImageOps

    check_header(data)
    # Pillow's decoders raise a dozen kinds.
    with refused_as("picture-damaged", Exception), warnings.catch_warnings(action="ignore"):
        image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP"))
        check_pixels(*image.size)
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16 bits, which Pillow would clip rather than scale
            image = image.point(lambda level: level / 256).convert("L")
        if mode == "RGB" and (colours := image.getcolors()):
            check_not_blank([count for count, _ in colours])
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        return np.asarray(image.convert(mode))


def _size(data: bytes) -> tuple[int, int]:
    if data.startswith(_JPEG):
        return _jpeg_size(data)
    if _is_webp(data):
        return _webp_size(data)
    if data.startswith(PNG):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(_GIF):
        width, height = struct.unpack_from("<HH", data, 6)
    else:
        is_oldest_bitmap = data[14:15] == b"\x0c"
        width, height = struct.unpack_from("<HH" if is_oldest_bitmap else "<ii", data, 18)
    return abs(width), abs(height)


def _webp_size(data: bytes) -> tuple[int, int]:
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(_MAX_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            break
        if marker in _FRAME_MARKERS:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    raise MazeError("picture-damaged")
