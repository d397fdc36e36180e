"""Pictures drawn by Pillow from known tiles read back as those tiles; other pictures are refused."""

import io
import struct
import zlib
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import maze
from maze.grids import tiling_of
from maze.read.files import needs_pixels, read
from maze.read.hints import Hints
from maze.read.masks import stencil_of_grey


def with_gaps(rows, cols):
    tiles = maze.generate(rows, cols, kind="wall", seed=1).to_array()
    tiles[0, 1] = tiles[-1, -2] = 0
    return tiles


BORDERED = with_gaps(10, 14)
OPEN_EDGED = maze.generate(18, 25, seed=1).to_array()
BOTH = pytest.mark.parametrize("tiles", [BORDERED, OPEN_EDGED], ids=["bordered", "open-edged"])


def picture(tiles, scale=1, margin=0, fill=255, resample=Image.Resampling.NEAREST):
    size = round(tiles.shape[1] * scale), round(tiles.shape[0] * scale)
    whole = Image.fromarray((1 - tiles) * np.uint8(255))
    if resample != Image.Resampling.NEAREST:
        whole = whole.resize((whole.width * 16, whole.height * 16), Image.Resampling.NEAREST)
    return ImageOps.expand(whole.resize(size, resample), margin, fill)


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def assert_shows(data, tiles, wall=None):
    assert needs_pixels(data)
    assert np.array_equal(read(data, Hints(wall)).to_array(), tiles)


@BOTH
@pytest.mark.parametrize("scale", [1, 2, 3, 10, 2.5, 7.3])
@pytest.mark.parametrize("margin", [0, 1, 10, (13, 5, 17, 8)])
def test_any_scale_and_margin(tiles, scale, margin):
    assert_shows(saved(picture(tiles, scale, margin)), tiles)


@BOTH
@pytest.mark.parametrize("resample", [Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])
def test_a_smoothed_screenshot(tiles, resample):
    for scale in (4.4, 6.5, 11.7):
        assert_shows(saved(picture(tiles, scale, 9, resample=resample)), tiles)


@BOTH
@pytest.mark.parametrize(("scale", "quality"), [(1, 90), (3, 75), (5, 50), (8, 30), (12.6, 75)])
def test_jpeg(tiles, scale, quality):
    for margin in (0, 11):
        assert_shows(saved(picture(tiles, scale, margin).convert("RGB"), "JPEG", quality=quality), tiles)


@BOTH
def test_colours_and_file_types(tiles):
    grey = picture(tiles, 4, 6)
    on_nothing = Image.merge("RGBA", [Image.new("L", grey.size)] * 3 + [ImageOps.invert(grey)])
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 200 + 9000)
    for image in (
        on_nothing,
        deep,
        ImageOps.colorize(grey, "navy", "wheat"),
        *map(grey.convert, ("1", "P", "LA")),
    ):
        assert_shows(saved(image), tiles)
    for format in ("GIF", "BMP"):
        assert_shows(saved(grey, format), tiles)
    assert_shows(saved(picture(tiles, 4, 7, fill=128)), tiles)
    assert_shows(saved(ImageOps.invert(grey)), tiles, wall="light")


def test_a_dark_margin_is_one_ring_of_wall():
    assert_shows(saved(picture(OPEN_EDGED, 6, 15, fill=0)), np.pad(OPEN_EDGED, 1, constant_values=1))


def test_an_open_row_at_the_edge_is_no_margin():
    tiles = np.pad(OPEN_EDGED, ((1, 0), (0, 1)))
    for scale, margin in ((1, 0), (5, 0), (5, 12), (7.3, 0), (7.3, 12)):
        assert_shows(saved(picture(tiles, scale, margin)), tiles)


def test_tiny_mazes_keep_their_open_edges():
    for rows, cols, algorithm in ((2, 3, "dfs"), (3, 2, "dfs"), (4, 4, "lattice")):
        for seed in range(6):
            tiles = maze.generate(rows, cols, algorithm=algorithm, seed=seed).to_array()
            for scale in (1, 10):
                assert_shows(saved(picture(tiles, scale)), tiles)


def test_a_photo_turned_by_its_camera():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert_shows(saved(picture(np.rot90(BORDERED), 8), "JPEG", exif=exif), BORDERED)


def test_two_thousand_and_one_squares_a_side():
    tiles = np.tile(with_gaps(50, 50)[:-1, :-1], (21, 21))[:2001, :2001]
    assert_shows(saved(picture(tiles), compress_level=1), tiles)


def drawn(paint):
    image = Image.new("L", (322, 242), 255)
    paint(ImageDraw.Draw(image))
    return image


NOT_GRIDS = {
    "blank": Image.new("L", (40, 40), 255),
    "gradient": Image.linear_gradient("L"),
    "glow": Image.radial_gradient("L"),
    "noise": Image.fromarray(np.random.default_rng(1).integers(0, 256, (60, 60), dtype=np.uint8)),
    "fractal": Image.effect_mandelbrot((200, 150), (-2, -1, 1, 1), 60),
    "disc": drawn(lambda draw: draw.ellipse((20, 20, 220, 220), fill=0)),
    "box": drawn(lambda draw: draw.rectangle((20, 20, 220, 120), fill=0)),
    "cross": drawn(lambda draw: draw.line((0, 0, 321, 241, 321, 0, 0, 241), fill=0, width=5)),
    "words": drawn(lambda draw: draw.text((10, 10), "This is\nno maze", fill=0, font_size=60)),
    "tilted": picture(BORDERED, 10, 30).rotate(7, fillcolor=255),
}


@pytest.mark.parametrize("name", NOT_GRIDS)
@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_what_is_no_grid_is_refused(name, format):
    with pytest.raises(
        maze.MazeError, match="is blank" if name == "blank" else "not a grid of dark and light"
    ):
        read(saved(NOT_GRIDS[name], format))


def test_a_square_halfway_between_is_named():
    grey = np.array(picture(BORDERED, 1))
    grey[3, 5] = 128
    with pytest.raises(maze.MazeError, match="3,5"):
        read(saved(Image.fromarray(grey)))


def test_a_huge_picture_is_refused_from_its_header():
    header = b"IHDR" + struct.pack(">IIBBBBB", 60_000, 60_000, 8, 0, 0, 0, 0)
    png = b"\x89PNG\r\n\x1a\n" + struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    jpeg = bytearray(saved(picture(BORDERED), "JPEG"))
    struct.pack_into(">HH", jpeg, jpeg.index(b"\xff\xc0") + 5, 60_000, 60_000)
    for data in (png, bytes(jpeg)):
        with pytest.raises(maze.MazeError, match="60,000 x 60,000"):
            needs_pixels(data)


def test_a_mask_is_the_dark_part_cropped_and_fitted():
    grey = np.full((100, 100), 255, dtype=np.uint8)
    grey[10:30, 50:70] = 100
    grey[10:20, 60:70] = 200

    def cells(*options):
        mask = stencil_of_grey(grey, "square", *options).on(tiling_of("square", 4, 4))
        return set(maze.generate(kind="wall", mask=mask).cells())

    whole = {(row, col) for row in range(4) for col in range(4)}
    assert cells() == whole - {(0, 2), (0, 3), (1, 2), (1, 3)}
    assert cells(220) == whole
    assert cells(220, True) == whole - {(0, 2)}
    with pytest.raises(maze.MazeError, match="empty"):
        cells(50)


@BOTH
@pytest.mark.parametrize("scale", [1.25, 1.5, 1.8])
@pytest.mark.parametrize("margin", [0, 7])
def test_less_than_two_pixels_a_square(tiles, scale, margin):
    assert_shows(saved(picture(tiles, scale, margin)), tiles)
    down, across = ((np.arange(size * scale) / scale).astype(int) for size in tiles.shape)
    assert_shows(saved(picture(tiles[down][:, across], 1, margin)), tiles)  # rounded down, not to nearest


@BOTH
@pytest.mark.parametrize("resample", ["BILINEAR", "BICUBIC", "LANCZOS"])
@pytest.mark.parametrize("scale", [4, 4.7, 10.4])
def test_smoothed_from_one_pixel_a_square(tiles, resample, scale):
    blurred = picture(tiles).resize(picture(tiles, scale).size, Image.Resampling[resample])
    assert_shows(saved(blurred), tiles)
    assert_shows(saved(ImageOps.expand(blurred, 9, 255), "JPEG"), tiles)


@pytest.mark.parametrize(("scale", "margin"), [(2, 7), (10.4, 7), (4.7, 7)])
def test_a_dark_margin_joins_a_closed_border(scale, margin):
    tiles = maze.generate(8, 8, kind="wall", seed=1).to_array()
    assert_shows(saved(picture(tiles, scale, margin, fill=0)), tiles)


def test_a_small_maze_at_an_awkward_scale_is_never_read_pixel_by_pixel():
    right = 0
    for seed in range(20):
        tiles = maze.generate(5, 5, seed=seed).to_array()
        with suppress(maze.MazeError):
            assert_shows(saved(picture(tiles, 2.5)), tiles)
            right += 1
    assert right >= 18
