"""The request for a download, from the same writers that the command uses."""

from typing import TypedDict

from maze.base import values
from maze.base.work import Work
from maze.web.shown import Texts, maze_at


class FileReply(TypedDict):
    name: str
    data: memoryview


def export(link: str, format: str, options: Texts) -> Work[FileReply]:
    from maze.write.export import Export
    from maze.write.registry import FORMATS

    maze, chosen = (yield from maze_at(link)), FORMATS[values.choice("the format", format, FORMATS)]
    name = f"maze-{maze.fingerprint[:8]}{chosen.endings[0]}"
    data = yield from chosen.write(Export(maze, options, name))
    return {"name": name.replace(".zip", "-tiled.zip"), "data": memoryview(data)}


REQUESTS = (export,)
