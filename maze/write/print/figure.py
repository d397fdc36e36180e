"""One maze on paper, as large as fits its box, and the small drawings beside it.

An endpoint on the rim gets an arrow, with the chosen word or picture at its far end. Any other gets a
halo under the walls, which is its plain mark made large: a disc for the start, and a ring for the goal.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from maze.base.arrays import Floats
from maze.base.errors import MazeError
from maze.base.graph import NONE
from maze.base.work import Work
from maze.draw.colors import WHITE, mixed, visible
from maze.draw.drawing import FRAME
from maze.draw.items import item_layers, order_of, unlike_gems
from maze.draw.marks import MIN_MARK_SCALE, PAD, Part, is_word, mark_parts
from maze.draw.mesh import mesh_of
from maze.draw.primitives import LUMA, PIXELS_PER, Disc, Drawing, Figure, Layer, Text
from maze.draw.rim import Rim, shaped_drawing, stretch_for, stretched
from maze.draw.strokes import Strokes, circle, straight
from maze.draw.style import NO_PAPER, Style
from maze.grids import Grid
from maze.model.scene import Scene
from maze.write.print.setup import BLACK, Box, Size

LARGEST_CELL = 40  # millimetres
ARROWS = 3.0, 7.5  # their least and greatest length
THINNEST_ROUTE = 0.45
SHADE, OUTLINE = 0.18, 0.08  # solid blocks would empty a cartridge, and show through a book's pages

PLAIN = {"start": "dot", "goal": "target"}
CLEARANCE = 0.45  # cells between an arrow and the wall, at most
LEAST_PLAIN_CELL = 5.5  # millimetres, from which a mark inside a cell is seen unaided
LEAST_BARE_CELL = 9  # and from which it is seen at a glance, with no arrow
LEAST_NUMBERED_CELL = 6  # in a smaller one, the numbers of an answer stay as large as in this
LEAST_CHILDS_CELL, LARGE_PICTURE = 7, 0.15  # from such a cell on, a picture takes this share of the place
ITEM_HALO = 3.3  # millimetres: the radius by which a small gem, key or door is found
HALO_DARKNESS = 0.42  # as a grey: it stands out from the blocks' shade, and walls stand out from it
SLANTS = 0, 0.6, -0.6  # radians, by which an arrow may lean to get out of a notch
WORD_EMS = 0.62  # a generous width for a letter; a wider word is set smaller

THINNEST = 0.27  # millimetres: print services ask for lines of at least 0.75 pt
LEAST_GRAY = 0.12  # print services lose a tint under 10%
STARS = 5
LEAST_QR_DOT = 0.3  # millimetres that a phone's camera still resolves
# Along the arrow and across it, as shares of its length.
_ARROW = (0, 0.11), (0.48, 0.11), (0.48, 0.33), (1, 0), (0.48, -0.33), (0.48, -0.11), (0, -0.11)


def extent_of(grid: Grid) -> Size:
    """The width and height of the cells that exist."""
    if not grid.masked:
        return grid.tiling.extent
    width, height = np.ptp(grid.tiling.centres(grid.cells()), axis=0).tolist()
    return width + 1, height + 1


def cell_in(box: Box, extent: Size) -> float:
    """About how many millimetres wide a cell comes out."""
    height = box.height - 2 * _arrow_in(box)
    return min(box.width / (extent[0] + 0.5), height / (extent[1] + 1), LARGEST_CELL)


def figure_in(box: Box, scene: Scene, style: Style, *, has_pointers: bool = True) -> Work[Figure]:
    maze, extent = scene.maze, extent_of(scene.maze.grid)
    cell, style = cell_in(box, extent), unlike_gems(style, maze)
    marks = {
        f"{name}_mark": plain for name, plain in PLAIN.items() if is_word(getattr(style, f"{name}_mark"))
    }
    # At this scale or more a mark stays within its cell.
    scale = max(cell * PIXELS_PER["mm"], MIN_MARK_SCALE)
    bare, rim = yield from shaped_drawing(scene, replace(style, **marks), scale)  # type: ignore[arg-type]
    shaded = (_shaded(layer) for layer in bare.layers if not layer.name.startswith("order"))
    numbers = item_layers(scene.maze, order_of(scene), style.ground, LEAST_NUMBERED_CELL / cell)
    bare = replace(bare, layers=(*shaded, *numbers))
    is_for_a_child = cell >= LEAST_CHILDS_CELL and 2 * PAD * cell < LARGE_PICTURE * min(box[2:])
    picture, stretch = LARGE_PICTURE * min(box[2:]) * is_for_a_child, stretch_for(maze, 1)
    # The pointers keep their size in millimetres, and take room from the cells.
    for _ in range(3 if rim or picture else 2):
        drawing = stretched(bare, maze, stretch)
        if has_pointers:
            sizes = cell, max(_arrow_in(box), cell / 2), picture
            drawing = _pointed(drawing, list(pointers(scene, style, *sizes, rim, stretch)))
        (left, top), (width, height) = (pair.tolist() for pair in _bounds(drawing))
        cell = min(box.width / width, box.height / height, LARGEST_CELL)
        stretch = stretch_for(maze, stretch[1] + (box.height * width / box.width - height) / extent[1])
    layers = tuple(with_ink_enough(_printable(layer, cell), style) for layer in drawing.layers)
    drawing = Drawing(
        width,
        height,
        cell * PIXELS_PER["mm"],
        NO_PAPER,
        layers,
        drawing.discs,
        drawing.texts,
        left,
        top,
        "mm",
    )
    x, y = box.middle - width * cell / 2, box.top + (box.height - height * cell) / 2
    return Figure(drawing, x, y, link=scene.maze.link)


def _arrow_in(box: Box) -> float:
    return min(max(min(box.width, box.height) / 20, ARROWS[0]), ARROWS[1])


def _pointed(bare: Drawing, parts: list[Part]) -> Drawing:
    layers = [*bare.layers, *(part for part in parts if isinstance(part, Layer))]
    if any(layer.name.endswith("-halo") for layer in layers):
        layers = sorted((half for layer in layers for half in _halves(layer)), key=_depth)
    return replace(
        bare,
        layers=tuple(layers),
        discs=(*bare.discs, *(part for part in parts if isinstance(part, Disc))),
        texts=(*bare.texts, *(part for part in parts if isinstance(part, Text))),
    )


def _shaded(layer: Layer) -> Layer:
    return replace(layer, width=layer.width or OUTLINE, fill=SHADE) if layer.name == "blocks" else layer


def _halves(layer: Layer) -> list[Layer]:
    """A halo goes between the blocks' shade and their outline."""
    if layer.name != "blocks":
        return [layer]
    return [replace(layer, width=0), replace(layer, name="walls", fill=0)]


def _depth(layer: Layer) -> int:
    is_ground = layer.name in ("room", "highlight", "blocks", "uncarved")
    return 0 if is_ground else 1 if layer.name.endswith("-halo") else 2


def _printable(layer: Layer, cell: float) -> Layer:
    least = THINNEST_ROUTE if layer.name == "solution" else THINNEST
    return replace(layer, width=layer.width and max(layer.width, least / cell))


def with_ink_enough(layer: Layer, style: Style) -> Layer:
    """On white, a shade or a tint is made dark enough to be printed."""
    darkness = 1 - float(np.dot(LUMA, list(bytes.fromhex(layer.color[1:])))) / 255
    if style.ground != WHITE or layer.color == WHITE or darkness * (layer.fill or 1) >= LEAST_GRAY:
        return layer
    if darkness >= LEAST_GRAY:
        return replace(layer, fill=round(LEAST_GRAY / darkness, 2))
    color = mixed(layer.color, BLACK, (LEAST_GRAY - darkness) / (1 - darkness))
    return replace(layer, color=color, fill=layer.fill and 1)


def _bounds(drawing: Drawing) -> tuple[Floats, Floats]:
    """The top left corner and the size of all that is drawn."""
    corners: list[Floats] = []
    for layer in drawing.layers:
        strokes, pen = layer.strokes.with_arcs_cut(0.4), (layer.width or OUTLINE) / 2
        bulges = (
            strokes.radii() * (1 - np.cos(strokes.turns / 2)) if strokes.turns.any() else 0 * strokes.turns
        )[:, None]
        for points in (strokes.starts, strokes.ends):
            corners += [(points - bulges).min(axis=0) - pen, (points + bulges).max(axis=0) + pen]
    for way in (-1, 1):
        corners += [np.array([disc.x, disc.y]) + way * disc.radius for disc in drawing.discs]
        corners += [np.array([t.x + way * t.max_width / 2, t.y + way * 0.7 * t.size]) for t in drawing.texts]
    return np.min(corners, axis=0), np.ptp(corners, axis=0)


@dataclass(frozen=True)
class Door:
    """Where an arrow meets the maze."""

    side: int
    place: Floats
    outward: Floats
    is_open: bool = False


def pointers(
    scene: Scene, style: Style, cell: float, length: float, picture: float, rim: Rim | None, stretch: Floats
) -> Iterator[Part]:
    """`cell`, an arrow's `length` and the width of a large `picture`, if any, are in millimetres."""
    maze, reach = scene.maze, length / cell
    ends = (
        ("start", maze.start_cell, style.start_mark, style.start_color),
        ("goal", maze.goal_cell, style.goal_mark, style.goal_color),
    )
    centres = maze.grid.tiling.centres(maze.grid.cells()) * stretch
    frame = FRAME if maze.kind == "block" and not rim else 0
    for name, at in maze.items.named() if cell < LEAST_PLAIN_CELL and not len(scene.route) else ():
        centre = maze.grid.tiling.centres(np.array([at], dtype=np.int32))[0] * stretch
        yield _halo(name, centre, ITEM_HALO / cell, mixed(style.ground, style.ink, 0.3), style.ground)
    for name, at, mark, chosen in ends:
        color = visible(chosen, style.ground)
        centre = maze.grid.tiling.centres(np.array([at], dtype=np.int32))[0] * stretch
        doors = [replace(door, place=door.place * stretch) for door in _doors(scene, at, rim)]
        ways = (_slanted(door, angle) for angle in SLANTS for door in doors)
        if door := next((way for way in ways if _is_clear(way, reach, centres)), None):
            near = door.place + door.outward * (frame + min(CLEARANCE, reach / 4))
            far, outward = near + door.outward * reach, door.outward
            tail, tip = (near, far) if name == "goal" and door.is_open else (far, near)
            yield arrow(name, tail, tip, color)
        elif cell < LEAST_BARE_CELL:
            yield _halo(name, centre, 0.5 + reach / 2, color, style.ground)
        if picture and door and not (is_word(mark) or mark in PLAIN.values()):
            radius, body = picture / cell / 2, (rim.loops.starts * stretch, 0.1) if rim else (centres, 0.8)
            if (spot := _room_beside(far, outward, radius, *body)) is not None:
                yield from mark_parts(name, mark, color, style.ground, spot, radius / PAD)
                continue
        # With no gap to leave by, the goal's arrow points inwards too, and only a sign tells the two apart.
        is_telling = mark not in PLAIN.values() or (name == "goal" and door and not door.is_open)
        if not (is_word(mark) or (is_telling and cell < LEAST_PLAIN_CELL)):
            continue
        if door and _is_clear(replace(door, place=far), reach, centres, reach):
            yield from _sign(name, mark, color, style, far, outward, reach)
        elif is_word(mark):
            yield from _key(name, mark, color, style, centres, reach)


def _room_beside(at: Floats, outward: Floats, radius: float, body: Floats, gap: float) -> Floats | None:
    """Where a large picture touches an arrow's end, clear of the maze, and takes least of its width."""
    angles = np.arctan2(*outward[::-1]) + np.linspace(-1.2, 1.2, 9)
    spots = at + 1.05 * radius * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    spots = spots[np.sqrt(((spots[:, None] - body) ** 2).sum(axis=2)).min(axis=1) > radius + gap]
    beyond = np.maximum(body.min(axis=0) - spots, spots - body.max(axis=0)) + radius
    return spots[(beyond.clip(0, None) @ (4, 1)).round(3).argmin(), :] if len(spots) else None


def with_upright_gaps(scene: Scene) -> Scene:
    """The outer wall opened upwards or downwards if it can be. An arrow at the side narrows the maze."""
    maze = scene.maze
    if maze.start_cell == maze.goal_cell:
        return scene
    return replace(scene, gaps=tuple((cell, _rim_doors(maze.grid, cell)[0].side) for cell, _ in scene.gaps))


def _halo(name: str, centre: Floats, radius: float, color: str, ground: str) -> Layer:
    ours, theirs = (np.dot(LUMA, list(bytes.fromhex(each[1:]))) / 255 for each in (color, ground))
    tint = mixed(ground, color, HALO_DARKNESS / max(abs(ours - theirs), HALO_DARKNESS))
    if name != "goal":
        return Layer(f"{name}-halo", circle(centre, radius), tint, fill=1)
    return Layer("goal-halo", circle(centre, radius), tint, 0.45 * radius)


def _doors(scene: Scene, cell: int, rim: Rim | None) -> list[Door]:
    """The gaps in the outer wall or, with none, all the cell's sides on the rim."""
    if rim and cell in rim.doors:
        return [Door(0, *rim.doors[cell], cell in dict(scene.gaps))]
    doors = _rim_doors(scene.maze.grid, cell)
    return [replace(door, is_open=True) for door in doors if (cell, door.side) in scene.gaps] or doors


def _rim_doors(grid: Grid, cell: int) -> list[Door]:
    """Those that face up or down come first, and of two such the one that leans towards the middle."""
    tiling, cells = grid.tiling, np.array([cell], dtype=np.int32)
    mesh, centre, doors = mesh_of(tiling), tiling.centres(cells)[0], []
    for side in np.flatnonzero(grid.flat.table[cell, : tiling.side_counts(cells)[0]] == NONE).tolist():
        wall = mesh.strokes(mesh.sides(cells, side))
        halves = wall.with_arcs_cut(abs(wall.turns) / 2 + 1e-9)
        place = halves.ends[0] if wall.turns.any() else (wall.starts[0] + wall.ends[0]) / 2
        doors.append(Door(side, place, (place - centre) / np.hypot(*(place - centre))))
    lean = 1 if 2 * centre[0] > tiling.extent[0] else -1
    return sorted(
        doors, key=lambda door: np.round([-abs(door.outward[1]), lean * door.outward[0]], 3).tolist()
    )


def _slanted(door: Door, angle: float) -> Door:
    aside = door.outward[::-1] * (-1, 1)
    return replace(door, outward=np.cos(angle) * door.outward + np.sin(angle) * aside)


def _is_clear(door: Door, reach: float, centres: Floats, breadth: float = 0) -> bool:
    """Whether no cell lies in the way out."""
    offsets = centres - door.place
    along, aside = offsets @ door.outward, offsets @ (door.outward[::-1] * (-1, 1))
    return not ((along > 0.4) & (along < reach + 0.8) & (abs(aside) < 0.45 + reach / 8 + breadth)).any()


def _key(name: str, word: str, color: str, style: Style, centres: Floats, size: float) -> list[Part]:
    """A word that cannot stand by its cell names the cell's mark, as on a map: above the maze or below it."""
    above, below = centres[:, 1].min() - 1 - size / 2, centres[:, 1].max() + 1 + size / 2
    at = np.array([centres[:, 0].min(), above if name == "start" else below])
    mark = mark_parts(name, PLAIN[name], color, style.ground, at, 0.35 * size / PAD)
    return [*mark, *_sign(name, word, color, style, at + np.array([0.2 * size, 0]), np.array([1.0, 0]), size)]


def _sign(
    name: str, mark: str, color: str, style: Style, at: Floats, outward: Floats, size: float
) -> list[Part]:
    if not is_word(mark):
        return list(mark_parts(name, mark, color, style.ground, at + outward * 0.75 * size, 0.7 * size / PAD))
    height = 0.7 * size
    width = height * sum(WORD_EMS if sign < "\u2000" else 1.1 for sign in mark)
    x, y = (at + outward * (width / 2 + height / 4, 0.75 * height)).tolist()
    return [Text(name, mark, x, y, height, color, bold=True, max_width=width)]


def rule(left: float, right: float, y: float) -> Layer:
    return Layer("rule", straight(np.array([[left, y]]), np.array([[right, y]])), BLACK, THINNEST)


def arrow(name: str, tail: Floats, tip: Floats, color: str) -> Layer:
    along = tip - tail
    corners = tail + np.array(_ARROW) @ np.stack([along, along[::-1] * (-1, 1)])
    return Layer(f"{name}-arrow", polygons(corners[None]), color, fill=1)


def stars(left: float, y: float, size: float, filled: int) -> list[Layer]:
    """A row that is `STARS * size` long."""
    angles, radii = np.arange(10) * np.pi / 5, np.tile([0.42 * size, 0.19 * size], 5)
    star = np.stack([radii * np.sin(angles), -radii * np.cos(angles)], axis=1)
    centres = [(left + (place + 0.5) * size, y + 0.04 * size) for place in range(STARS)]
    row = star + np.array(centres)[:, None]
    return [
        Layer("stars", polygons(row[:filled]), BLACK, fill=1),
        Layer("stars", polygons(row), BLACK, THINNEST),
    ]


def qr_code(address: str, box: Box) -> Layer:
    from qrcodegen import DataTooLongError, QrCode

    too_long = MazeError("qr-link-too-long")
    try:
        code = QrCode.encode_text(address, QrCode.Ecc.LOW)
    except DataTooLongError:
        raise too_long from None
    side = code.get_size()
    if (dot := box.width / side) < LEAST_QR_DOT:
        raise too_long
    modules = [[code.get_module(x, y) for x in range(-1, side + 1)] for y in range(side)]
    dark = np.array(modules, dtype=np.int8)
    (rows, lefts), (_, rights) = (np.nonzero(np.diff(dark) == step) for step in (1, -1))
    bars = np.array([[lefts, rows], [rights, rows], [rights, rows + 1], [lefts, rows + 1]]).transpose(2, 0, 1)
    return Layer("qr", polygons(bars * dot + (box.left, box.top)), BLACK, fill=1)


def polygons(corners: Floats) -> Strokes:
    """From polygons by corners by (x, y)."""
    return straight(corners.reshape(-1, 2), np.roll(corners, -1, axis=1).reshape(-1, 2))
