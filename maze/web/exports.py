"""The requests for a download and its preview, from the same writers that the command uses."""

from typing import TYPE_CHECKING, TypedDict

from maze.base import values
from maze.base.work import Work, span
from maze.solvers.solution import solution_of
from maze.web.shown import Texts, maze_at

if TYPE_CHECKING:
    from maze.write.export import Export


class FileReply(TypedDict):
    name: str
    data: memoryview


class PreviewReply(TypedDict):
    name: str
    about: str
    warning: str
    picture: str
    text: str


def export(link: str, format: str, options: Texts) -> Work[FileReply]:
    from maze.write.registry import FORMATS

    job, _ = yield from _export_of(link, format, options)
    data = yield from FORMATS[format].write(job)
    return {"name": _download_name(job), "data": memoryview(data)}


def preview(link: str, format: str, options: Texts) -> Work[PreviewReply]:
    from maze.write.preview import glimpse_of

    job, warning = yield from _export_of(link, format, options)
    about, picture, text = yield from glimpse_of(job, format)
    return {"name": _download_name(job), "about": about, "warning": warning, "picture": picture, "text": text}


def _export_of(link: str, format: str, options: Texts) -> Work[tuple["Export", str]]:
    """What to write, with the route of the option `solver`, and a warning if that finds none."""
    from maze.write.export import Export
    from maze.write.registry import FORMATS

    maze, chosen = (yield from maze_at(link)), FORMATS[values.choice("the format", format, FORMATS)]
    given: dict[str, object] = dict(options)
    words, warning = ["maze", maze.fingerprint[:8]], ""
    if "solution" in chosen.options and values.switch("solution", options.get("solution") or False):
        solver = "bfs" if chosen.is_playable else options.get("solver", "bfs")
        solution = yield from span(solution_of(maze, solver), 0, 0)
        if solution.reason:
            warning = f"This file will have no solution. {solution.reason}"
        if not chosen.is_playable:
            given["solution"] = solution
            words += [] if warning else ["solved"]
    words += {"distance": ["heat-map"], "flaws": ["flaws"]}.get(options.get("highlight", ""), [])
    return Export(maze, given, "-".join(words) + chosen.endings[0]), warning


def _download_name(job: "Export") -> str:
    return job.file_name.replace(".zip", "-tiled.zip")


REQUESTS = export, preview
