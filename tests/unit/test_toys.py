"""Marble mazes, read back by trimesh and ezdxf and measured by shapely."""

import io
import re
from xml.etree import ElementTree

import ezdxf
import ezdxf.path
import numpy as np
import pytest
import shapely
import trimesh

import maze
from maze.base.work import finish
from maze.cli import main
from maze.draw.triangles import triangles_of
from maze.grids import SHAPES
from maze.write.export import Export
from maze.write.toys import toy_for
from tests.unit.saving import write

VARIANTS = [{}, {"braid": 1, "start": (3, 3)}, {"mask": "ring"}, {"kind": "block"}]
VARIANTS += [{"kind": "block", "mask": "star", "braid": 0.5}]


def made(shape, variant=(), seed=1):
    size = (7,) if shape == "polar" else (10, 17 if shape == "triangle" else 11)
    return maze.generate(*size, **{"kind": "wall", "shape": shape, "seed": seed, **dict(variant)})


def solid_of(m, **options):
    return trimesh.load_mesh(io.BytesIO(write(m, "stl", **options)), file_type="stl")


def level_faces(solid, height):
    flat = solid.triangles[np.isclose(solid.triangles[:, :, 2], height, atol=2e-3).all(axis=1)]
    return shapely.coverage_union_all(shapely.polygons(flat[:, :, :2]))


def centres(m, **options):
    """With y up."""
    toy = toy_for(Export(m, options), "stl")
    return {cell: shapely.Point(toy.centre(cell) * (1, -1) + (0, toy.size[1])) for cell in m.grid.cells()}


def rolls_everywhere(m, walls, ball, /, **options):
    """Whether one piece of the room for the ball's centre holds every open cell, and has the maze's loops."""
    room = shapely.get_parts(walls.envelope.buffer(3 * ball).difference(walls.buffer(ball / 2)))
    points = centres(m, **options)
    inside = next((part for part in room if part.contains(points[m.start_cell])), None)
    is_closed = inside is not None and walls.envelope.contains(inside)
    return is_closed and all(inside.contains(points[cell]) for cell in np.flatnonzero(m.is_open))


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_solid_is_closed_needs_no_supports_and_passes_the_ball(shape, variant):
    solid = solid_of(m := made(shape, variant), ball="8mm")
    assert solid.is_volume
    assert solid.is_watertight
    assert solid.area_faces.min() > 0
    assert len(trimesh.graph.connected_components(solid.face_adjacency, engine="networkx")) == 1
    assert np.allclose(solid.bounds[0], 0, atol=0.15)
    assert not solid.triangles[solid.face_normals[:, 2] < -1e-6][:, :, 2].any()  # no overhang
    walls, bottom = level_faces(solid, solid.bounds[1, 2]), level_faces(solid, 0)
    assert walls.is_valid
    assert rolls_everywhere(m, walls, 8.9)
    points = centres(m)
    assert bottom.distance(points[m.goal_cell]) > 4.2
    start = solid.vertices[np.hypot(*(solid.vertices[:, :2] - points[m.start_cell].coords[0]).T) < 0.01]
    assert start[:, 2] == pytest.approx([1.6], abs=0.01)  # the cup, below the floor at 2.4
    assert level_faces(solid, 2.4).area > 0.3 * walls.area


@pytest.mark.parametrize("shape", SHAPES)
def test_the_walls_part_just_the_cells_that_the_maze_parts(shape):
    solid = solid_of(m := made(shape, {"braid": 0.3}))
    walls, points = level_faces(solid, solid.bounds[1, 2]), centres(m)
    for (cell, side), other in np.ndenumerate(m.grid.table):
        if other > cell:
            is_blocked = walls.contains(
                shapely.LineString([points[cell], points[other]]).intersection(walls).centroid
            )
            is_straight = (
                shape != "polar" or m.grid.tiling.position(cell)[0] == m.grid.tiling.position(other)[0]
            )
            assert not is_straight or is_blocked == (m.ways[cell, side] < 0)
    assert not rolls_everywhere(m, walls, 10)  # so it is no larger than it must be


@pytest.mark.parametrize("shape", SHAPES)
def test_a_refusal_names_a_width_that_works(shape):
    m, options = made(shape), {"ball": "0.25in", "thickness": "3mm"}
    with pytest.raises(maze.MazeError) as refusal:
        write(m, "stl", size="60mm", **options)
    least = refusal.value.message.arguments["least"]
    with pytest.raises(maze.MazeError):
        write(m, "stl", size=f"{least - 1}mm", **options)
    solid = solid_of(m, **(options := options | {"size": f"{least}mm"}))
    assert solid.extents[0] == pytest.approx(least, abs=0.5)
    assert rolls_everywhere(m, level_faces(solid, solid.bounds[1, 2]), 7.2, **options)


def sheets_of(m, **options):
    drawing = ezdxf.read(io.StringIO(write(m, "dxf", **options).decode()))
    assert not drawing.audit().errors
    assert drawing.header["$INSUNITS"] == ezdxf.units.MM
    sheets = {}
    for line in drawing.modelspace():
        assert line.is_closed
        assert line.dxf.layer in drawing.layers
        polygon = shapely.Polygon([p.vec2.round(6) for p in ezdxf.path.make_path(line).flattening(0.002)])
        sheets[line.dxf.layer] = sheets.get(line.dxf.layer, shapely.Polygon()).symmetric_difference(polygon)
    return sheets


@pytest.mark.parametrize("kind", ["wall", "block"])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_cut_sheets_are_the_solid_once_the_kerf_is_burnt_away(shape, kind):
    sheets = sheets_of(m := made(shape, {"kind": kind}), kerf="0.4mm")
    assert {name: part.geom_type for name, part in sheets.items()} == dict.fromkeys(
        ("base", "walls", "lid"), "Polygon"
    )
    assert [len(sheets[name].interiors) for name in ("base", "lid")] == [2, 1]
    assert not any(sheets["walls"].intersects(sheets[name]) for name in ("base", "lid"))
    solid = solid_of(m)
    cut = shapely.affinity.translate(
        sheets["walls"].buffer(-0.2), -toy_for(Export(m, {}), "stl").size[0] - 10, -5
    )
    printed = level_faces(solid, solid.bounds[1, 2])
    assert cut.buffer(0.07).contains(printed)
    assert printed.buffer(0.17).contains(cut)
    widest = max(shapely.Polygon(ring).area for ring in sheets["base"].buffer(-0.2).interiors)
    assert widest == pytest.approx(np.pi * 4.3**2, rel=0.01)


def test_loose_walls_are_counted_and_marked_on_the_base(tmp_path, capsys):
    sheets = sheets_of(m := made("square", {"braid": 1}))
    loose = len(sheets["walls"].geoms) - 1
    assert loose == len(sheets["guide"].geoms) > 1
    assert sheets["base"].envelope.contains(sheets["guide"])
    path = tmp_path / "toy.svg"
    assert main(["generate", "--link", m.link, "--ball", "8mm", "-o", str(path)]) == 0
    assert re.search(rf"123 x 112 mm.* {loose} walls", capsys.readouterr().err)
    root = ElementTree.parse(path).getroot()
    assert (root.get("width"), root.get("viewBox")) == ("389mm", "0 0 389 122")
    assert [group.get("id") for group in root.findall("{*}g")] == list(sheets)
    data = [each.get("d") for each in root.iter("{http://www.w3.org/2000/svg}path")]
    assert (
        [each.count("z") for each in data] == [each.count("M") for each in data] == [3, loose + 2, 2, loose]
    )
    assert maze.load(path) == m


@pytest.mark.parametrize(
    ("settings", "options", "code"),
    [
        ({}, {"ball": "8"}, "length-malformed"),
        ({}, {"size": 800}, "length-malformed"),
        ({}, {"ball": "0.1mm"}, "toy-measure-out-of-range"),
        ({"start": (1, 1), "goal": (1, 1)}, {}, "toy-no-way"),
        ({"rows": 101, "cols": 100}, {}, "toy-too-many-cells"),
    ],
)
def test_refusals(settings, options, code):
    with pytest.raises(maze.MazeError) as refusal:
        write(maze.generate(kind="wall", **settings), "stl", **options)
    assert refusal.value.message.code == code


@pytest.mark.parametrize("seed", range(20))
def test_triangles_cover_any_polygon_exactly(seed):
    boxes = np.random.default_rng(seed).integers(0, 12, (25, 2)) * 6
    whole = shapely.union_all([shapely.box(x, y, x + 8, y + 14) for x, y in boxes])
    whole = shapely.orient_polygons(shapely.affinity.skew(whole, 45 * (seed % 2), origin=(0, 0)))
    rings = shapely.get_rings(shapely.get_parts(whole))
    triangles = shapely.polygons(finish(triangles_of([np.rint(r.coords[:-1]).astype("i8") for r in rings])))
    assert shapely.area(triangles).min() > 0
    assert shapely.area(triangles).sum() == pytest.approx(whole.area)
    assert shapely.union_all(triangles).symmetric_difference(whole).area < 1e-6
