"""The requests that open a visitor's file."""

from typing import TypedDict

import numpy as np

from maze.base.work import Work
from maze.web.making import show
from maze.web.shown import MazeReply, maze_reply

LONGEST_RECIPE = 100_000  # bytes, with a large mask


class PixelsWanted(TypedDict):
    needsPixels: bool


def open_file(data: bytes, wall: str) -> Work[MazeReply | PixelsWanted]:
    """Read a file, or ask the page to decode it if it is a picture within the limits."""
    from maze.read.carried import link_in_text
    from maze.read.files import needs_pixels, read

    # A pasted link may take long to carve, which `read` would do in one piece.
    if len(data) < LONGEST_RECIPE and (link := link_in_text(data.decode(errors="replace"))):
        return (yield from show(link))
    if needs_pixels(data):
        return {"needsPixels": True}
    return (yield from maze_reply(read(data, wall or None)))


def open_pixels(data: bytes, width: int, wall: str) -> Work[MazeReply]:
    from maze.read.pictures.block_picture import maze_of_grey

    grey = np.frombuffer(data, dtype=np.uint8).reshape(-1, width)
    return (yield from maze_reply(maze_of_grey(grey, wall or None)))


REQUESTS = open_file, open_pixels
