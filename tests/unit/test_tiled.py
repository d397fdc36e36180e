"""Tiled maps, judged by walking between their collision shapes and by Tiled's own renderer."""

import io
import json
import os
import subprocess
import zipfile
from itertools import product

import numpy as np
import pytest
from PIL import Image

import maze
from tests.outside import program
from tests.unit.saving import write

LAYOUTS = [("block", "thin"), ("wall", "thin"), ("wall", "solid")]


def exported(m, **options):
    return json.loads(write(m, "tmj", "level.tmj", **options))


def collisions(level):
    """For each pixel of the map, whether a collision shape covers it."""
    (tileset,), size = level["tilesets"], level["tilewidth"]
    stamps = np.zeros((tileset["tilecount"], size, size), dtype=bool)
    for tile in tileset["tiles"]:
        for box in tile.get("objectgroup", {"objects": []})["objects"]:
            stamps[tile["id"], box["y"] : box["y"] + box["height"], box["x"] : box["x"] + box["width"]] = True
    ids = np.reshape(level["layers"][0]["data"], (level["height"], level["width"])) - tileset["firstgid"]
    return stamps[ids].transpose(0, 2, 1, 3).reshape(level["height"] * size, level["width"] * size)


@pytest.mark.parametrize(("kind", "rows", "cols"), list(product(("block", "wall"), (1, 2, 20), (3, 30))))
def test_by_default_a_map_is_exactly_the_size_asked_for_and_carries_its_maze(kind, rows, cols):
    m = maze.generate(rows, cols, kind=kind, seed="size")
    level = exported(m, border="", corridor=None)
    layer, (carried,) = level["layers"][0], level["properties"]
    assert (level["height"], level["width"]) == (layer["height"], layer["width"]) == (rows, cols)
    assert len(layer["data"]) == rows * cols
    assert (carried["name"], carried["type"]) == ("perfect-maze", "string")
    assert maze.from_link(carried["value"]) == m


@pytest.mark.parametrize(("kind", "walls"), LAYOUTS)
@pytest.mark.parametrize(("corridor", "border"), [(1, 0), (2, 1), (3, 2)])
@pytest.mark.parametrize(
    "extra", [{}, {"braid": 1, "mask": "ring"}, {"stop_at_goal": True, "goal": "center"}]
)
def test_collision_shapes_let_a_player_through_the_passages_only(kind, walls, corridor, border, extra):
    m = maze.generate(8, 11, kind=kind, seed="walk", **extra)
    level = exported(m, corridor=corridor, border=str(border), walls=walls, tile_size=8)
    between, solid, passages = int(walls == "solid"), collisions(level), set(m.passages())
    assert solid.shape == tuple(8 * (n * (corridor + between) + between + 2 * border) for n in (8, 11))

    def middle(cell):
        return tuple(8 * (border + between + n * (corridor + between)) + 4 * corridor for n in cell)

    half = 4 * corridor - 1  # of a player as wide as the corridor, less its thin walls
    for here in product(range(8), range(11)):
        for there in ((here[0] + 1, here[1]), (here[0], here[1] + 1)):
            if there[0] < 8 and there[1] < 11:
                (top, left), (bottom, right) = middle(here), middle(there)
                swept = solid[top - half : bottom + half, left - half : right + half]
                if (here, there) in passages:
                    assert not swept.any()
                else:
                    assert swept.all(axis=int(there[0] > here[0])).any()
    if border or kind == "wall":
        assert solid[[0, -1]].all()
        assert solid[:, [0, -1]].all()
    markers = {marker["name"]: (marker["y"], marker["x"]) for marker in level["layers"][1]["objects"]}
    assert markers == {"start": middle(m.start), "goal": middle(m.goal)}


def test_a_tile_names_its_walled_sides():
    m = maze.generate(6, 7, kind="wall", seed="sides")
    level, tiles = exported(m), m.to_array()
    for index, gid in enumerate(level["layers"][0]["data"]):
        row, col = (2 * n + 1 for n in divmod(index, 7))
        named = {
            entry["name"]: entry["value"] for entry in level["tilesets"][0]["tiles"][gid - 1]["properties"]
        }
        around = tiles[row - 1, col], tiles[row, col + 1], tiles[row + 1, col], tiles[row, col - 1]
        assert tuple(named[side] for side in ("north", "east", "south", "west")) == around


@pytest.mark.parametrize(("kind", "walls"), LAYOUTS)
def test_tiled_draws_walls_just_where_the_collision_shapes_are(kind, walls, tmp_path):
    m, options = maze.generate(6, 8, kind=kind, seed="draw"), {"walls": walls, "border": 1, "corridor": 2}
    zipfile.ZipFile(io.BytesIO(write(m, "tmj", "迷宮 #1.zip", **options))).extractall(tmp_path)
    subprocess.run(
        [
            program("tmxrasterizer"),
            "--hide-layer",
            "markers",
            tmp_path / "迷宮 #1.tmj",
            tmp_path / "drawn.png",
        ],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"},
        check=True,
    )
    with Image.open(tmp_path / "drawn.png") as drawn:
        assert np.array_equal(np.asarray(drawn.convert("L")) < 128, collisions(exported(m, **options)))


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_the_tileset_describes_its_picture(kind, tmp_path):
    maze.save(maze.generate(2, 2, kind=kind), path := tmp_path / '"data": [].tmj', tile_size=20)
    (tileset,) = json.loads(path.read_bytes())["tilesets"]
    width, height = Image.open(io.BytesIO((tmp_path / tileset["image"]).read_bytes())).size
    assert (tileset["imagewidth"], tileset["imageheight"], tileset["columns"]) == (width, height, width // 20)
    assert [tile["id"] for tile in tileset["tiles"]] == list(range(width * height // 400))


@pytest.mark.parametrize(
    ("settings", "options", "words"),
    [
        ({"shape": "hex"}, {}, "square grid"),
        ({}, {"corridor": 0}, "Corridor"),
        ({}, {"border": "-1"}, "Border"),
        ({}, {"tile_size": "1e9"}, "Tile size"),
        ({}, {"walls": "thick"}, "thin or solid"),
        ({"rows": 140, "cols": 140}, {"corridor": 32}, "limit is 17,000,000"),
    ],
)
def test_what_cannot_be_a_map_gets_a_sentence(settings, options, words):
    with pytest.raises(maze.MazeError, match=words):
        exported(maze.generate(seed=1, **settings), **options)
