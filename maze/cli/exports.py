"""Write one maze, or a data set, in the format that the flags ask for."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import IO, Any

from maze.base import values
from maze.base.errors import MazeError, either, quoted
from maze.base.work import finish
from maze.cli.output import is_file, put
from maze.cli.terminal import flag_of, progress, with_progress
from maze.draw.style import PAPERS, style_of
from maze.measure.report import report_of
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.model.scene import scene_of
from maze.solvers.solution import Solution, solution_of
from maze.write import registry
from maze.write.datasets.different import different_mazes
from maze.write.npz import Arrays, arrays_of, npz_of
from maze.write.png import png_work
from maze.write.records import json_of, record_of
from maze.write.text import text_of_maze
from maze.write.tiled.map_file import tiled_files, tiled_zip

FORMATS = (*registry.FORMATS, "tmj", "html")
DATA_FORMATS = ("jsonl", "npz")  # these always hold the solution and the figures
SET_FORMATS = (*DATA_FORMATS, "json", "text")
_ENDINGS = {name: name for name in FORMATS} | {"": "text", "txt": "text", "htm": "html", "zip": "tmj"}
# The formats in which each option makes a difference.
_OPTIONS = {
    **dict.fromkeys(("ink", "paper", "solution_color", "line_width", "size"), ("svg", "png")),
    **dict.fromkeys(("border", "corridor", "tile_size", "walls"), ("tmj",)),
    **dict.fromkeys(("theme", "no_solution"), ("html",)),
    "blocks": ("svg", "png", "html"),
}
MAX_NPZ_CELLS = 200_000_000  # an archive is put together in memory


def format_of(flags: Namespace) -> str:
    if flags.format is not None:
        return values.choice("the format", flags.format, FORMATS)
    ending = Path(flags.output or "").suffix.lower()
    if ending[1:] not in _ENDINGS:
        raise MazeError(f"No format has the ending {quoted(ending)}: add --format with {either(FORMATS)}.")
    return _ENDINGS[ending[1:]]


def check_options(flags: Namespace, format: str) -> None:
    """Refuse an option that would be ignored, and a style that is no good."""
    for name, formats in _OPTIONS.items():
        if getattr(flags, name) not in (None, False) and format not in formats:
            raise MazeError(
                f"The option {flag_of(name)} is for {either(formats)}, and the format is {format}."
            )
    if (flags.paper or "").strip().lower() in PAPERS:
        raise MazeError("Here --paper is the background's colour: for pages to print, use maze sheets.")
    style_of(vars(flags))


def exported(maze: Maze, solution: Solution | None, flags: Namespace) -> tuple[bytes, list[str]]:
    """One maze's file, and what there is to say about it."""
    format, style = format_of(flags), style_of(vars(flags))
    if format == "tmj":
        return _exported_map(maze, flags)
    if format == "html":
        from maze.write.html.standalone import standalone_of

        return with_progress("Writing", standalone_of(maze, player_options(flags))).encode(), []
    if format == "png":
        return with_progress(
            "Drawing", png_work(scene_of(maze, solution.route if solution else None), style)
        ), []
    if format in DATA_FORMATS:
        solution = solution or with_progress("Solving", solution_of(maze))
        report = with_progress("Measuring", report_of(maze, solution if solution.solver == "bfs" else None))
        if format == "npz":
            return npz_of([arrays_of(maze, solution, report)]), []
        return json_of(record_of(maze, solution, report), one_line=True), []
    data = registry.write(maze, format, solution=solution, style=style)
    if format == "text" and maze.shape != "square":
        return data, [f"Text cannot draw a {maze.shape} maze, so this is its link; svg or png shows it."]
    return data, []


def player_options(flags: Namespace) -> dict[str, object]:
    chosen = {name: vars(flags).get(name) for name in ("theme", "blocks", "new_maze")}
    return chosen | {"solution": not flags.no_solution}


def check_set(recipe: Recipe, wanted: int, format: str) -> None:
    if format not in SET_FORMATS:
        raise MazeError(f"A {format} file holds one maze: for more, choose {either(SET_FORMATS)}.")
    if format == "npz" and wanted * recipe.tiling.size > MAX_NPZ_CELLS:
        raise MazeError(
            f"An npz file holds at most {MAX_NPZ_CELLS:,} cells in all: use jsonl, which streams."
        )


def export_set(file: IO[bytes], recipe: Recipe, wanted: int, jobs: int | None, flags: Namespace) -> int:
    """Write different mazes as they come, and return how many there were."""
    format, found = format_of(flags), 0
    mazes = different_mazes(recipe, wanted, partial(entry_of, format=format, solved=flags.solution), jobs)

    def counted(show: Callable[[float], None]) -> Iterator[Any]:
        nonlocal found
        for found, entry in enumerate(mazes, 1):
            yield entry
            if not file.isatty():
                show(found / wanted)

    with closing(mazes), progress("Carving") as show:
        if format == "npz":
            file.write(npz_of(counted(show)))
            return found
        opening, between = {"json": (b"[\n", b","), "text": (b"", b"\n"), "jsonl": (b"", b"")}[format]
        for entry in counted(show):
            file.write((opening if found == 1 else between) + entry)
        file.write(b"]\n" if format == "json" else b"")
    return found


def entry_of(maze: Maze, format: str, solved: bool) -> bytes | Arrays:
    """One maze's part of a data set. Workers call this."""
    solution = finish(solution_of(maze)) if solved or format in DATA_FORMATS else None
    report = finish(report_of(maze, solution)) if format in DATA_FORMATS else None
    if format == "npz":
        return arrays_of(maze, solution, report)
    if format == "text":
        heading = f"Seed {quoted(maze.seed)}\n".encode()
        return heading + text_of_maze(maze, solution.route if solution else None)
    return json_of(record_of(maze, solution, report), one_line=True)


def _exported_map(maze: Maze, flags: Namespace) -> tuple[bytes, list[str]]:
    """The map, once its tile picture is written beside where it will be."""
    path = Path(flags.output if is_file(flags.output) else "maze")
    if path.suffix.lower() == ".zip":
        return tiled_zip(maze, path.stem.encode(errors="replace").decode(), vars(flags)), []
    (_, tile_map), (picture_name, picture) = tiled_files(maze, path.stem, vars(flags)).items()
    if not is_file(flags.output):
        return tile_map, ["The map needs its tile picture: name a file with -o to get both."]
    put(str(path.with_name(picture_name)), picture)
    return tile_map, [f"Its tile picture is {picture_name}, in the same folder."]
