"""A book's wraparound cover, and what else a print service asks. The figures are Amazon KDP's, in inches."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from maze.base.errors import MazeError, Message
from maze.base.languages import printed
from maze.base.work import Work, finish, span
from maze.draw.colors import WHITE, contrast, deepened, mixed
from maze.draw.marks import lettering
from maze.draw.primitives import PIXELS_PER, Drawing, Figure, Layer, Page, Text
from maze.draw.strokes import circle
from maze.draw.style import NO_PAPER, Style
from maze.model.scene import scene_of
from maze.write.print.document import LEADING, Document, paragraph
from maze.write.print.figure import figure_in, polygons
from maze.write.print.layouts import vignette
from maze.write.print.puzzles import RisingPuzzles
from maze.write.print.setup import BLACK, STOCKS, Box

INCH = 25.4
BLEED, SAFE, FOLD, BARCODE = 0.125 * INCH, 0.25 * INCH, 0.0625 * INCH, (2 * INCH, 1.2 * INCH)
LEAST_PAGES, LEAST_TYPE = 24, 7 / 72 * INCH  # no spine has room for such type under the 80 pages required
INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}  # up to so many pages
SUN, CREAM, TRAIL = "#ffc93c", "#fffaf0", "#f0502b"
FINEST_SAMPLE = 12  # a level


def advice_on(book: Document) -> list[str]:
    """What a print service would refuse, or the author miss."""
    setup, puzzles, pages = book.setup, book.puzzles, len(book.plans)
    inside = INCH * next((least for most, least in INSIDE_MARGINS.items() if pages <= most), 0.875)
    faults = {
        Message("book-outlines-wait"): isinstance(puzzles, RisingPuzzles) and puzzles.lacks_outlines,
        Message("book-too-thin", least=LEAST_PAGES): pages < LEAST_PAGES,
        Message("book-margin-narrow", least=SAFE): setup.margin < SAFE,
        Message("book-gutter-narrow", least=round(inside, 3)): setup.margin + setup.gutter < inside - 1e-3,
    }
    return [note for note, holds in faults.items() if holds]


def cover_of(book: Document) -> Work[bytes]:
    from maze.write.pdf import PdfFile

    setup, puzzles, words, (width, height) = book.setup, book.puzzles, book.setup.words, book.setup.size
    if not isinstance(puzzles, RisingPuzzles):
        raise MazeError("cover-needs-book")
    spine, unit = len(book.plans) * STOCKS[setup.stock] * INCH, min(width, 0.75 * height) / 100
    ground, ink, count = setup.cover_color, lettering(setup.cover_color), len(puzzles.levels)
    whole = Box(0, 0, 2 * (width + BLEED) + spine, height + 2 * BLEED)
    page, dark = Box(BLEED, BLEED, width, height).inset(max(SAFE, 8 * unit)), deepened(ground, CREAM, 9)
    front, back = page._replace(left=page.left + width + spine), page.less(bottom=BARCODE[1] + 2)
    front, back = setup.sided(front, whole.width), setup.sided(back, whole.width)
    way = -1 if setup.is_leftward else 1

    def lines(text: str, box: Box, size: float, color: str = ink, bold: bool = True) -> list[Text]:
        found = paragraph(setup, text, box, size * unit, bold=bold)
        drop = (box.height - sum(line.size * LEADING for line in found)) / 2
        return [replace(line, y=line.y + drop, color=color) for line in found]

    def sheet(*layers: Layer, texts: Iterable[Text] = (), paper: str = NO_PAPER) -> Drawing:
        return Drawing(whole.width, whole.height, PIXELS_PER["mm"], paper, layers, (), tuple(texts))

    # The back: three of the easier mazes on cards, and room for the barcode.
    cell, faint = 7 * unit, Style(ink=mixed(ground, ink, 0.08), line_width=2)
    cols, rows = (int(side // cell) + 3 for side in whole[2:])
    pattern = vignette(Box(-cell, -cell, cols * cell, rows * cell), faint, rows=rows, cols=cols, seed=1)
    figures = [replace(pattern, drawing=replace(pattern.drawing, discs=()))]
    barcode = Box(BLEED + width - SAFE - BARCODE[0], BLEED + height - SAFE - BARCODE[1], *BARCODE)
    figures.append(Figure(sheet(_card(setup.sided(barcode, whole.width), WHITE, 1)), 0, 0))
    last = max(sum(level <= FINEST_SAMPLE for level in puzzles.levels), min(count, 3)) - 1
    yield from span(puzzles.solved(last), 0, 0.9)
    samples, cards = sorted({0, last // 2, last}), back.band(0.54, 0.92).cut(3, 1)
    spare = (back.right - cards[len(samples) - 1].right) / 2  # fewer than three are centred
    cards = [each._replace(left=each.left + spare) for each in cards[: len(samples)]]
    for index, card in zip(samples, cards[::way], strict=True):
        scene = scene_of(finish(puzzles.solved(index)).maze)
        figures.append(Figure(sheet(_card(card, CREAM, 2 * unit)), 0, 0))
        figures.append(finish(figure_in(card.inset(unit), scene, Style(ink=dark), has_pointers=False)))
    blurb = words["blurb"] or Message("paper-blurb", count=count, answers=setup.answers_per_page != 0)
    bright = SUN if contrast(SUN, ground) >= 4.5 else ink
    texts = lines(words["title"], back.band(0.03, 0.22), 8, bright)
    texts += lines(printed(blurb, setup.lang), back.band(0.24, 0.5), 4.2, bold=False)

    # The front: a round maze that someone has begun, and a badge with the count.
    texts += lines(words["title"], front.band(0, 0.24 if words["subtitle"] else 0.3), 19, bright)
    texts += lines(words["subtitle"], front.band(0.24, 0.32), 4.6, bold=False)
    texts += lines(words["author"], front.band(0.945, 1), 5.4)
    hero = front.band(0.34, 0.92)
    radius, centre = min(hero[2:]) / 2, np.array([hero.middle, hero.top + hero.height / 2])
    figures.append(Figure(sheet(Layer("disc", circle(centre, radius), CREAM, 1.4 * unit, fill=1)), 0, 0))
    style = Style(ink=dark, paper=CREAM, line_width=1.3, solution_color=TRAIL, start_color=TRAIL)
    figures.append(vignette(hero.inset(radius / 16), style, 0.5, shape="polar", rows=9, seed=puzzles.seed))
    spot, radius = centre + np.array([0.84 * way, 0.76]) * radius, 0.27 * radius
    badge = Box(*(spot - 0.7 * radius).tolist(), *[1.4 * radius] * 2)
    texts += lines(str(count), badge.band(0, 0.72), 12, BLACK)
    texts += lines(words["mazes_word"], badge.band(0.68, 0.98), 4, BLACK)
    figures.append(Figure(sheet(Layer("badge", circle(spot, radius), SUN, fill=1), texts=texts), 0, 0))

    along = "  ·  ".join(filter(None, (words["title"], words["author"])))
    line = Text("spine", along, height / 2, spine / 2, spine - 2 * FOLD, ink, True, max_width=page.height)
    if along and setup.lettering.size_of(line := replace(line, size=0.9 * line.size)) >= LEAST_TYPE:
        corner = (BLEED + width, BLEED + height) if setup.is_leftward else (BLEED + width + spine, BLEED)
        figures.append(Figure(sheet(texts=[line]), *corner, turn=way))  # it reads from the top down

    setup.lettering.check(text.text for text in texts)
    file = PdfFile(setup.lettering, {"Title": words["title"], "Author": words["author"]})
    yield from span(file.add(Page(sheet(paper=ground), tuple(figures))), 0.9, 1)
    return file.finished()


def _card(box: Box, color: str, rounding: float) -> Layer:
    corners = (box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)
    return Layer("card", polygons(np.array([corners])), color, rounding, fill=1)
