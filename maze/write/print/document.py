"""A set on paper. Its pages are planned before any maze is carved; every format draws that plan."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from maze.base.errors import MazeError, Message
from maze.base.languages import printed
from maze.base.work import Work, span
from maze.draw.colors import WHITE, deepened, gray, mixed
from maze.draw.primitives import PIXELS_PER, Anchor, Disc, Drawing, Figure, Layer, Page, Text
from maze.draw.strokes import straight
from maze.draw.style import Style
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.model.scene import Scene, scene_of
from maze.write.print.figure import STARS, cell_in, figure_in, qr_code, stars, with_upright_gaps
from maze.write.print.puzzles import Puzzles
from maze.write.print.setup import BLACK, PRINTED_CONTRAST, Box, Setup

Colored = TypeVar("Colored", Layer, Disc, Text)

LEAST_CELLS = LEAST_CELL, LEAST_ANSWER_CELL = 1.0, 0.7  # millimetres
ANSWER_INK = 0.5  # paler walls let the route stand out

SMALL = 3.0  # 8.5 pt; print services ask for at least 7
FOOTER, RULES_HEIGHT = 8, 7
LEADING = 1.25
QR_SIDE, QR_CLEARANCE = 21, 3
CAPTION_SIZES = 3.2, 6.5  # the least and the most
OPPOSITE: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}


@dataclass(frozen=True)
class Slot:
    """The place of one maze."""

    index: int
    box: Box
    is_answer: bool
    qr: Box | None = None


@dataclass(frozen=True)
class PagePlan:
    """A page, but for its mazes."""

    parts: tuple[Text | Layer | Figure | Slot, ...] = ()

    @property
    def slots(self) -> list[Slot]:
        return [part for part in self.parts if isinstance(part, Slot)]

    @property
    def texts(self) -> tuple[Text, ...]:
        return tuple(part for part in self.parts if isinstance(part, Text) and part.text)


@dataclass(frozen=True)
class Document:
    setup: Setup
    puzzles: Puzzles
    plans: tuple[PagePlan, ...]
    least_cells: tuple[float, float] = LEAST_CELLS
    styles: tuple[Style, ...] = ()  # of each maze in a book, whose chapters may have marks of their own

    def __post_init__(self) -> None:
        for slot in self.slots():
            if printed_cell(slot, self.puzzles) < self.least_cells[slot.is_answer]:
                raise MazeError(self._too_fine(slot))

    def slots(self) -> Iterator[Slot]:
        return (slot for plan in self.plans for slot in plan.slots)

    def marks(self) -> list[str]:
        return sorted(
            mark for style in {self.setup.style, *self.styles} for mark in (style.start_mark, style.goal_mark)
        )

    def words(self) -> list[str]:
        return [*self.marks(), *(text.text for plan in self.plans for text in plan.texts)]

    def page(self, index: int) -> Work[Page]:
        plan = self.plans[index]
        if self.setup.is_leftward:
            plan = PagePlan(tuple(_opposite(part, self.setup) for part in plan.parts))
        layers = [part for part in plan.parts if isinstance(part, Layer)]
        figures = [part for part in plan.parts if isinstance(part, Figure)]
        for done, slot in enumerate(slots := plan.slots):
            _, figure = yield from span(self.figure(slot), done / len(slots), (done + 1) / len(slots))
            figures.append(figure)
            if slot.qr:
                layers.append(qr_code(f"{self.setup.qr}{figure.link}&play=1", slot.qr))
        width, height = self.setup.size
        sheet = Drawing(width, height, PIXELS_PER["mm"], "#ffffff", tuple(layers), (), plan.texts, unit="mm")
        return Page(sheet, tuple(figures))

    def figure(self, slot: Slot) -> Work[tuple[Scene, Figure]]:
        solved = yield from span(self.puzzles.solved(slot.index), 0, 0.9)
        scene = with_upright_gaps(solved if slot.is_answer else scene_of(solved.maze))
        style = self.styles[slot.index] if self.styles else self.setup.style
        if slot.is_answer:
            style = replace(style, ink=deepened(mixed(WHITE, style.ink, ANSWER_INK), WHITE, PRINTED_CONTRAST))
        figure = yield from span(figure_in(slot.box, scene, style), 0.9, 0.9)
        label = printed(Message("paper-label", answer=slot.is_answer, number=slot.index + 1), self.setup.lang)
        return scene, replace(inked(figure, self.setup), label=label)

    def _too_fine(self, slot: Slot) -> str:
        if slot.is_answer:
            return Message("print-answers-too-fine", least=LEAST_ANSWER_CELL)
        shared = self.setup.per_page > 1
        return Message("print-too-fine", least=LEAST_CELL, smaller=self.puzzles.SMALLER, shared=shared)


def _opposite(part: Text | Layer | Figure | Slot, setup: Setup) -> Text | Layer | Figure | Slot:
    """On the other side of its page. Mazes, codes and letters only move; stars and lines are mirrored."""
    across = setup.size[0]
    if isinstance(part, Text):
        return replace(part, x=across - part.x, anchor=OPPOSITE[part.anchor])
    if isinstance(part, Slot):
        return replace(part, box=setup.sided(part.box, across), qr=part.qr and setup.sided(part.qr, across))
    if isinstance(part, Figure):
        return replace(part, x=across - part.x - part.drawing.width * part.drawing.scale / PIXELS_PER["mm"])
    starts, ends = (points * (-1, 1) + (across, 0) for points in (part.strokes.starts, part.strokes.ends))
    return replace(part, strokes=straight(starts, ends))


def printed_cell(slot: Slot, puzzles: Puzzles) -> float:
    return cell_in(slot.box, puzzles.extent(slot.index))


def inked(figure: Figure, setup: Setup) -> Figure:
    def grayed(parts: tuple[Colored, ...]) -> tuple[Colored, ...]:
        return tuple(replace(part, color=gray(part.color)) for part in parts) if setup.grayscale else parts

    old = figure.drawing
    new = replace(old, layers=grayed(old.layers), discs=grayed(old.discs), texts=grayed(old.texts))
    return replace(figure, drawing=new)


def paragraph(setup: Setup, words: str, box: Box, size: float, *, bold: bool = False) -> list[Text]:
    """Centred lines from the box's top, of this size or as large as fits."""
    wrapped = setup.lettering.wrapped
    longest = max((setup.lettering.width(word, bold) for word in words.split() if len(word) <= 24), default=0)
    size = min(size, max(0.99 * box.width / (longest or 1), size / 2))  # shrink before breaking a word
    while len(lines := wrapped(words, bold, box.width / size)) * size * LEADING > box.height:
        size *= 0.92
    # The narrowest measure that takes no more lines leaves no word alone on the last.
    width = box.width / size
    while (
        len(lines) > 1
        and (width := 0.93 * width) > longest
        and len(evener := wrapped(words, bold, width)) == len(lines)
    ):
        lines = evener
    tops = (box.top + (row + 0.5) * size * LEADING for row in range(len(lines)))
    return [
        Text("words", line, box.middle, y, size, BLACK, bold, max_width=box.width)
        for line, y in zip(lines, tops, strict=True)
    ]


def footer(frame: Box, left: str = "", middle: str = "", right: str = "") -> list[Text]:
    y, room = frame.bottom - 0.65 * SMALL, frame.width - 16
    return [
        Text("footer", left, frame.left, y, SMALL, BLACK, anchor="start", max_width=room),
        Text("footer", middle, frame.middle, y, SMALL, BLACK, max_width=room),
        Text("footer", right, frame.right, y, SMALL, BLACK, anchor="end", max_width=room),
    ]


def rule_line(subject: Recipe | Maze, box: Box, lang: str) -> list[Text]:
    """At the top of a box, the line that says what to do with gems and keys, if there are any."""
    rule = Message("paper-rule", gems=bool(subject.gems), locks=bool(subject.locks))
    recipe = subject if isinstance(subject, Recipe) else subject.recipe
    words = printed(Message("paper-rule-hidden") if recipe and recipe.hidden else rule, lang)
    line = Text(
        "rule", words, box.middle, box.top + RULES_HEIGHT / 2, 1.2 * SMALL, BLACK, max_width=box.width
    )
    return [line] if words else []


def caption_size(box: Box) -> float:
    return min(max(min(box.width, box.height) / 20, CAPTION_SIZES[0]), CAPTION_SIZES[1])


def captioned(
    setup: Setup, box: Box, index: int, *, is_answer: bool, caption: str, level: str = "", rating: int = 0
) -> Iterator[Text | Layer | Slot]:
    """A maze's slot under its caption, with its level's sign and its QR code."""
    size = caption_size(box)
    small, y = max(0.62 * size, SMALL), box.top + 0.55 * size
    qr, head = None, box
    if setup.qr and not is_answer:
        # Among several, it comes first, so that it is not taken for the neighbour's.
        taken, is_first = QR_SIDE + QR_CLEARANCE, setup.per_page > 1
        qr = Box(box.left if is_first else box.right - QR_SIDE, box.top, QR_SIDE, QR_SIDE)
        head = box._replace(left=box.left + taken * is_first, width=box.width - taken)
    room = head.width
    if not (qr or level or rating):
        yield Text("caption", caption, box.middle, y, size, BLACK, True, max_width=room)
        yield Slot(index, box.less(top=1.5 * size if caption else 0), is_answer)
        return
    star = 1.15 * small if rating else 0
    words = min(small * setup.lettering.width(level, False), room - STARS * star - 1.5) + 1.5 if level else 0
    sign = words + STARS * star
    is_stacked = bool(qr) or size * setup.lettering.width(caption, True) + sign + 3 > room
    left, below = (head.left, y + 1.3 * size) if is_stacked else (box.right - sign, y + 0.35 * (size - small))
    yield Text("caption", caption, head.left, y, size, BLACK, True, "start", room)
    yield Text("level", level, left, below, small, BLACK, anchor="start", max_width=max(words - 1.5, small))
    if rating:
        yield from stars(left + words, below, star, rating)
    band = QR_SIDE + QR_CLEARANCE if qr else (2.7 if is_stacked else 1.5) * size
    yield Slot(index, box.less(top=band), is_answer, qr)
