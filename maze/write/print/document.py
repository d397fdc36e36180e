"""A set on paper. Its pages are planned before any maze is carved; every format draws that plan."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from maze.base.errors import MazeError
from maze.base.work import Work, span
from maze.draw.colors import mixed
from maze.draw.primitives import LUMA, PIXELS_PER, Disc, Drawing, Figure, Layer, Page, Text
from maze.model.scene import Scene, scene_of
from maze.write.print.figure import cell_in, figure_in
from maze.write.print.paper import Box
from maze.write.print.pointers import with_upright_gaps
from maze.write.print.puzzles import Puzzles
from maze.write.print.setup import Setup
from maze.write.print.shapes import qr_code

Colored = TypeVar("Colored", Layer, Disc, Text)

LEAST_CELLS = LEAST_CELL, LEAST_ANSWER_CELL = 1.0, 0.7  # millimetres
ANSWER_INK = 0.5  # paler walls let the route stand out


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

    def __post_init__(self) -> None:
        for slot in self.slots():
            if printed_cell(slot, self.puzzles) < self.least_cells[slot.is_answer]:
                raise MazeError(self._too_fine(slot))

    def slots(self) -> Iterator[Slot]:
        return (slot for plan in self.plans for slot in plan.slots)

    def words(self) -> list[str]:
        style = self.setup.style
        return [style.start_mark, style.goal_mark, *(text.text for plan in self.plans for text in plan.texts)]

    def page(self, index: int) -> Work[Page]:
        plan = self.plans[index]
        layers = [part for part in plan.parts if isinstance(part, Layer)]
        figures = [part for part in plan.parts if isinstance(part, Figure)]
        for done, slot in enumerate(slots := plan.slots):
            _, figure = yield from span(self.figure(slot), done / len(slots), (done + 1) / len(slots))
            figures.append(figure)
            if slot.qr:
                layers.append(qr_code(f"{self.setup.qr}{figure.link}&play=1", slot.qr))
        sheet = Drawing(
            *self.setup.size, PIXELS_PER["mm"], "#ffffff", tuple(layers), (), plan.texts, unit="mm"
        )
        return Page(sheet, tuple(figures))

    def figure(self, slot: Slot) -> Work[tuple[Scene, Figure]]:
        solved = yield from span(self.puzzles.solved(slot.index), 0, 0.9)
        scene = with_upright_gaps(solved if slot.is_answer else scene_of(solved.maze))
        style = self.setup.style
        if slot.is_answer:
            style = replace(style, ink=mixed("#ffffff", style.ink, ANSWER_INK))
        figure = yield from span(figure_in(slot.box, scene, style), 0.9, 0.9)
        label = f"{'The answer to maze' if slot.is_answer else 'Maze'} {slot.index + 1}"
        drawing = _in_grays(figure.drawing) if self.setup.grayscale else figure.drawing
        return scene, replace(figure, drawing=drawing, label=label)

    def _too_fine(self, slot: Slot) -> str:
        if slot.is_answer:
            return f"The answers' cells would print under {LEAST_ANSWER_CELL} mm wide: put fewer on a page."
        fewer = " or fewer to a page" if self.setup.per_page > 1 else ""
        return (
            f"The cells would print under {LEAST_CELL:g} mm wide, too fine for a pencil: "
            f"choose {self.puzzles.SMALLER}{fewer}."
        )


def printed_cell(slot: Slot, puzzles: Puzzles) -> float:
    return cell_in(slot.box, puzzles.extent(slot.index))


def _in_grays(drawing: Drawing) -> Drawing:
    def gray(part: Colored) -> Colored:
        level = round(
            sum(share * each for share, each in zip(LUMA, bytes.fromhex(part.color[1:]), strict=True))
        )
        return replace(part, color="#" + f"{level:02x}" * 3)

    layers, discs, texts = map(gray, drawing.layers), map(gray, drawing.discs), map(gray, drawing.texts)
    return replace(drawing, layers=tuple(layers), discs=tuple(discs), texts=tuple(texts))
