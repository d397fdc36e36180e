"""The result of `maze solve` for a picture that was solved on its pixels."""

import json
from argparse import Namespace
from typing import IO

import numpy as np

from maze.base.errors import MazeError
from maze.cli.command import DONE, FAILED
from maze.cli.terminal import say
from maze.draw.style import Style, style_of
from maze.read.pictures.stages import Picture
from maze.read.pictures.tracing import NO_ROUTE, Trace

_SMOOTHING = 3  # the route is drawn so much larger and then shrunk, in a small picture


def put_trace(file: IO[bytes], picture: Picture, trace: Trace, format: str, flags: Namespace) -> int:
    if flags.start is not None or flags.goal is not None:
        raise MazeError("This picture has no grid of cells: use --start-pixel and --goal-pixel.")
    if format not in ("text", "json", "jsonl", "png"):
        raise MazeError(f"This picture has no grid of cells, so it cannot be {format}: use png or json.")
    outcome = NO_ROUTE
    if is_solved := len(trace.points) > 0:
        outcome = "Solved, from pixel {:.0f},{:.0f} to pixel {:.0f},{:.0f}.".format(*trace.start, *trace.goal)
    if format == "png":
        _draw(file, picture, trace, style_of(vars(flags)))
    elif format == "text":
        file.write(f"{outcome}\n".encode())
    else:
        record = {
            "kind": "picture",
            "start": trace.start,
            "goal": trace.goal,
            "points": trace.points.tolist(),
        }
        file.write(f"{json.dumps(record | ({} if is_solved else {'reason': NO_ROUTE}))}\n".encode())
    say(*trace.notes, "Add -o solved.png to see it on the picture." if format == "text" else outcome)
    return DONE if is_solved else FAILED


def _draw(file: IO[bytes], picture: Picture, trace: Trace, style: Style) -> None:
    from PIL import Image, ImageDraw

    image = Image.fromarray(picture.rgb)
    zoom = _SMOOTHING if image.width * image.height < 4_000_000 else 1
    width = max(2, round(trace.line_width * zoom / picture.scale))
    strokes = (
        (trace.points, width, style.solution_color),
        ([trace.start], 2 * width, style.start_color),
        ([trace.goal], 2 * width, style.goal_color),
    )
    for points, breadth, colour in strokes:
        mask = Image.new("L", (image.width * zoom, image.height * zoom))
        pen, places = ImageDraw.Draw(mask), (np.array(points) + 0.5) * zoom / picture.scale
        pen.line(places.ravel().tolist(), 255, breadth)
        for x, y in places.tolist():  # round joints
            pen.ellipse((x - breadth / 2, y - breadth / 2, x + breadth / 2 - 1, y + breadth / 2 - 1), 255)
        image.paste(colour, mask=mask.reduce(zoom))
    image.save(file, "PNG", compress_level=3)
