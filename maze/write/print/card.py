"""A folded card, with the maze on the front and a line inside: two sides, flipped on the short edge."""

from dataclasses import replace

from maze.base.errors import MazeError, Message
from maze.base.languages import printed
from maze.base.work import Work, span
from maze.draw.colors import WHITE
from maze.draw.primitives import PIXELS_PER, Drawing, Page
from maze.model.scene import scene_of
from maze.write.export import Export
from maze.write.pdf import PdfFile
from maze.write.print.document import LEADING, LEAST_CELL, RULES_HEIGHT, paragraph, rule_line
from maze.write.print.figure import cell_in, extent_of, figure_in
from maze.write.print.setup import Box, setup_of

LINE_SIZE = 11  # millimetres, at most


def write_card(export: Export) -> Work[bytes]:
    """A wide maze folds at the top and any other at the side. Either way both pages use their second half."""
    maze, extent = export.maze, extent_of(export.maze.grid)
    is_wide = extent[0] > 1.1 * extent[1]
    setup = setup_of({**export.options, "orientation": "portrait" if is_wide else "landscape"}, {})
    (width, height), margin = setup.size, setup.margin
    left, top = (0, height / 2) if is_wide else (width / 2, 0)
    half = Box(left + margin, top + margin, width - left - 2 * margin, height - top - 2 * margin)
    half = setup.sided(half, width)
    if cell_in(front := half.less(bottom=RULES_HEIGHT), extent) < LEAST_CELL:
        raise MazeError("card-too-fine", least=LEAST_CELL)
    figure = yield from span(figure_in(front, scene_of(maze), setup.style), 0, 0.4)
    lines = paragraph(setup, setup.words["message"], half, LINE_SIZE)
    drop = (half.height - sum(line.size * LEADING for line in lines)) / 2
    sheet = Drawing(width, height, PIXELS_PER["mm"], WHITE, (), (), unit="mm")
    outside = replace(sheet, texts=(*rule_line(maze, half._replace(top=front.bottom), setup.lang),))
    inside = replace(sheet, texts=tuple(replace(line, y=line.y + drop) for line in lines))
    file = PdfFile(setup.lettering, {"Title": printed(Message("paper-a-card"), setup.lang)})
    yield from span(file.add(Page(outside, (figure,))), 0.4, 1)
    yield from span(file.add(Page(inside)), 1, 1)
    return file.finished()
