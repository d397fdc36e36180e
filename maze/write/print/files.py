"""Pages as a file: PDF, HTML to print from a browser, or a zip of pictures."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

from maze.base.errors import MazeError, Message
from maze.base.languages import language_of, printed
from maze.base.work import Work, span
from maze.draw.drawing import drawing_of, extent_of, scale_of
from maze.draw.primitives import PIXELS_PER, Drawing, Page, Text
from maze.draw.style import Style, given_in, style_of
from maze.write.archive import zip_of
from maze.write.export import Export
from maze.write.fonts import lettering_of
from maze.write.png import png_file
from maze.write.print import figure
from maze.write.print.cover import cover_of
from maze.write.print.document import LEAST_CELL, RULES_HEIGHT, Document, rule_line
from maze.write.print.layouts import turned_to_fit
from maze.write.print.setup import BLACK, Setup, printable, setup_of
from maze.write.svg import font_style, page_element, svg_file

CARVING = 0.6  # its share of the work

POSTER_CELL = 2  # millimetres, for a maze that is too fine for A4
LARGEST_SIDE = 200 * PIXELS_PER["in"]  # that PDF allows


def pdf_of(document: Document) -> Work[bytes]:
    from maze.write.pdf import PdfFile

    setup, count = document.setup, len(document.plans)
    setup.lettering.check(document.words())
    words = {"Title": setup.words["title"], "Author": setup.words["author"]}
    file = PdfFile(setup.lettering, words, grayscale=setup.grayscale)
    yield from _carve(document)
    for index in range(count):
        yield (done := CARVING + (1 - CARVING) * index / count)
        yield from span(file.add((yield from span(document.page(index), done, done))), done, done)
    yield 1
    return file.finished()


def html_of(document: Document) -> Work[bytes]:
    """A page shrinks to whatever paper is in the printer, so none can spill over."""
    setup, (width, height), count = document.setup, document.setup.size, len(document.plans)
    font = setup.lettering.device if setup.lang == "en" else setup.lettering
    pages: list[str] = []
    texts: list[Text] = []
    yield from _carve(document)
    for index in range(count):
        yield (done := CARVING + (1 - CARVING) * index / count)
        page = yield from span(document.page(index), done, done)
        svg = yield from span(page_element(page, font=font), done, done)
        pages.append(f'<section class="page">{svg}</section>\n')
        texts += page.texts()
    yield 1
    return f"""<!doctype html>
<html lang="{setup.lang}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{escape(setup.words["title"] or printed(Message("paper-title"), setup.lang))}</title>
<style>
@page {{ size: {width:g}mm {height:g}mm; margin: 0 }}
html {{ color-scheme: only light }}
body {{ margin: 0 }}
.page + .page {{ break-before: page }}
.page > svg {{ display: block; max-width: 100%; height: auto; margin: auto }}
@media print {{ .page > svg {{ max-height: 100vh }} }}
@media screen {{
  html {{ background: #e4e6eb }}
  .page > svg {{ margin: 8mm auto; box-shadow: 0 1px 6px #0003 }}
}}
</style>
{font_style(texts)}</head>
<body><main>
{"".join(pages)}</main></body></html>
""".encode()


def pictures_of(document: Document, ending: str) -> Work[bytes]:
    """Each puzzle and its answer, at the size that the puzzle has on its page, and a list of their links."""
    slots = [slot for slot in document.slots() if not slot.is_answer]
    files, links, lettering = {}, ["number,link"], document.setup.lettering
    if ending == "png":
        lettering.check(document.marks())
    share = CARVING if ending == "svg" else 0.1
    yield from span(_carve(document), 0, share / CARVING)
    for slot in slots:
        yield (done := share + (0.95 - share) * slot.index / len(slots))
        for folder in ("puzzles", "answers"):
            shown = replace(slot, is_answer=folder == "answers")
            scene, figure = yield from span(document.figure(shown), done, done)
            drawing = replace(figure.drawing, paper="#ffffff")
            if ending == "png":
                data = yield from span(png_file(drawing, scene, lettering), done, done)
            else:
                data = (yield from span(svg_file(drawing, scene, lettering.device), done, done)).encode()
            files[f"{folder}/{slot.index + 1:03}.{ending}"] = data
        links.append(f'{slot.index + 1},"{document.setup.qr}{figure.link}"')
    return (yield from span(zip_of(files | {"links.csv": "\n".join([*links, ""]).encode()}), 0.95, 1))


def page_svg(page: Page, font: object) -> Work[str]:
    return page_element(page, font_style(page.texts()), font)


def _carve(document: Document) -> Work[None]:
    last = max(slot.index for slot in document.slots())
    yield from span(document.puzzles.solved(last), 0, CARVING)


# The ending and the writer of each format.
DOCUMENT_FORMATS: dict[str, tuple[str, Callable[[Document], Work[bytes]]]] = {
    "pdf": (".pdf", pdf_of),
    "cover": (".pdf", cover_of),
    "html": (".html", html_of),
    "svg": (".zip", partial(pictures_of, ending="svg")),
    "png": (".zip", partial(pictures_of, ending="png")),
}


def write_pdf(export: Export) -> Work[bytes]:
    """One maze, filling a page or, if a size is given, as a picture of that size."""
    from maze.write.pdf import PdfFile

    lang = language_of(export.options.get("lang"))
    title = printed(Message("paper-a-maze"), lang)
    file = PdfFile(lettering_of(export.options.get("font"), lang), {"Title": title})
    yield from span(file.add((yield from span(_page(export), 0, 0.4))), 0.4, 1)
    return file.finished()


def pdf_preview(export: Export) -> Work[str]:
    """The same page, for a preview."""
    return (yield from page_svg((yield from _page(export)), export.options.get("font")))


def _page(export: Export) -> Work[Page]:
    (setup, scale), style = pdf_plan(export), style_of(export.options)
    if style.ink == Style.ink:
        style = replace(style, ink=BLACK)
    style = style if style.thickness else printable(style)  # a cutter reads a line's exact colour
    scene = yield from export.scene()
    if scale:
        drawing = yield from drawing_of(scene, style, scale)
        layers = tuple(figure.with_ink_enough(each, style) for each in drawing.layers)
        return Page(replace(drawing, layers=layers))
    lines = rule_line(export.maze, setup.frame(1), setup.lang)
    rules = tuple(replace(line, color=style.ink) for line in lines)
    sheet = Drawing(*setup.size, PIXELS_PER["mm"], style.paper, (), (), rules, unit="mm")
    box = setup.frame(1).less(top=RULES_HEIGHT * len(rules))
    return Page(sheet, ((yield from figure.figure_in(box, scene, style)),))


def pdf_plan(export: Export) -> tuple[Setup, float | None]:
    """The page that the maze fills, unless the picture is the page: then also its scale."""
    given, maze, style = given_in(export.options), export.maze, style_of(export.options)
    if style.size and "page" in given:
        raise MazeError("pdf-page-and-size")
    if style.thickness and "page" in given:
        raise MazeError("pdf-page-and-thickness")
    is_sized = bool(style.size or style.thickness)
    extent = figure.extent_of(maze.grid)
    setup = turned_to_fit(setup_of({"page": given.get("page"), "lang": given.get("lang")}, {}), extent)
    is_too_fine = figure.cell_in(setup.frame(1), extent) < LEAST_CELL
    if is_too_fine and "page" in given:
        raise MazeError("pdf-too-fine", least=LEAST_CELL)
    if not (is_sized or is_too_fine):
        return setup, None
    largest = LARGEST_SIDE / max(extent_of(maze))
    scale = scale_of(maze, style) if is_sized else min(POSTER_CELL * PIXELS_PER["mm"], largest)
    if scale > largest:
        raise MazeError("pdf-too-large")
    return setup, scale
