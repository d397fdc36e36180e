"""Worksheets: mazes that are equally hard under a title and a name line, and then their answers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil

from maze.base import values
from maze.base.errors import MazeError, Message
from maze.draw.primitives import Layer, Text
from maze.draw.style import given_in
from maze.model.recipe import Recipe
from maze.write.print.document import (
    FOOTER,
    LEADING,
    LEAST_CELLS,
    Document,
    PagePlan,
    Slot,
    caption_size,
    captioned,
    footer,
    paragraph,
)
from maze.write.print.figure import cell_in
from maze.write.print.puzzles import AlikePuzzles
from maze.write.print.setup import BLACK, Box, Setup, Size, arrangements, setup_of
from maze.write.print.shapes import rule

COUNT, MAX_COUNT = 12, 200
MAX_SET_CELLS = 500_000
TITLE_SIZE, TITLE_HEIGHT, BYLINE_SIZE, BYLINE_HEIGHT, NAME_LINE = 8, 17, 4, 13, 95
SQUEEZED_CELLS = 0.6, 0.6  # millimetres, in puzzles and in answers
WORTH_TURNING = 1.2  # times the size of the cells


def sheets_of(recipe: Recipe, options: Mapping[str, object]) -> Document:
    """The same recipe and count give the same mazes."""
    given = given_in(options)
    count = values.whole("count", given.get("count", COUNT), 1, MAX_COUNT)
    wording = (
        "" if values.switch(Message("name-no-title"), given.get("no_title", False)) else given.get("title")
    )
    setup = setup_of({**options, "title": wording}, {})
    puzzles = AlikePuzzles(recipe, count)
    setup = turned_to_fit(setup, puzzles.extent(0))
    answers = setup.per_page if setup.answers_per_page is None else setup.answers_per_page
    runs = [(False, setup.per_page, first) for first in range(0, count, setup.per_page)]
    runs += [(True, answers, first) for first in range(0, count, answers)] if answers else []
    title = paragraph(setup, "title", setup.frame(1)._replace(height=TITLE_HEIGHT), TITLE_SIZE, bold=True)
    plans = []
    for number, (is_answer, per_page, first) in enumerate(runs, 1):
        frame = setup.frame(number)
        parts: list[Text | Layer | Slot] = [replace(line, x=frame.middle) for line in title]
        body = frame.less(top=sum(line.size * LEADING for line in title), bottom=FOOTER)
        parts += (byline := list(_byline(setup, body, is_answer=is_answer)))
        body = body.less(top=BYLINE_HEIGHT if byline else 3)
        boxes = _roomiest(body, per_page, puzzles.extent(0))
        for index, box in zip(range(first, count), boxes, strict=False):
            caption = setup.numbered("maze_word", index + 1) if count > 1 else ""
            parts += captioned(setup, box, index, is_answer=is_answer, caption=caption)
        folio = f"{number} / {len(runs)}" if setup.page_numbers and ceil(count / setup.per_page) > 1 else ""
        plans.append(PagePlan((*parts, *footer(frame, setup.seed_line(recipe.seed), right=folio))))
    least = SQUEEZED_CELLS if _fitted_release_1(setup, recipe.tiling.extent) else LEAST_CELLS
    document = Document(setup, puzzles, tuple(plans), least)
    if count * (cells := recipe.tiling.size) > MAX_SET_CELLS:
        raise MazeError("sheets-too-large", limit=MAX_SET_CELLS, most=MAX_SET_CELLS // cells)
    return document


def turned_to_fit(setup: Setup, extent: Size) -> Setup:
    """A wide maze, such as a name, turns a page that it has to itself, unless an orientation was chosen."""
    other = replace(setup, size=(setup.size[1], setup.size[0]))
    ours, theirs = (cell_in(each.frame(1).less(top=TITLE_HEIGHT + FOOTER), extent) for each in (setup, other))
    is_free = setup.orientation == "auto" and setup.per_page == 1 and setup.size[0] < setup.size[1]
    return other if is_free and theirs > WORTH_TURNING * ours else setup


def _roomiest(body: Box, count: int, extent: Size) -> list[Box]:
    """The boxes in which so many mazes print largest, under their captions and between their arrows."""
    cuts = (body.cut(*way) for way in arrangements(count))
    return max(cuts, key=lambda boxes: cell_in(boxes[0].less(top=1.5 * caption_size(boxes[0])), extent))


def _fitted_release_1(setup: Setup, extent: Size) -> bool:
    """Its pages had no arrows and narrower gaps. What it printed is not refused for the room they take."""
    width, height = setup.frame(1).less(top=28, bottom=7)[2:]
    return setup.answers_per_page is None and any(
        (width + 5) / across - 5 >= extent[0] + 2 and (height + 5) / down - 11 >= extent[1] + 2
        for across, down in arrangements(setup.per_page)
    )


def _byline(setup: Setup, box: Box, *, is_answer: bool) -> Iterator[Text | Layer]:
    y = box.top + BYLINE_HEIGHT / 2
    if is_answer and (word := setup.words["answers_word"]):
        yield Text("answers", word, box.middle, y - 1, 1.2 * BYLINE_SIZE, BLACK, max_width=box.width)
    elif not is_answer and (word := setup.words["name_word"]):
        width = min(BYLINE_SIZE * setup.lettering.width(word, False), box.width / 2)
        whole = min(width + NAME_LINE, box.width)
        left = box.middle - whole / 2
        yield Text("name", word, left, y, BYLINE_SIZE, BLACK, anchor="start", max_width=width)
        yield rule(left + width + 2, left + whole, y + BYLINE_SIZE / 2)
