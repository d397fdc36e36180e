"""The requests for whatever leaves the page: a download, worksheets, a book or an embed."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypedDict

from maze.base import values
from maze.base.errors import MazeError, Message
from maze.base.work import Work, span
from maze.carvers.plan import carve
from maze.draw.lettering.stamps import Device
from maze.links.payload import payload_of
from maze.model.series import daily_recipe
from maze.solvers.solution import solution_of
from maze.web.shown import Texts, maze_at

if TYPE_CHECKING:
    from maze.model.recipe import Recipe
    from maze.write.export import Export
    from maze.write.print.document import Document
    from maze.write.print.puzzles import Puzzles


class FileReply(TypedDict):
    name: str
    data: memoryview


class PreviewReply(TypedDict):
    name: str
    about: str
    warning: str
    picture: str
    text: str


def export(link: str, format: str, options: Texts, device: Device | None) -> Work[FileReply]:
    from maze.write.registry import FORMATS

    job, _ = yield from _export_of(link, format, options, device)
    data = yield from FORMATS[format].write(job)
    return {"name": _download_name(job), "data": memoryview(data)}


def preview(link: str, format: str, options: Texts, device: Device | None) -> Work[PreviewReply]:
    from maze.write.preview import glimpse_of

    job, warning = yield from _export_of(link, format, options, device)
    about, picture, text = yield from glimpse_of(job, format)
    return {"name": _download_name(job), "about": about, "warning": warning, "picture": picture, "text": text}


def _export_of(link: str, format: str, options: Texts, device: Device | None) -> Work[tuple["Export", str]]:
    """What to write, with the route of the option `solver`, and a warning if that finds none."""
    from maze.write.export import Export
    from maze.write.registry import FORMATS

    maze, chosen = (yield from maze_at(link)), FORMATS[values.choice(Message("name-format"), format, FORMATS)]
    given: dict[str, object] = {**options, "font": device}
    words, warning = ["maze", maze.fingerprint[:8]], ""
    if "solution" in chosen.options and values.switch("solution", options.get("solution") or False):
        solver = "bfs" if chosen.is_playable else options.get("solver", "bfs")
        solution = yield from span(solution_of(maze, solver), 0, 0)
        if solution.reason:
            warning = Message("export-will-lack-solution", reason=solution.reason)
        if not chosen.is_playable:
            given["solution"] = solution
            words += [] if warning else ["solved"]
    words += {"distance": ["heat-map"], "flaws": ["flaws"]}.get(options.get("highlight", ""), [])
    return Export(maze, given, "-".join(words) + chosen.endings[0]), warning


def _download_name(job: "Export") -> str:
    return job.file_name.replace(".zip", "-tiled.zip")


class PageReply(TypedDict):
    svg: str
    pages: int
    progress: float  # of the whole preview
    advice: list[str]


def print_page(link: str, options: Texts, index: int, device: Device | None) -> Work[PageReply]:
    """A preview asks for one page after another."""
    from maze.write.print.cover import advice_on
    from maze.write.print.files import CARVING, page_svg

    document = yield from _document(link, options, device)
    count = len(document.plans)
    carving = CARVING if link else 0  # worksheets are all carved for the first page
    low, high = (carving + (1 - carving) * done / count for done in (index, index + 1))
    index = values.whole(Message("name-page"), index, 0, count - 1)
    page = yield from span(document.page(index), low if index else 0, high)
    svg = yield from span(page_svg(page, document.setup.lettering), high, high)
    return {"svg": svg, "pages": count, "progress": high, "advice": [] if link else advice_on(document)}


def print_file(link: str, options: Texts, format: str, device: Device | None) -> Work[FileReply]:
    from maze.write.print.files import DOCUMENT_FORMATS

    ending, write = DOCUMENT_FORMATS[values.choice(Message("name-format"), format, DOCUMENT_FORMATS)]
    document = yield from _document(link, options, device)
    data = yield from write(document)
    first = yield from document.puzzles.solved(0)
    name = f"maze-{first.maze.fingerprint[:8]}-{'sheets' if link else 'book'}"
    return {"name": name + f"-{format}" * (ending != f".{format}") + ending, "data": memoryview(data)}


def _document(link: str, options: Texts, device: Device | None) -> Work["Document"]:
    """Worksheets like the maze at a link or, with no link, a book."""
    recipe = (yield from maze_at(link)).recipe if link else None
    if link and not recipe:
        raise MazeError("sheets-need-recipe")
    return _planned(recipe, tuple({**options, "font": device}.items()))


@lru_cache(maxsize=1)
def _planned(recipe: "Recipe | None", options: tuple[tuple[str, object], ...]) -> "Document":
    from maze.write.print.layouts import book_of, sheets_of

    document = sheets_of(recipe, dict(options)) if recipe else book_of(dict(options))
    document.setup.lettering.check(document.words())
    return replace(document, puzzles=_kept(document.puzzles))


@lru_cache(maxsize=1)
def _kept(puzzles: "Puzzles") -> "Puzzles":
    """The same mazes as last time are carved already, so a change of words or margins shows at once."""
    return puzzles


class SnippetReply(TypedDict):
    snippet: str


class PayloadReply(TypedDict):
    packed: str


def snippet(link: str, base: str, options: Texts) -> Work[SnippetReply]:
    from maze.write.html.snippet import daily_snippet, snippet_of

    if options.get("daily") == "1":
        return {"snippet": daily_snippet(base, options)}
    return {"snippet": (yield from snippet_of((yield from maze_at(link)), base, options))}


def embedded(link: str) -> Work[PayloadReply]:
    maze = yield from span(maze_at(link), 0, 0.9)
    return {"packed": (yield from span(payload_of(maze, True), 0.9, 1))}


def embedded_daily(date: str) -> Work[PayloadReply]:
    return {"packed": (yield from payload_of((yield from carve(daily_recipe(date))), True))}


REQUESTS = export, preview, print_page, print_file, snippet, embedded, embedded_daily
