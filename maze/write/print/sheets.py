"""Worksheets: numbered mazes and then their answers, as one HTML document to print."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape
from math import ceil

from maze.base import values
from maze.base.errors import MazeError, quoted
from maze.base.work import Work, finish, span
from maze.draw.drawing import drawing_of
from maze.draw.primitives import Layer
from maze.draw.style import NO_PAPER, Style, given_in, style_of
from maze.model.recipe import Recipe
from maze.model.scene import Scene, scene_of
from maze.write.print.layout import PAGE_SIZES, PER_PAGE, SheetLayout, layout_of
from maze.write.print.puzzles import puzzles_of
from maze.write.svg import svg_element

DEFAULTS = {"count": 12, "per_page": 1, "paper": "a4", "title": "Mazes"}
MAX_COUNT, MAX_TITLE_LENGTH = 200, 200
MAX_SET_CELLS = 500_000

# Printed sizes, in millimetres. A wall grows with its cell only so far, which saves ink.
MIN_CELL, MAX_WALL, MAX_SOLUTION = 1.0, 0.6, 1.2
PIXELS_PER_MM = 96 / 25.4
MARK_SCALE = 14  # marks drawn for this scale fill their cell, and hide no wall
SHADE = 0.18  # the opacity of whatever the screen fills with ink

LEGEND = (
    '<svg viewBox="0 0 44 10" role="img" aria-label="Go from the dot to the target" fill="none">'
    f'<circle cx="5" cy="5" r="4.2" fill="{Style.start_color}"/>'
    '<path d="M14 5h15m-3-3 3 3-3 3" stroke="#555"/>'
    f'<circle cx="39" cy="5" r="4" stroke="{Style.goal_color}" stroke-width="1.6"/>'
    f'<circle cx="39" cy="5" r="1.7" fill="{Style.goal_color}"/></svg>'
)


def sheet_style_of(settings: Mapping[str, object]) -> Style:
    """The style among a worksheet's settings, where `paper` is a size and not a colour."""
    return style_of({**settings, "paper": None})


def sheets_of(recipe: Recipe, options: Mapping[str, object], style: Style) -> Work[str]:
    """The options are those of DEFAULTS. The same recipe and count give the same mazes."""
    given = DEFAULTS | given_in(options)
    count = values.whole("count", given["count"], 1, MAX_COUNT)
    per_page = int(values.choice("mazes per page", _text(given["per_page"]), [str(n) for n in PER_PAGE]))
    page, title = values.choice("paper", given["paper"], PAGE_SIZES), _title(given["title"])
    layout = layout_of(page, per_page, recipe.tiling.extent, title)
    _check_size(recipe, count, layout)

    scenes = yield from span(puzzles_of(recipe, count), 0, 0.9)
    puzzles, answers = [], []
    for number, scene in enumerate(scenes, 1):
        puzzles.append(finish(_figure(number, scene_of(scene.maze), style, layout)))
        answers.append(finish(_figure(number, scene, style, layout)))
        yield 0.9 + 0.1 * number / count

    pages: list[str] = []
    heading = f'<h1 lang="" dir="auto">{escape(title)}</h1>'  # in a language unknown, written either way
    page_count = 2 * ceil(count / per_page)
    for figures, byline in ((puzzles, '<p class="name">Name</p>'), (answers, '<p class="key">Answers</p>')):
        for first in range(0, count, per_page):
            pages.append(
                f'<section class="page"><header>{heading}{byline}</header>\n'
                f'<div class="mazes">{"".join(figures[first : first + per_page])}</div>\n'
                f"<footer><span>Seed <bdi>{escape(quoted(recipe.seed))}</bdi></span>{LEGEND}"
                f"<span>{len(pages) + 1} / {page_count}</span></footer></section>\n"
            )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=840">\n'
        f"<title>{escape(title)}</title>\n<style>{layout.css()}</style></head>\n"
        f"<body><main>\n{''.join(pages)}</main></body></html>\n"
    )


def _text(value: object) -> object:
    return str(value) if isinstance(value, int) and value.bit_length() < 64 else value


def _title(value: object) -> str:
    if not isinstance(text := _text(value), str) or any("\ud800" <= letter <= "\udfff" for letter in text):
        raise MazeError("The title is not valid Unicode text.")
    title = " ".join(text.split())
    if len(title) > MAX_TITLE_LENGTH:
        raise MazeError(f"The title is longer than {MAX_TITLE_LENGTH} characters.")
    return title


def _check_size(recipe: Recipe, count: int, layout: SheetLayout) -> None:
    if layout.cell < MIN_CELL:
        remedy = "a smaller maze" if layout.across * layout.down == 1 else "a smaller maze or fewer to a page"
        raise MazeError(
            f"The cells would print under {MIN_CELL:g} mm wide, too fine for a pencil: choose {remedy}."
        )
    if count * (cells := recipe.tiling.size) > MAX_SET_CELLS:
        raise MazeError(
            f"A set may have {MAX_SET_CELLS:,} cells in all: "
            f"ask for at most {MAX_SET_CELLS // cells} mazes of this size."
        )


def _figure(number: int, scene: Scene, style: Style, layout: SheetLayout) -> Work[str]:
    def lightened(layer: Layer) -> Layer:
        widest = MAX_SOLUTION if layer.name == "solution" else MAX_WALL * style.line_width
        return replace(layer, width=min(layer.width, widest / layout.cell), fill=min(layer.fill, SHADE))

    # Sheets are white, so ink that was chosen for a dark paper would print a blank page.
    ink = style.ink if min(bytes.fromhex(style.ink[1:])) < 160 else Style.ink
    scale = layout.cell * PIXELS_PER_MM
    drawing = yield from drawing_of(scene, replace(style, ink=ink, paper=NO_PAPER), max(scale, MARK_SCALE))
    drawing = replace(drawing, scale=scale, layers=tuple(map(lightened, drawing.layers)))
    name = f"<title>{'The answer to maze' if len(scene.route) else 'Maze'} {number}</title>"
    svg = yield from svg_element(drawing, name)
    return f'<figure data-link="{escape(scene.maze.link)}"><figcaption>{number}</figcaption>{svg}</figure>'
