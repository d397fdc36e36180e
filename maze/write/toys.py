"""A marble maze, sized in millimetres for its ball: a solid to print (STL), or sheets to cut (DXF, SVG)."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import ceil, sqrt

import numpy as np

from maze.base import values
from maze.base.arrays import Floats, Longs
from maze.base.errors import MazeError, Message
from maze.base.graph import NONE, components
from maze.base.work import Work
from maze.draw.contours import beside_lines
from maze.draw.mesh import Edges, mesh_of
from maze.draw.primitives import PIXELS_PER, Drawing, Layer
from maze.draw.strokes import Strokes, bowed, circle, loops_in, together
from maze.draw.style import NO_PAPER, given_in
from maze.draw.triangles import triangles_of
from maze.draw.walls import sides_of
from maze.grids import Tiling
from maze.model.clashes import require
from maze.model.maze import Maze
from maze.model.scene import scene_of
from maze.write.export import Export
from maze.write.svg import svg_element, svg_file

# In millimetres: the default, the least and the most. A width of 0 is the least that takes the ball.
MEASURES = {"ball": (8, 2, 50), "thickness": (2, 0.8, 20), "kerf": (0.15, 0, 0.8), "size": (0, 1, 20_000)}
PLAY = 1.0  # by which every passage is wider than the ball
HOLE_PLAY = 0.6  # likewise the hole, which so stays clear of the walls
WIDER_HUB = 0.5  # cells. The doors of a round maze's hub would otherwise be half as wide as its rings.
MAX_CELLS = 10_000
FLOOR = 1.6  # millimetres under the bottom of the cup
CUP_DEPTH, SEAT = 0.1, 0.3  # of the ball: the printed cup's depth, and the width of the cut one
STEPS = 1024  # to a millimetre. The 32-bit numbers of an STL hold these exactly.
FLATNESS = 0.05  # millimetres by which a facet may stray from a wide arc
APART, HAIRLINE = 5, 0.1  # millimetres between the sheets, and of a line to cut
# A cutter tells layers by their colour: as SVG has it, and as DXF numbers it.
LAYERS = {"base": ("#ff0000", 1), "walls": ("#000000", 7), "lid": ("#0000ff", 5), "guide": ("#00aa00", 3)}
AS_LAYER = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" inkscape:groupmode="layer"'
FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


@dataclass(frozen=True)
class Toy:
    maze: Maze
    ball: float
    thickness: float
    kerf: float
    cell: float
    corner: Floats  # where the middle of the rim is furthest left and up, in cells
    size: tuple[float, float]

    def rim(self, allowance: float = 0) -> Work[list[Strokes]]:
        """The loops round the whole. These and `ways` have the walls on their right."""
        return self._beside(_rim(self.maze), allowance)

    def ways(self, allowance: float = 0) -> Work[list[Strokes]]:
        """The loops round where the ball can roll."""
        maze = self.maze
        return self._beside(
            sides_of(maze.grid, maze.is_open[:, None] & (maze.ways == NONE))[2][::-1], allowance
        )

    def centre(self, cell: int) -> Floats:
        tiling = self.maze.grid.tiling
        return self._placed(_widened(tiling, tiling.centres(np.array([cell], dtype=np.int32))))[0, :]

    def hole(self, cell: int, diameter: float) -> Strokes:
        return circle(self.centre(cell), diameter / 2).backwards()

    def _placed(self, points: Floats) -> Floats:
        return (points - self.corner) * self.cell + self.thickness / 2

    def _beside(self, edges: Edges, allowance: float) -> Work[list[Strokes]]:
        tiling, distance = self.maze.grid.tiling, (self.thickness / 2 + allowance) / self.cell
        nodes = mesh_of(tiling).canonical(edges)
        lines = yield from beside_lines(_lines(tiling, edges), nodes, distance, 0, 0)
        return loops_in(bowed(self._placed(lines.starts), self._placed(lines.ends), lines.turns))


def toy_for(export: Export, format: str) -> Toy:
    maze, options = export.maze, export.options
    require(f"format={format}", maze.choices)
    ball, thickness, kerf, width = (_measure(name, given_in(options)) for name in MEASURES)
    if maze.grid.count > MAX_CELLS:
        raise MazeError("toy-too-many-cells", limit=MAX_CELLS)
    piece = components(maze.ways)
    if maze.start_cell == maze.goal_cell or piece[maze.start_cell] != piece[maze.goal_cell]:
        raise MazeError("toy-no-way")
    rim = _lines(maze.grid.tiling, _rim(maze)).with_arcs_cut(0.01).starts
    extent = np.ptp(rim, axis=0)
    cell = (max(ball + PLAY, thickness) + thickness) / _narrowest(maze)
    if width:
        if width < (least := float(extent[0] * cell + thickness)) - 1e-6:
            raise MazeError("toy-too-small", ball=ball, thickness=thickness, least=ceil(least - 1e-6))
        cell = (width - thickness) / float(extent[0])
    across, down = (extent * cell + thickness).tolist()
    return Toy(maze, ball, thickness, kerf, cell, rim.min(axis=0), (across, down))


def _measure(name: str, given: Mapping[str, object]) -> float:
    default, least, most = MEASURES[name]
    if name not in given:
        return default
    if not least <= (length := values.millimetres(name, given[name])) <= most:
        raise MazeError("toy-measure-out-of-range", name=name, least=least, most=most, value=given[name])
    return length


def _narrowest(maze: Maze) -> float:
    """In cells, between the middles of walls: the shortest side or, in a triangle, the circle within it."""
    *_, edges = sides_of(maze.grid, np.broadcast_to(maze.grid.exists[:, None], maze.ways.shape))
    sides = _lines(maze.grid.tiling, edges)
    shortest = float(np.hypot(*(sides.ends - sides.starts).T).min())
    return shortest / sqrt(3) if maze.shape == "triangle" else shortest


def _rim(maze: Maze) -> Edges:
    return sides_of(maze.grid, maze.grid.exists[:, None] & (maze.grid.table == NONE))[2]


def _lines(tiling: Tiling, edges: Edges) -> Strokes:
    lines = mesh_of(tiling).strokes(edges)
    return replace(lines, starts=_widened(tiling, lines.starts), ends=_widened(tiling, lines.ends))


def _widened(tiling: Tiling, points: Floats) -> Floats:
    if tiling.name != "polar":
        return points
    outwards = points - tiling.extent[0] / 2
    moved: Floats = points + WIDER_HUB * outwards / np.hypot(*outwards.T).clip(0.1, None)[:, None]
    return moved


def write_stl(export: Export) -> Work[bytes]:
    toy = toy_for(export, "stl")
    start, goal = toy.maze.start_cell, toy.maze.goal_cell
    rim = [_corners(loop, toy) for loop in (yield from toy.rim())]
    ways = [_corners(loop, toy) for loop in (yield from toy.ways())]
    cup, hole = (_corners(toy.hole(*each)) for each in ((start, toy.ball), (goal, toy.ball + HOLE_PLAY)))
    cup_bottom, floor, top = (round(STEPS * height) for height in _heights(toy))
    middle = np.rint(toy.centre(start) * STEPS).astype(np.int64)
    faces = [
        _at((yield from triangles_of([*rim, hole]))[:, ::-1], 0),
        _at((yield from triangles_of([*(loop[::-1] for loop in ways), cup, hole])), floor),
        _at((yield from triangles_of([*rim, *ways])), top),
        *_upright(rim, 0, top),
        *_upright(ways, floor, top),
        *_upright([hole], 0, floor),
        _at(np.stack([np.roll(cup, -1, axis=0), cup, 0 * cup + middle], axis=1), [floor, floor, cup_bottom]),
    ]
    # With y pointing up instead of down, each triangle must run the other way round.
    corners = np.concatenate(faces)[:, ::-1] * (1, -1, 1) + (0, round(STEPS * toy.size[1]), 0)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]).astype(np.float64)
    facets = np.zeros(len(corners), dtype=FACET)
    facets["corners"], facets["normal"] = (
        corners / STEPS,
        normals / np.sqrt((normals**2).sum(axis=1))[:, None],
    )
    header = f"Perfect Maze {toy.maze.fingerprint}, in millimetres, for a {toy.ball:g} mm ball".ljust(80)
    return header.encode() + len(facets).to_bytes(4, "little") + facets.tobytes()


def _heights(toy: Toy) -> tuple[float, float, float]:
    """Of the cup's bottom, the floor, and the walls, on which a clear sheet could lie."""
    floor = FLOOR + CUP_DEPTH * toy.ball
    return FLOOR, floor, floor + toy.ball + PLAY


def _corners(loop: Strokes, toy: Toy | None = None) -> Longs:
    """In steps. The end of a toy's wall is too small to need more than three facets."""
    radii = loop.radii().clip(FLATNESS, None)
    is_end = radii < (toy.thickness / 2 + FLATNESS if toy else 0)
    longest = np.where(is_end, 1.05, 2 * np.arccos(1 - FLATNESS / radii))
    corners = np.rint(loop.with_arcs_cut(longest).starts * STEPS).astype(np.int64)
    return corners[(corners != np.roll(corners, 1, axis=0)).any(axis=1), :]


def _at(triangles: Longs, heights: int | list[int]) -> Longs:
    return np.dstack([triangles, np.full((len(triangles), 3), heights, dtype=np.int64)])


def _upright(loops: list[Longs], low: int, high: int) -> Iterator[Longs]:
    starts, ends = np.concatenate(loops), np.concatenate([np.roll(loop, -1, axis=0) for loop in loops])
    yield _at(np.stack([starts, ends, ends], axis=1), [low, low, high])
    yield _at(np.stack([starts, ends, starts], axis=1), [low, high, high])


def _sheets(toy: Toy) -> Work[dict[str, list[Strokes]]]:
    """Side by side, as the lines that the middle of the beam follows. The ball goes in through the lid."""
    maze, hole = toy.maze, toy.ball + HOLE_PLAY - toy.kerf
    rim, ways = (yield from toy.rim(toy.kerf / 2)), (yield from toy.ways(toy.kerf / 2))
    seat = toy.hole(maze.start_cell, max(SEAT * toy.ball - toy.kerf, HAIRLINE))
    sheets = {
        "base": [seat, toy.hole(maze.goal_cell, hole), *rim],
        "walls": [*ways, *rim],
        "lid": [toy.hole(maze.start_cell, hole), *rim],
        "guide": [loop for loop in ways if _is_island(loop)],  # scored on the base, to glue them by
    }
    moves = {name: np.array([n % 3 * (toy.size[0] + APART), 0]) + APART for n, name in enumerate(sheets)}
    return {
        name: [bowed(loop.starts + moves[name], loop.ends + moves[name], loop.turns) for loop in loops]
        for name, loops in sheets.items()
        if loops
    }


def _is_island(loop: Strokes) -> bool:
    """A wall that a loop in the maze parts from the rest: its outline runs clockwise."""
    lines = loop.with_arcs_cut(0.2)
    return bool((lines.starts * lines.ends[:, ::-1] * (1, -1)).sum() > 0)


def _canvas(toy: Toy) -> Drawing:
    width, height = 3 * toy.size[0] + 4 * APART, toy.size[1] + 2 * APART
    return Drawing(width, height, PIXELS_PER["mm"], NO_PAPER, (), unit="mm")


def write_layers(export: Export) -> Work[bytes]:
    toy = toy_for(export, "layers")
    sheets = (yield from _sheets(toy)).items()
    layers = tuple(Layer(name, together(*loops), LAYERS[name][0], HAIRLINE) for name, loops in sheets)
    svg = yield from svg_file(replace(_canvas(toy), layers=layers), scene_of(toy.maze), None)
    closed = re.sub(r'(?<=\d)(?=M[\d.]+ |"/>)', "z", svg)
    return re.sub(r'<path class="(\w+)".*/>', rf'<g id="\1" {AS_LAYER}>\g<0></g>', closed).encode()


def write_dxf(export: Export) -> Work[bytes]:
    """Release 12, which every cutter's program reads: pairs of a code and a value, each on a line."""
    toy = toy_for(export, "dxf")
    sheets, height = (yield from _sheets(toy)), _canvas(toy).height
    words = ["0 SECTION 2 HEADER 9 $ACADVER 1 AC1009 9 $INSUNITS 70 4 0 ENDSEC"]
    words += [f"0 SECTION 2 TABLES 0 TABLE 2 LAYER 70 {len(sheets)}"]
    words += (f"0 LAYER 2 {name} 70 0 62 {LAYERS[name][1]} 6 CONTINUOUS" for name in sheets)
    words += ["0 ENDTAB 0 ENDSEC 0 SECTION 2 ENTITIES"]
    for name, loops in sheets.items():
        for loop in loops:
            yield 0
            bulges: Floats = np.tan(-loop.turns / 4) + 0.0  # an anticlockwise arc's is positive
            words.append(f"0 POLYLINE 8 {name} 66 1 10 0 20 0 30 0 70 1")
            for (x, y), bulge in zip(loop.starts.tolist(), bulges.tolist(), strict=True):
                words.append(f"0 VERTEX 8 {name} 10 {x:.4f} 20 {height - y:.4f} 42 {bulge:.6f}")
            words.append(f"0 SEQEND 8 {name}")
    return " ".join([*words, "0 ENDSEC 0 EOF "]).replace(" ", "\n").encode()


def about_toy(export: Export, format: str) -> Work[Message]:
    toy = toy_for(export, format)
    is_solid, (width, depth) = format == "stl", (round(side, 1) for side in toy.size)
    height = round(_heights(toy)[2] if is_solid else toy.ball + PLAY, 1)
    loose = sum(map(_is_island, (yield from toy.ways())))
    if is_solid:
        return Message("toy-solid", width=width, depth=depth, height=height, ball=toy.ball)
    return Message("toy-sheets", width=width, depth=depth, height=height, ball=toy.ball, loose=loose)


def toy_preview(export: Export, format: str) -> Work[str]:
    """From above, put together."""
    toy = toy_for(export, format)
    rim, ways, maze = (yield from toy.rim()), (yield from toy.ways()), toy.maze
    ball, hole = (toy.hole(cell, toy.ball) for cell in (maze.start_cell, maze.goal_cell))
    parts = ("#f0dfc0", rim), ("#7a5230", rim + ways), ("#5b7f9e", [ball]), ("#000000", [hole])
    layers = tuple(Layer("toy", together(*loops), color, fill=1) for color, loops in parts)
    return (yield from svg_element(Drawing(*toy.size, PIXELS_PER["mm"], NO_PAPER, layers)))
