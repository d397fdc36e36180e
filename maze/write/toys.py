"""A marble maze as one solid to print (STL), or as three sheets to cut (DXF and SVG)."""

from collections.abc import Iterator
from html import escape

import numpy as np

from maze.base.arrays import Floats, Longs
from maze.base.errors import Message
from maze.base.work import Work, span
from maze.draw.primitives import PIXELS_PER, Disc, Drawing, Layer
from maze.draw.strokes import Strokes, bowed, together
from maze.draw.style import NO_PAPER
from maze.draw.toy import HOLE_PLAY, PLAY, Toy, toy_of
from maze.draw.triangles import triangles_of
from maze.model.clashes import require
from maze.model.recipe import KEYWORD
from maze.write.export import Export
from maze.write.svg import path_data, svg_element

FLOOR = 1.6  # millimetres under the bottom of the cup
CUP_DEPTH, SEAT = 0.1, 0.3  # of the ball: the printed cup's depth, and the width of the cut one
STEPS = 1024  # to a millimetre. The 32-bit numbers of an STL hold these exactly.
FLATNESS = 0.05  # millimetres by which a facet may stray from a wide arc
APART, HAIRLINE = 5, 0.1  # millimetres between the sheets, and of a line to cut
# A cutter tells layers by their colour: as SVG has it, and as DXF numbers it.
LAYERS = {"base": ("#ff0000", 1), "walls": ("#000000", 7), "lid": ("#0000ff", 5), "guide": ("#00aa00", 3)}
FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])

Sheets = dict[str, list[Strokes]]


def _toy(export: Export, format: str) -> Toy:
    require(f"format={format}", export.maze.choices)
    return toy_of(export.maze, export.options)


def write_stl(export: Export) -> Work[bytes]:
    toy = _toy(export, "stl")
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


def _sheets(toy: Toy) -> Work[Sheets]:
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
    toy = _toy(export, "layers")
    parts = [
        f'<title>A marble maze</title>\n<metadata id="{KEYWORD}">{escape(toy.maze.cells_link)}</metadata>'
    ]
    for name, loops in (yield from _sheets(toy)).items():
        parts.append(
            f'<g id="{name}" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
            f'inkscape:groupmode="layer" inkscape:label="{name}" '
            f'fill="none" stroke="{LAYERS[name][0]}" stroke-width="{HAIRLINE}">'
        )
        for loop in loops:
            data = yield from span(path_data(loop.with_arcs_cut(2.1)), 0, 0)
            parts.append(f'<path d="{data}z"/>')
        parts.append("</g>\n")
    return (yield from svg_element(_canvas(toy), "\n".join(parts))).encode()


def write_dxf(export: Export) -> Work[bytes]:
    """Release 12, which every cutter's program reads: pairs of a code and a value, each on a line."""
    toy = _toy(export, "dxf")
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
    toy = _toy(export, format)
    width, depth = (round(side, 1) for side in toy.size)
    if format == "stl":
        return Message(
            "toy-solid", width=width, depth=depth, height=round(_heights(toy)[2], 1), ball=toy.ball
        )
    loose = sum(map(_is_island, (yield from toy.ways())))
    return Message("toy-sheets", width=width, depth=depth, height=toy.ball + PLAY, ball=toy.ball, loose=loose)


def toy_preview(export: Export, format: str) -> Work[str]:
    """From above, put together."""
    toy = _toy(export, format)
    rim, ways, maze = (yield from toy.rim()), (yield from toy.ways()), toy.maze
    layers = (
        Layer("base", together(*rim), "#f0dfc0", fill=1),
        Layer("walls", together(*rim, *ways), "#7a5230", fill=1),
    )
    (x, y), (goal_x, goal_y) = toy.centre(maze.start_cell).tolist(), toy.centre(maze.goal_cell).tolist()
    discs = Disc("ball", x, y, toy.ball / 2, "#5b7f9e"), Disc("hole", goal_x, goal_y, toy.ball / 2, "#000000")
    return (yield from svg_element(Drawing(*toy.size, PIXELS_PER["mm"], NO_PAPER, layers, discs)))
