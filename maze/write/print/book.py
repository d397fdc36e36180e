"""A book's inside: a title page, mazes that grow harder, and their answers. Its page count is even."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from maze.base import values
from maze.base.work import finish
from maze.carvers.plan import carve
from maze.draw.primitives import Figure, Layer, Text
from maze.draw.style import given_in
from maze.model.recipe import recipe_of
from maze.model.scene import scene_of
from maze.write.print.document import (
    FOOTER,
    LEADING,
    SMALL,
    Document,
    PagePlan,
    Slot,
    captioned,
    footer,
    paragraph,
    printed_cell,
)
from maze.write.print.figure import figure_in
from maze.write.print.rising import RisingPuzzles, rising_puzzles
from maze.write.print.setup import BLACK, Box, Setup, arrangement, setup_of
from maze.write.print.shapes import STARS

# With the usual margin, this gutter leaves the 0.75 in that a glued spine of up to 700 pages needs.
DEFAULTS = {"page": "8.5x11in", "gutter": "6.5mm"}
ANSWERS_PER_PAGE = 4, 2, 1  # each page takes the first at which it is easily read, unless a number was chosen
EASY_ANSWER_CELL = 0.9
HEADING = 8


def book_of(options: Mapping[str, object]) -> Document:
    setup, given = setup_of(options, DEFAULTS), given_in(options)
    puzzles = rising_puzzles(given, setup.size, setup.per_page)
    has_stars = values.switch("stars", given.get("stars", True))
    has_front = any(setup.words[name] for name in ("title", "subtitle", "author", "imprint"))
    plans = [_title_page(setup, puzzles.seed), _imprint_page(setup, puzzles.seed)] if has_front else []
    plans += _maze_pages(setup, puzzles, len(plans) + 1, has_stars)
    plans += _answer_pages(setup, puzzles, len(plans) + 1)
    if not has_front and setup.words["seed_word"]:
        plans.append(_imprint_page(setup, puzzles.seed, len(plans) + 1))
    return Document(setup, puzzles, (*plans, *[PagePlan()] * (len(plans) % 2)))


def _title_page(setup: Setup, seed: str) -> PagePlan:
    frame = setup.frame(1)
    unit = min(frame.width, 0.72 * frame.height) / 100

    def band(top: float, bottom: float) -> Box:
        return frame.less(top * frame.height, (1 - bottom) * frame.height)

    title = paragraph(setup, "title", band(0.06, 0.32), 12.5 * unit, bold=True)
    drop = band(0.06, 0.32).height - sum(line.size * LEADING for line in title)
    title = [replace(line, y=line.y + min(drop, 0.12 * frame.height)) for line in title]
    below = title[-1].y + title[-1].size if title else band(0.3, 1).top
    subtitle = paragraph(
        setup, "subtitle", Box(frame.left, below, frame.width, 0.12 * frame.height), 5 * unit
    )
    author = paragraph(setup, "author", band(0.87, 0.99), 5 * unit)
    return PagePlan((*title, *subtitle, _emblem(setup, band(0.47, 0.79), seed), *author))


def _emblem(setup: Setup, box: Box, seed: str) -> Figure:
    maze = finish(carve(recipe_of({"kind": "wall", "shape": "polar", "rows": 7, "seed": seed})))
    figure = finish(figure_in(box, scene_of(maze), setup.style, has_pointers=False))
    walls = tuple(replace(layer, color=BLACK) for layer in figure.drawing.layers if layer.name == "walls")
    return replace(figure, drawing=replace(figure.drawing, layers=walls, discs=(), texts=()), link="")


def _imprint_page(setup: Setup, seed: str, number: int = 2) -> PagePlan:
    frame = setup.frame(number)
    lines = paragraph(setup, "imprint", frame.less(bottom=FOOTER), 1.1 * SMALL)
    drop = frame.bottom - FOOTER - lines[-1].y if lines else 0
    return PagePlan(
        (*(replace(line, y=line.y + drop) for line in lines), *footer(frame, middle=setup.seed_line(seed)))
    )


def _maze_pages(setup: Setup, puzzles: RisingPuzzles, first_page: int, has_stars: bool) -> Iterator[PagePlan]:
    levels, way = puzzles.levels, arrangement(setup.per_page, setup.size)
    for number, first in enumerate(range(0, len(levels), setup.per_page), first_page):
        parts: list[Text | Layer | Slot] = [*_folio(setup, number)]
        boxes = setup.frame(number).less(bottom=FOOTER).cut(*way)
        for index, box in zip(range(first, len(levels)), boxes, strict=False):
            level = setup.words["level_word"] and setup.numbered("level_word", levels[index])
            caption, rating = setup.numbered("maze_word", index + 1), has_stars * _rating(levels, index)
            parts += captioned(
                setup, box, index, is_answer=False, caption=caption, level=level, rating=rating
            )
        yield PagePlan(tuple(parts))


def _rating(levels: tuple[int, ...], index: int) -> int:
    """Stars run from one to five through the book; if it keeps to one level, through all thirty."""
    first, last = (levels[0], levels[-1]) if levels[0] < levels[-1] else (1, 30)
    return min(1 + STARS * (levels[index] - first) // (last - first), STARS)


def _answer_pages(setup: Setup, puzzles: RisingPuzzles, first_page: int) -> list[PagePlan]:
    counts = ANSWERS_PER_PAGE if setup.answers_per_page is None else (setup.answers_per_page,)
    plans: list[PagePlan] = []
    left = range(len(puzzles.levels) if counts[0] else 0)
    while left:
        for count in counts:
            plan = _answer_page(setup, first_page + len(plans), left, count)
            if all(printed_cell(slot, puzzles) >= EASY_ANSWER_CELL for slot in plan.slots):
                break
        plans.append(plan)
        left = left[count:]
    return plans


def _answer_page(setup: Setup, number: int, indices: range, count: int) -> PagePlan:
    word, frame = setup.words["answers_word"], setup.frame(number)
    size = min(HEADING, frame.width / 18)
    heading = Text(
        "answers", word, frame.middle, frame.top + 0.55 * size, size, BLACK, True, max_width=frame.width
    )
    parts: list[Text | Layer | Slot] = [heading, *_folio(setup, number)]
    boxes = frame.less(2 * size if word else 0, FOOTER).cut(*arrangement(count, setup.size))
    for index, box in zip(indices, boxes, strict=False):
        parts += captioned(setup, box, index, is_answer=True, caption=setup.numbered("maze_word", index + 1))
    return PagePlan(tuple(parts))


def _folio(setup: Setup, number: int) -> list[Text]:
    """The page's number, in its outer corner."""
    text = str(number) if setup.page_numbers else ""
    return footer(setup.frame(number), right=text) if number % 2 else footer(setup.frame(number), left=text)
