"""The request for pages to print."""

from maze.base.errors import MazeError
from maze.base.work import Work
from maze.web.exports import FileReply
from maze.web.shown import Texts, maze_at


def worksheets(link: str, options: Texts) -> Work[FileReply]:
    from maze.write.print.sheets import sheet_style_of, sheets_of

    maze = yield from maze_at(link)
    if not maze.recipe:
        raise MazeError("Worksheets are carved from settings, and this maze was opened or edited.")
    document = yield from sheets_of(maze.recipe, options, sheet_style_of(options))
    return {"name": f"maze-{maze.fingerprint[:8]}-sheets.html", "data": memoryview(document.encode())}


REQUESTS = (worksheets,)
