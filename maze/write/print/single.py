"""One maze as a PDF: filling a page or, if a size is given, as a picture of that size."""

from dataclasses import replace

from maze.base.errors import MazeError
from maze.base.work import Work, span
from maze.draw.drawing import drawing_of, extent_of, scale_of
from maze.draw.primitives import PIXELS_PER, Drawing, Page
from maze.draw.style import Style, given_in, style_of
from maze.write.export import Export
from maze.write.print import figure, files
from maze.write.print.document import LEAST_CELL
from maze.write.print.setup import BLACK, setup_of
from maze.write.print.sheets import turned_to_fit

POSTER_CELL = 2  # millimetres, for a maze that is too fine for A4
LARGEST_SIDE = 200 * PIXELS_PER["in"]  # that PDF allows


def write_pdf(export: Export) -> Work[bytes]:
    from maze.write.pdf.file import PdfFile

    file = PdfFile(setup_of({"font": export.options.get("font")}, {}).lettering, {"Title": "A maze"})
    yield from span(file.add((yield from span(_page(export), 0, 0.4))), 0.4, 1)
    return file.finished()


def page_svg(export: Export) -> Work[str]:
    """The same page, for a preview."""
    return (yield from files.page_svg((yield from _page(export))))


def _page(export: Export) -> Work[Page]:
    given, maze, style = given_in(export.options), export.maze, style_of(export.options)
    if style.ink == Style.ink:
        style = replace(style, ink=BLACK)
    if style.size and "page" in given:
        raise MazeError("Give a PDF either a page, which the maze fills, or a size, but not both.")
    if style.thickness and "page" in given:
        raise MazeError("Walls of a set thickness are not scaled to fill a page: give a size instead.")
    is_sized = bool(style.size or style.thickness)
    extent = figure.extent_of(maze.grid)
    setup = turned_to_fit(setup_of({"page": given.get("page")}, {}), extent)
    is_too_fine = figure.cell_in(setup.frame(1), extent) < LEAST_CELL
    if is_too_fine and "page" in given:
        raise MazeError(
            f"The cells would print under {LEAST_CELL:g} mm wide, too fine for a pencil: "
            "choose a larger page, or a size."
        )
    scene = yield from export.scene()
    if not (is_sized or is_too_fine):
        sheet = Drawing(*setup.size, PIXELS_PER["mm"], style.paper, (), unit="mm")
        return Page(sheet, ((yield from figure.figure_in(setup.frame(1), scene, style)),))
    largest = LARGEST_SIDE / max(extent_of(maze))
    scale = scale_of(maze, style) if is_sized else min(POSTER_CELL * PIXELS_PER["mm"], largest)
    if scale > largest:
        raise MazeError("A PDF's page is at most 200 in (5,080 mm) a side: choose a smaller size, or SVG.")
    return Page((yield from drawing_of(scene, style, scale)))
