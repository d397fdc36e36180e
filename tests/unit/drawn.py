"""Pictures of known mazes as other tools, pens and cameras make them."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import maze


def with_gaps(rows, cols, seed=1, **settings):
    """A wall maze's tiles with a gap at the top and one at the bottom, and the maze between those."""
    first, last = (seed * 3) % cols, (seed * 5 + 2) % cols
    m = maze.generate(rows, cols, kind="wall", seed=seed, start=(0, first), goal=(rows - 1, last), **settings)
    tiles = m.to_array()
    tiles[0, 2 * first + 1] = tiles[-1, 2 * last + 1] = 0
    return tiles, m


def lined(tiles, line, corridor, margin=0, ink="black", paper="white"):
    widths = [[corridor if index % 2 else line for index in range(size)] for size in tiles.shape]
    inked = np.pad(np.repeat(np.repeat(tiles, widths[0], 0), widths[1], 1), margin)
    image = Image.new("RGB", inked.shape[::-1], paper)
    image.paste(ink, mask=Image.fromarray(inked * np.uint8(255)))
    return image


def segments(tiles, pitch, margin):
    """Each wall as x1, y1, x2, y2."""
    for row, col in np.argwhere(tiles).tolist():
        if (row + col) % 2:
            yield [margin + pitch * n for n in (col // 2, row // 2, (col + 1) // 2, (row + 1) // 2)]


def titled(image, paper="white", ink="black"):
    page = Image.new("RGB", (image.width + 30, image.height + 90), paper)
    page.paste(image, (12, 55))
    ImageDraw.Draw(page).text((14, 8), "Maze 17: easy", fill=ink, font_size=26)
    ImageDraw.Draw(page).text((14, page.height - 20), "example.org", fill=ink, font_size=11)
    return page


def saved(image, format="PNG", **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def own(m, folder, **options):
    """Our picture without its metadata, as after pasting."""
    maze.save(m, folder / "own.png", **options)
    with Image.open(folder / "own.png") as image:
        return Image.fromarray(np.asarray(image.convert("RGB")))


def warped(image, seed, slant=0.08, wobble=0.0, fill="white"):
    """As if seen from one side, and drawn by an unsteady hand."""
    rng, (width, height) = np.random.default_rng(seed), image.size
    corners = np.array([(0, 0), (0, height), (width, height), (width, 0)]) * 1.3 - 0.15 * np.array(image.size)
    corners += rng.uniform(-slant, slant, (4, 2)) * image.size
    image = image.transform(
        image.size, Image.Transform.QUAD, corners.ravel(), Image.Resampling.BILINEAR, fillcolor=fill
    )
    if not wobble:
        return image
    ys, xs = np.indices((height, width))
    waves = [wobble * np.sin(axis / (11 * wobble) + rng.uniform(0, 6)) for axis in (xs, ys)]
    moved = [
        (axis + wave).clip(0, side - 1).astype(int)
        for axis, wave, side in zip((ys, xs), waves, (height, width), strict=True)
    ]
    return Image.fromarray(np.asarray(image)[tuple(moved)])


def photographed(image, seed):
    """Blurred and grainy, in warm light that fades to one side, with the edge of a shadow."""
    rng, (width, height) = np.random.default_rng(seed), image.size
    xs, ys = np.linspace(0, 1, width, dtype=np.float32), np.linspace(0, 1, height, dtype=np.float32)[:, None]
    light = (0.62 + 0.3 * xs) * (1 - 0.3 * np.clip((ys + 0.3 * xs - 0.7) * 25, 0, 1))
    soft = np.asarray(image.filter(ImageFilter.GaussianBlur(0.4 + width / 3000)), dtype=np.float32)
    grain = 4 * rng.standard_normal((height, width, 1), dtype=np.float32)
    shot = (40 + 0.84 * soft) * light[..., None] * np.float32([1, 0.96, 0.86]) + grain
    return Image.fromarray(shot.clip(0, 255).astype(np.uint8))


def on_table(image, table, turn, room, seed):
    """Lying askew on a table of some colour, with a lamp somewhere over it. `room` is the table's margin."""
    turned = image.convert("RGB").rotate(turn, Image.Resampling.BICUBIC, True, fillcolor=table)
    scene = ImageOps.expand(turned, room, table)
    if seed is None:
        return scene
    rng, (ys, xs) = np.random.default_rng(seed), np.indices(scene.size[::-1], dtype=np.float32)
    away = (xs / scene.width - rng.random()) ** 2 + (ys / scene.height - rng.random()) ** 2
    light = 0.3 + 0.7 * np.exp(-4 * away)
    shot = np.asarray(scene) * light[..., None] + 3 * rng.standard_normal((*light.shape, 1))
    return Image.fromarray(shot.clip(0, 255).astype(np.uint8))


def painted_route(m, line, corridor, margin, breadth):
    """White down the middle of the solution and out through its gaps, to match `lined`."""
    pitch, path = line + corridor, maze.solve(m).path
    image = Image.new("L", [2 * margin + line + pitch * size for size in (m.cols, m.rows)])
    cells = [(-1, m.start[1]), *path, (m.rows, m.goal[1])]
    points = [[margin + line + corridor / 2 + pitch * n for n in cell[::-1]] for cell in cells]
    ImageDraw.Draw(image).line(np.ravel(points).tolist(), 255, breadth, "curve")
    return image
