"""The pictures of the page itself. Each is a maze or a mask, made by the code that makes any other."""

import io
from dataclasses import replace

import numpy as np
from PIL import Image

from maze.base.work import finish
from maze.draw.drawing import drawing_of
from maze.draw.primitives import Drawing
from maze.draw.style import style_of
from maze.grids import tiling_of
from maze.grids.masks import OUTLINES, cells_of_mask
from maze.links.keys import maze_of_link
from maze.model.cells import OPEN
from maze.model.scene import Scene, scene_of
from maze.site.folders import Files
from maze.solvers.solution import solution_of
from maze.write.png import png_of
from maze.write.svg import svg_element, svg_of

KINDS = {"block": "rows=5&cols=5&seed=4", "wall": "kind=wall&rows=4&cols=4&seed=icon"}
GRIDS = {"square": "rows=3&cols=3", "hex": "rows=2&cols=2", "triangle": "rows=2&cols=3", "polar": "rows=2"}
ABOUT = "algorithm=optimal&rows=9&cols=19&seed=3"
PREVIEW = "algorithm=optimal&rows=19&cols=38&seed=1"  # with its margin, 1200 by 630, as chats expect
OUTLINE_SIDE = 96  # pixels


def pictures() -> Files:
    return {
        **{f"kind-{kind}.svg": _icon(scene_of(finish(maze_of_link(link)))) for kind, link in KINDS.items()},
        **{f"shape-{shape}.svg": _icon(_closed_rooms(shape)) for shape in GRIDS},
        **{f"outline-{name or 'none'}.png": _silhouette(name) for name in ("", *OUTLINES)},
        "about.svg": svg_of(_solved(ABOUT), style_of({"blocks": "squares"})).encode(),
        "preview.png": png_of(_solved(PREVIEW), style_of({"size": 1200})),
    }


def _solved(link: str) -> Scene:
    maze = finish(maze_of_link(link))
    return scene_of(maze, finish(solution_of(maze)).route)


def _closed_rooms(shape: str) -> Scene:
    """In a picture this small, whole cells show their shape where a maze would be a scribble."""
    maze = finish(maze_of_link(f"kind=wall&shape={shape}&{GRIDS[shape]}&seed=icon"))
    return replace(scene_of(replace(maze, codes=maze.codes & np.uint8(OPEN))), gaps=())


def _icon(scene: Scene) -> bytes:
    maze, style = scene.maze, style_of({"paper": "none", "blocks": "squares"})
    style = replace(style, line_width=max(maze.grid.tiling.extent) / 2.5)  # as bold in each
    whole = finish(drawing_of(scene, style, scale=16))
    walls = tuple(layer for layer in whole.layers if layer.name in ("walls", "blocks"))
    (width, height), margin = maze.grid.tiling.extent, 0.15
    width, height = width + 2 * margin, height + 2 * margin
    bare = Drawing(width, height, whole.scale, whole.paper, walls, (), left=-margin, top=-margin)
    return finish(svg_element(bare)).encode()


def _silhouette(outline: str) -> bytes:
    """Clear but for the outline's cells."""
    tiling = tiling_of("square", OUTLINE_SIDE, OUTLINE_SIDE)
    inside = cells_of_mask(outline, tiling) if outline else np.ones(tiling.size, dtype=np.bool_)
    picture = Image.fromarray(inside.reshape(OUTLINE_SIDE, OUTLINE_SIDE))
    picture.save(file := io.BytesIO(), "PNG", transparency=0)
    return file.getvalue()
