"""A smooth rim for a maze in a mask, in place of the staircase of its cells; and a taller shape.

The rim is the calmest curve that stays near the middle of every step. It is moved out until it holds the
walls, and each wall that ended on the staircase runs on to meet it. So every cell keeps its own stretch of
the rim, and no new way opens.
"""

from dataclasses import dataclass, replace

import numpy as np

from maze.base.arrays import Bools, Floats, Ints
from maze.base.graph import NONE
from maze.base.work import Work
from maze.draw.bridges import HALF
from maze.draw.contours import walked
from maze.draw.drawing import WALL, drawing_of
from maze.draw.mesh import mesh_of
from maze.draw.primitives import Drawing, Layer
from maze.draw.strokes import Strokes, loops_in, right_of, straight, together
from maze.draw.style import Style
from maze.draw.walls import region, sides_of
from maze.model.maze import Maze
from maze.model.scene import Scene

SLACK = 0.36  # cells by which the curve may miss the middle of a side
STIFFNESS, ROUNDS = 12, 40
LONG_RUN = 3  # sides. Two such runs meet in a true corner, as those of a cross do.
FINE = 4  # points of the curve to each side
GAP, BLOCK_FRAME, ELBOW_ROOM = 0.9, 0.15, 0.45  # cells
MAX_SIDES = 1000  # past this the steps are too small to see
STRETCHY = "heart", "star", "diamond", "cross", "moon", "tree"  # a circle, or someone's own picture, is not
TALLEST = 1.25
SIDES = (0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0)  # their middles, from a square's centre


@dataclass(frozen=True)
class Rim:
    loops: Strokes  # closed
    walls: Strokes  # the same with its gaps, and what joins the walls to it
    sides: tuple[tuple[int, int], ...]  # (cell, side), of all that it replaces
    doors: dict[int, tuple[Floats, Floats]]  # for each endpoint on it, the place and the way out


def smooth_rim(scene: Scene) -> Work[Rim | None]:
    maze, grid, mesh = scene.maze, scene.maze.grid, mesh_of(scene.maze.grid.tiling)
    if not grid.masked:
        return None
    cells, sides, edges = sides_of(grid, grid.exists[:, None] & (grid.flat.table == NONE))
    lines, nodes = mesh.strokes(edges), mesh.canonical(edges)
    if len(cells) > MAX_SIDES or lines.turns.all():
        return None
    loops = yield from walked(lines, nodes)
    *_, walls = sides_of(grid, (grid.flat.table != NONE) & (maze.ways == NONE))
    is_pinch = np.bincount(nodes[0])[nodes[0]] > 1  # where two cells touch only at this corner
    is_post = is_pinch | np.isin(nodes[0], mesh.canonical(walls), kind="table")
    is_framed = maze.kind == "block" or "bridges" in maze.choices
    calm = [_calmed(lines.only(loop)) for loop in loops]
    closed: list[Strokes] = []
    open_: list[Strokes] = []
    doors: dict[int, tuple[Floats, Floats]] = {}
    for loop, points in zip(loops, calm, strict=True):
        yield 0
        corners, posts = lines.starts[loop], is_post[loop] | is_framed
        centres = grid.tiling.centres(cells[loop])
        walls_need = _beyond(points, corners, 0)[posts].max(initial=0) + BLOCK_FRAME * is_framed
        reach = max(walls_need, _beyond(points, centres, 1).max() + ELBOW_ROOM, SLACK / 2)
        curve = _moved_out(points, np.concatenate(calm), reach)
        if ((curve[:, None] - centres) ** 2).sum(axis=2).min() < (ELBOW_ROOM / 2) ** 2:
            return None  # a ragged mask, whose notches leave the rim no room
        feet = _feet(curve, corners)
        closed.append(whole := straight(curve, np.roll(curve, -1, axis=0)))
        is_kept = np.ones(len(curve), dtype=np.bool_)
        for cell in {maze.start_cell, maze.goal_cell} & set(cells[loop].tolist()) - doors.keys():
            gap = _gap(whole, feet, cells[loop] == cell)
            across = whole.ends[gap[-1]] - whole.starts[gap[0]]
            doors[cell] = whole.starts[gap[0]] + across / 2, -right_of(across[None])[0] / np.hypot(*across)
            is_kept[gap] &= cell not in dict(scene.gaps)
        open_ += whole.only(is_kept), straight(corners[posts], curve[feet[posts] % len(curve)])
    replaced = tuple(zip(cells.tolist(), sides.tolist(), strict=True))
    return Rim(together(*closed), together(*open_), replaced, doors)


def _calmed(sides: Strokes) -> Floats:
    """A point for each side: by turns they are smoothed as a stiff wire is, and drawn back to their sides."""
    middles, moves, count = (sides.starts + sides.ends) / 2, sides.ends - sides.starts, len(sides)
    runs = np.cumsum(abs(moves - np.roll(moves, 1, axis=0)).max(axis=1) > 1e-6)
    runs %= runs[-1]
    is_long = np.bincount(runs) >= LONG_RUN
    is_true = is_long & (np.roll(is_long, 1) | np.roll(is_long, -1))
    slack = SLACK * ~is_true[runs] * min(1, (count / 24) ** 2)  # a small loop would shrink to a point
    points = middles
    for _ in range(ROUNDS):
        for _ in range(STIFFNESS):
            points = points - _bend(_bend(points)) / 16
        strays = points - middles
        points = middles + strays * np.minimum(1, slack / np.hypot(*strays.T).clip(1e-9, None))[:, None]
    return points


def _bend(points: Floats) -> Floats:
    return np.diff(np.concatenate([points[-1:], points, points[:1]]), 2, axis=0)


def _outward(points: Floats, ahead: int) -> Floats:
    along = np.roll(points, -ahead, axis=0) - np.roll(points, 1, axis=0)
    return np.asarray(-right_of(along) / np.hypot(*along.T).clip(1e-9, None)[:, None])


def _beyond(points: Floats, others: Floats, ahead: int) -> Floats:
    """How far each lies outside the curve: just before its own point, or with `ahead` at it."""
    return np.asarray(((others - points) * _outward(points, ahead)).sum(axis=1))


def _moved_out(points: Floats, others: Floats, reach: float) -> Floats:
    """Never as far as halfway to another part of the rim."""
    outward = _outward(points, 1)
    towards = others - points[:, None]
    room = ((towards**2).sum(axis=2) + 1e-6) / (2 * (towards * outward[:, None]).sum(axis=2)).clip(1e-9, None)
    curve: Floats = points + outward * np.minimum(reach, 0.8 * room.min(axis=1))[:, None]
    for _ in range(FINE // 2):  # Chaikin's cutting of corners
        ahead = (np.roll(curve, -1, axis=0) - curve) / 4
        curve = np.stack([curve + ahead, curve + 3 * ahead], axis=1).reshape(-1, 2)
    return (curve + np.roll(curve, -1, axis=0)) / 2  # so that a point lies opposite each corner


def _feet(curve: Floats, corners: Floats) -> Ints:
    """For each corner, the nearest of the curve's points from the middle of one side to that of the next."""
    near = (np.arange(len(corners))[:, None] * FINE + np.arange(-FINE - 1, -1)).astype(np.int32)
    nearest = (
        ((curve[near] - corners[:, None]) ** 2).sum(axis=2).round(6).argmin(axis=1)
    )  # ties alike anywhere
    return np.asarray(near[:, 0] + nearest, dtype=np.int32)


def _gap(curve: Strokes, feet: Ints, is_own: Bools) -> Ints:
    """The middle of the longest stretch of the curve that belongs to one cell."""
    owned = is_own[(np.searchsorted(feet, np.arange(len(curve)) + feet[0], side="right") - 1)]
    places = np.roll(np.arange(len(curve), dtype=np.int32), -int(feet[0] + owned.argmin()))
    owned = np.roll(owned, -int(owned.argmin()))
    stretches = np.split(places[owned], np.flatnonzero(np.diff(np.flatnonzero(owned)) > 1) + 1)
    stretch = max(stretches, key=len)
    lengths = np.hypot(*(curve.ends - curve.starts)[stretch].T)
    from_middle = abs(np.cumsum(lengths) - lengths / 2 - lengths.sum() / 2)
    return np.asarray(stretch[from_middle <= max(GAP / 2, lengths.max()) + 1e-6])


def shaped_drawing(scene: Scene, style: Style, scale: float) -> Work[tuple[Drawing, Rim | None]]:
    maze = scene.maze
    is_whole = style.blocks == "joined" if maze.kind == "block" else maze.is_open.sum() == maze.grid.count
    rim = (yield from smooth_rim(scene)) if is_whole and not style.highlight else None
    is_lined = maze.kind == "wall" and "bridges" not in maze.choices
    bare = replace(scene, gaps=rim.sides) if rim and is_lined else scene
    drawing = yield from drawing_of(bare, style, scale)
    if not rim:
        return drawing, None
    layers = [Layer("walls", rim.walls, style.ink, WALL * style.line_width)] * is_lined
    for layer in drawing.layers:  # what is shaded begins with the staircase
        if layer.name in ("blocks", "banks"):
            is_bank = layer.name == "banks"
            steps = [(yield from region(maze.grid, maze.grid.exists))] if is_bank else loops_in(layer.strokes)
            inner = layer.strokes.only(slice(sum(map(len, steps[: len(loops_in(rim.loops))])), None))
            layer = replace(layer, strokes=together(rim.loops, inner))
        layers.append(layer)
    for cell, side in () if is_lined else scene.gaps:  # a way in, across the bank
        gap = maze.grid.tiling.centres(np.array([cell], dtype=np.int32)) + SIDES[side]
        layers.insert(1, Layer("way-in", straight(gap, rim.doors[cell][0][None]), style.ground, 2 * HALF))
    return replace(drawing, layers=tuple(layers)), rim


def stretch_for(maze: Maze, spare: float) -> Floats:
    """Across and down, where its place is `spare` times as high as it needs."""
    is_stretchy = maze.recipe and maze.recipe.mask in STRETCHY and maze.shape != "polar"
    return np.array([1, min(max(spare, 1), TALLEST) if is_stretchy else 1], dtype=np.float64)


def stretched(drawing: Drawing, maze: Maze, stretch: Floats) -> Drawing:
    """The marks at the two ends only move, as do gems, keys and doors."""
    if (more := float(stretch[1]) - 1) == 0:
        return drawing
    cells = dict(maze.items.named(), start=maze.start_cell, goal=maze.goal_cell)
    centres = maze.grid.tiling.centres(np.array([*cells.values()], dtype=np.int32))
    moves = dict(zip(cells, centres * (0, more), strict=True))

    def taller(layer: Layer) -> Layer:
        lines = layer.strokes.with_arcs_cut(0.35)
        factor, move = (1, moves[layer.name]) if layer.name in moves else (stretch, 0)
        return replace(layer, strokes=straight(lines.starts * factor + move, lines.ends * factor + move))

    return replace(
        drawing,
        layers=tuple(map(taller, drawing.layers)),
        discs=tuple(replace(disc, y=disc.y * (1 + more)) for disc in drawing.discs),
        texts=tuple(replace(text, y=text.y * (1 + more)) for text in drawing.texts),
    )
