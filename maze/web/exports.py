"""The requests for a download or a snippet, from the same writers that the command uses."""

from typing import TypedDict

from maze.base import values
from maze.base.errors import MazeError
from maze.base.work import Work
from maze.web.shown import Texts, maze_at


class FileReply(TypedDict):
    name: str
    data: memoryview


class SnippetReply(TypedDict):
    snippet: str


def export(link: str, format: str, options: Texts) -> Work[FileReply]:
    from maze.write.export import Export
    from maze.write.registry import FORMATS

    maze, chosen = (yield from maze_at(link)), FORMATS[values.choice("the format", format, FORMATS)]
    name = f"maze-{maze.fingerprint[:8]}{chosen.endings[0]}"
    data = yield from chosen.write(Export(maze, options, name))
    return {"name": name.replace(".zip", "-tiled.zip"), "data": memoryview(data)}


def worksheets(link: str, options: Texts) -> Work[FileReply]:
    from maze.write.print.sheets import sheet_style_of, sheets_of

    maze = yield from maze_at(link)
    if not maze.recipe:
        raise MazeError("Worksheets are carved from settings, and this maze was opened or edited.")
    document = yield from sheets_of(maze.recipe, options, sheet_style_of(options))
    return {"name": f"maze-{maze.fingerprint[:8]}-sheets.html", "data": memoryview(document.encode())}


def snippet(link: str, base: str, options: Texts) -> Work[SnippetReply]:
    from maze.write.html.snippet import snippet_of

    return {"snippet": (yield from snippet_of((yield from maze_at(link)), base, options))}


REQUESTS = export, worksheets, snippet
