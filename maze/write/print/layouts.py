"""What stands on each page of worksheets, and of a book."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil

from maze.base import values
from maze.base.errors import MazeError, Message
from maze.base.languages import printed
from maze.base.work import finish
from maze.carvers.plan import carve
from maze.draw.primitives import Figure, Layer, Text
from maze.draw.style import Style, given_in
from maze.model.recipe import Recipe, recipe_of
from maze.model.scene import scene_of
from maze.solvers.solution import solution_of
from maze.write.print.document import (
    FOOTER,
    LEADING,
    LEAST_CELLS,
    RULES_HEIGHT,
    SMALL,
    Document,
    PagePlan,
    Slot,
    caption_size,
    captioned,
    footer,
    inked,
    paragraph,
    printed_cell,
    rule_line,
)
from maze.write.print.figure import STARS, cell_in, figure_in, rule
from maze.write.print.puzzles import AlikePuzzles, RisingPuzzles, listed_recipes, rising_puzzles
from maze.write.print.setup import BLACK, Box, Setup, Size, arrangement, arrangements, setup_of

SET_COUNT, MAX_SET_COUNT = 12, 200
MAX_SET_CELLS = 500_000
TITLE_SIZE, TITLE_HEIGHT, BYLINE_SIZE, BYLINE_HEIGHT, NAME_LINE = 8, 17, 4, 13, 95
SQUEEZED_CELLS = 0.6, 0.6  # millimetres, in puzzles and in answers
WORTH_TURNING = 1.2  # times the size of the cells

# With the usual margin, this gutter leaves the 0.75 in that a glued spine of up to 700 pages needs.
BOOK_PAGES = {"page": "8.5x11in", "gutter": "6.5mm"}
BOOK_ANSWERS = 4, 2, 1  # each page takes the first at which it is easily read, unless a number was chosen
EASY_ANSWER_CELL = 0.9
HEADING = 8
_SMALL_MAZE: dict[str, object] = {"rows": 6, "cols": 6}
EXAMPLES = {"plain": _SMALL_MAZE, "bridges": _SMALL_MAZE | {"bridges": 1}, "gems": _SMALL_MAZE | {"gems": 2}}
EXAMPLES |= {"locks": _SMALL_MAZE | {"locks": 1}, "hidden": {"hidden": "heart"}}  # which show the rules


def sheets_of(recipe: Recipe, options: Mapping[str, object]) -> Document:
    """Equally hard mazes under a title and a name line, and then their answers."""
    given = given_in(options)
    listed = listed_recipes(str(given.get("hidden_list", "")), recipe)
    count = values.whole("count", len(listed) or given.get("count", SET_COUNT), 1, MAX_SET_COUNT)
    wording = (
        "" if values.switch(Message("name-no-title"), given.get("no_title", False)) else given.get("title")
    )
    setup = setup_of({**options, "title": wording}, {})
    recipe = listed[0] if listed else recipe
    # A set of one is the maze on screen.
    if count > 1 and not recipe.hidden and (algorithm := given.get("sheets_algorithm")):
        recipe = replace(recipe, algorithm=str(algorithm))
    puzzles = AlikePuzzles(recipe, count, listed)
    setup = turned_to_fit(setup, extent := max(map(puzzles.extent, range(count))))
    answers = setup.per_page if setup.answers_per_page is None else setup.answers_per_page
    runs = [(False, setup.per_page, first) for first in range(0, count, setup.per_page)]
    runs += [(True, answers, first) for first in range(0, count, answers)] if answers else []
    title = paragraph(
        setup, setup.words["title"], setup.frame(1)._replace(height=TITLE_HEIGHT), TITLE_SIZE, bold=True
    )
    plans = []
    for number, (is_answer, per_page, first) in enumerate(runs, 1):
        frame = setup.frame(number)
        parts: list[Text | Layer | Slot] = [replace(line, x=frame.middle) for line in title]
        body = frame.less(top=sum(line.size * LEADING for line in title), bottom=FOOTER)
        parts += (byline := list(_byline(setup, body, is_answer=is_answer)))
        body = body.less(top=BYLINE_HEIGHT if byline else 3)
        parts += (rules := [] if is_answer else rule_line(recipe, body, setup.lang))
        boxes = _roomiest(body.less(top=RULES_HEIGHT * len(rules)), per_page, extent)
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


def book_of(options: Mapping[str, object]) -> Document:
    """A title page, mazes that grow harder, and their answers. Its page count is even."""
    setup, given = setup_of(options, BOOK_PAGES), given_in(options)
    puzzles = rising_puzzles(given, setup.size, setup.per_page)
    has_stars = values.switch("stars", given.get("stars", True))
    has_front = any(setup.words[name] for name in ("title", "subtitle", "author", "imprint"))
    plans = [_title_page(setup, puzzles.seed), _imprint_page(setup, puzzles.seed)] if has_front else []
    styles: list[Style] = []
    for chapter in puzzles.chapters:
        own = setup_of({**options, "title": "", **chapter.looks}, BOOK_PAGES)
        styles += [own.style] * len(chapter.places)
        plans += _chapter_page(own, puzzles, chapter.places, len(plans) + 1)
        plans += _maze_pages(setup, puzzles, chapter.places, len(plans) + 1, has_stars)
    plans += _answer_pages(setup, puzzles, len(plans) + 1)
    if not has_front and setup.words["seed_word"]:
        plans.append(_imprint_page(setup, puzzles.seed, len(plans) + 1))
    return Document(setup, puzzles, (*plans, *[PagePlan()] * (len(plans) % 2)), styles=tuple(styles))


def _title_page(setup: Setup, seed: str) -> PagePlan:
    frame = setup.frame(1)
    unit = min(frame.width, 0.72 * frame.height) / 100
    title = paragraph(setup, setup.words["title"], frame.band(0.06, 0.32), 12.5 * unit, bold=True)
    drop = frame.band(0.06, 0.32).height - sum(line.size * LEADING for line in title)
    title = [replace(line, y=line.y + min(drop, 0.12 * frame.height)) for line in title]
    below = title[-1].y + title[-1].size if title else frame.band(0.3, 1).top
    under_title = Box(frame.left, below, frame.width, 0.12 * frame.height)
    subtitle = paragraph(setup, setup.words["subtitle"], under_title, 5 * unit)
    author = paragraph(setup, setup.words["author"], frame.band(0.87, 0.99), 5 * unit)
    return PagePlan((*title, *subtitle, _emblem(setup, frame.band(0.47, 0.79), seed), *author))


def vignette(box: Box, style: Style, solved: float = 0, **settings: object) -> Figure:
    """A wall maze that is none of the puzzles, with this share of its solution."""
    solution = finish(solution_of(finish(carve(recipe_of({"kind": "wall", **settings})))))
    scene = scene_of(solution.maze, solution.route[: int(solved * len(solution.route))])
    return replace(finish(figure_in(box, scene, style, has_pointers=False)), link="")


def _emblem(setup: Setup, box: Box, seed: str) -> Figure:
    figure = vignette(box, setup.style, shape="polar", rows=7, seed=seed)
    walls = tuple(replace(layer, color=BLACK) for layer in figure.drawing.layers if layer.name == "walls")
    return replace(figure, drawing=replace(figure.drawing, layers=walls, discs=(), texts=()))


def _chapter_page(setup: Setup, puzzles: RisingPuzzles, places: range, number: int) -> list[PagePlan]:
    """Its title, and each rule that is new, with a small maze and its answer."""
    frame, title, recipes = setup.frame(number), setup.words["title"], puzzles.recipes
    firsts = {name: index for index in reversed(range(places.stop)) for name in recipes[index].choices}
    firsts |= {"plain": 0} if title else {}
    rules, unit = [name for name in EXAMPLES if firsts.get(name, -1) in places], min(frame[2:]) / 100
    parts: list[Text | Figure] = [*paragraph(setup, title, frame.band(0.07, 0.19), 9 * unit, bold=True)]
    body = frame.band(0.2, 0.95) if len(rules) > 1 else frame.band(0.28, 0.8)
    for name, box in zip(rules, body.cut(1, len(rules) or 1), strict=False):
        words = printed(Message("paper-book-rule", rule=name), setup.lang)
        parts += paragraph(setup, words, box.band(0, 0.28), 3.6 * unit)
        example = {"seed": "rule"} | EXAMPLES[name]
        for solved, place in enumerate(box.band(0.3, 1).cut(2, 1)):
            parts.append(inked(vignette(place, setup.style, solved, **example), setup))
    parts += [] if rules else [_emblem(setup, body, str(number))]
    return [PagePlan((*parts, *_folio(setup, number)))] if title or rules else []


def _imprint_page(setup: Setup, seed: str, number: int = 2) -> PagePlan:
    frame = setup.frame(number)
    lines = paragraph(setup, setup.words["imprint"], frame.less(bottom=FOOTER), 1.1 * SMALL)
    drop = frame.bottom - FOOTER - lines[-1].y if lines else 0
    lowered = [replace(line, y=line.y + drop) for line in lines]
    return PagePlan((*lowered, *footer(frame, middle=setup.seed_line(seed))))


def _maze_pages(
    setup: Setup, puzzles: RisingPuzzles, places: range, first_page: int, has_stars: bool
) -> Iterator[PagePlan]:
    levels, way = puzzles.levels, arrangement(setup.per_page, setup.size)
    for number, first in enumerate(places[:: setup.per_page], first_page):
        parts: list[Text | Layer | Slot] = [*_folio(setup, number)]
        body = setup.frame(number).less(bottom=FOOTER)
        foot = body._replace(top=body.bottom - RULES_HEIGHT)
        parts += (rules := rule_line(puzzles.recipes[first], foot, setup.lang))
        boxes = body.less(bottom=RULES_HEIGHT * len(rules)).cut(*way)
        for index, box in zip(range(first, places.stop), boxes, strict=False):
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
    counts = BOOK_ANSWERS if setup.answers_per_page is None else (setup.answers_per_page,)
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
    y = frame.top + 0.55 * size
    heading = Text("answers", word, frame.middle, y, size, BLACK, True, max_width=frame.width)
    parts: list[Text | Layer | Slot] = [heading, *_folio(setup, number)]
    boxes = frame.less(2 * size if word else 0, FOOTER).cut(*arrangement(count, setup.size))
    for index, box in zip(indices, boxes, strict=False):
        parts += captioned(setup, box, index, is_answer=True, caption=setup.numbered("maze_word", index + 1))
    return PagePlan(tuple(parts))


def _folio(setup: Setup, number: int) -> list[Text]:
    """The page's number, in its outer corner."""
    text = str(number) if setup.page_numbers else ""
    return footer(setup.frame(number), right=text) if number % 2 else footer(setup.frame(number), left=text)
