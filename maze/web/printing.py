"""The requests for worksheets and books. A preview asks for one page after another."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypedDict

from maze.base import values
from maze.base.errors import MazeError
from maze.base.work import Work, span
from maze.web.exports import FileReply
from maze.web.shown import Texts, maze_at

if TYPE_CHECKING:
    from maze.model.recipe import Recipe
    from maze.write.print.document import Document
    from maze.write.print.puzzles import Puzzles


class PageReply(TypedDict):
    svg: str
    pages: int
    progress: float  # of the whole preview


def print_page(link: str, options: Texts, index: int) -> Work[PageReply]:
    from maze.write.print.files import CARVING, page_svg

    document = yield from _document(link, options)
    count, carving = (
        len(document.plans),
        CARVING if link else 0,
    )  # worksheets are all carved for the first page
    low, high = (carving + (1 - carving) * done / count for done in (index, index + 1))
    page = yield from span(
        document.page(values.whole("the page", index, 0, count - 1)), low if index else 0, high
    )
    return {"svg": (yield from span(page_svg(page), high, high)), "pages": count, "progress": high}


def print_file(link: str, options: Texts, format: str) -> Work[FileReply]:
    from maze.write.print.files import DOCUMENT_FORMATS

    ending, write = DOCUMENT_FORMATS[values.choice("the format", format, DOCUMENT_FORMATS)]
    document = yield from _document(link, options)
    data = yield from write(document)
    first = yield from document.puzzles.solved(0)
    name = f"maze-{first.maze.fingerprint[:8]}-{'sheets' if link else 'book'}"
    return {"name": name + f"-{format}" * (ending == ".zip") + ending, "data": memoryview(data)}


def _document(link: str, options: Texts) -> Work["Document"]:
    """Worksheets like the maze at a link or, with no link, a book."""
    recipe = (yield from maze_at(link)).recipe if link else None
    if link and not recipe:
        raise MazeError(
            "Worksheets are carved from settings, and this maze was opened or edited: "
            "to print it alone, choose PDF under Download."
        )
    return _planned(recipe, tuple((options | {"font": ""}).items()))


@lru_cache(maxsize=1)
def _planned(recipe: "Recipe | None", options: tuple[tuple[str, str], ...]) -> "Document":
    from maze.write.print.book import book_of
    from maze.write.print.sheets import sheets_of

    document = sheets_of(recipe, dict(options)) if recipe else book_of(dict(options))
    document.setup.lettering.check(document.words())
    return replace(document, puzzles=_kept(document.puzzles))


@lru_cache(maxsize=1)
def _kept(puzzles: "Puzzles") -> "Puzzles":
    """The same mazes as last time are carved already, so a change of words or margins shows at once."""
    return puzzles


REQUESTS = print_page, print_file
