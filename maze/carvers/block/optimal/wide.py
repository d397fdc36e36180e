"""Wide grids of squares: try frames, and ways to set their switches, and keep the best draft."""

from dataclasses import dataclass, field
from operator import itemgetter

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, distances, restricted
from maze.base.work import Work, span
from maze.carvers.block.optimal.frames import Frame, Variant, frame_of, variants
from maze.carvers.block.optimal.switches import passages, rooms_of, tour
from maze.carvers.block.squares import open_the_rest
from maze.carvers.block.trellis import PERIOD, cut_loops, has_loop
from maze.carvers.carver import Job
from maze.grids import Grid, tiling_of
from maze.model.steps import CARVE_ALL, Batch, Step


@dataclass(order=True)
class Draft:
    """The more open is the better, and then the one with the longer solution."""

    open: int
    moves: int
    steps: list[Step | Batch] = field(compare=False)


def draft_of(job: Job, is_open: Bools, steps: list[Step | Batch]) -> Work[Draft]:
    moves = yield from distances(restricted(job.grid.table, is_open), [job.start])
    return Draft(int(np.count_nonzero(is_open)), int(moves[job.goal]), steps)


def carved(cells: Ints) -> Batch:
    return CARVE_ALL, cells, cells


MODEL_SIDE = 30  # a larger grid tries its frames on a model, with sides of this or up to five more
FRAMES = 32  # to compare
FULL_CELLS, MOST_FULL = 200_000, 8  # how many of the best are then made at full size: cells in all, and mazes
TOURED_ROOMS, MOST_TOURS = 20_000, 4  # how many tours of a frame are compared: rooms in all, and tours
# The very longest solution is the same for many seeds. One will do that has this percentage of its length, or
# that has a move for this many cells.
NEARLY, CELLS_PER_MOVE = 85, 6
# Whether the designs are spares, and how many endpoints lie on their blocks. Each of those costs a cell.
RESORTS = (False, 0), (True, 0), (False, 1), (False, 2)


def best_framed(job: Job) -> Work[Draft | None]:
    """Of the most open mazes found, one whose solution is long."""
    model, ranked = _model_of(job), list[tuple[Draft, Variant]]()
    modelling = model.grid.size / (model.grid.size + job.grid.size / MOST_FULL)
    for done, (spare, blocked) in enumerate(RESORTS):
        options = list(variants(job.grid.rows, job.grid.cols, spare=spare))
        options = [options[index] for index in job.rng.permutation(len(options))]
        options = [variant for variant in options if _blocked_endpoints(variant, model) == blocked]
        shares = modelling * (1 - 0.2**done), modelling * (1 - 0.2 ** (done + 1))
        if ranked := (yield from span(_ranked(options, model, FRAMES), *shares)):
            break
    if model.grid.size < job.grid.size:
        wanted = max(1, min(MOST_FULL, FULL_CELLS // job.grid.size))
        ranked = yield from span(_ranked([variant for _, variant in ranked], job, wanted), modelling, 1)
    if not ranked:
        return None
    best = ranked[0][0]
    enough = min(best.moves * NEARLY // 100, job.grid.size // CELLS_PER_MOVE)
    return job.rng.pick([draft for draft, _ in ranked if draft.open == best.open and draft.moves >= enough])


def _model_of(job: Job) -> Job:
    """The job with whole periods of the pattern cut out of its middle."""

    def shrunk(at: int, side: int) -> int:
        periods = min(side - MODEL_SIDE, at - MODEL_SIDE // 2) // PERIOD
        return at - PERIOD * max(0, periods)

    grid = job.grid
    rows, cols = shrunk(grid.rows, grid.rows), shrunk(grid.cols, grid.cols)
    start, goal = (
        shrunk(end // grid.cols, grid.rows) * cols + shrunk(end % grid.cols, grid.cols)
        for end in (job.start, job.goal)
    )
    return Job(Grid(tiling_of("square", rows, cols)), start, goal, job.rng)


def _blocked_endpoints(variant: Variant, job: Job) -> int:
    is_open = frame_of(variant, job.grid.rows, job.grid.cols).is_open
    return int(np.count_nonzero(~is_open.flat[[job.start, job.goal]]))


def _ranked(options: list[Variant], job: Job, wanted: int) -> Work[list[tuple[Draft, Variant]]]:
    """Mazes from the first variants that give one, best first."""
    found: list[tuple[Draft, Variant]] = []
    reached = 0.0
    for variant in options:
        low, reached = reached, reached + (1 - reached) / (wanted - len(found) + 0.25)
        yield low
        frame = frame_of(variant, job.grid.rows, job.grid.cols)
        if draft := (yield from span(finished(frame, job), low, reached)):
            found.append((draft, variant))
        if len(found) == wanted:
            break
    return sorted(found, key=itemgetter(0), reverse=True)


def finished(frame: Frame, job: Job) -> Work[Draft | None]:
    """Set the switches, then open the endpoints and cut any loops that this makes."""
    rooms = rooms_of(frame, job)
    tours, wanted = [], max(2, min(MOST_TOURS, TOURED_ROOMS // len(rooms.doors)))
    for done in range(wanted):
        tours.append((yield from span(tour(rooms, job.rng), 0.8 * done / wanted, 0.8 * (done + 1) / wanted)))
    depth, doors = max(tours, key=lambda one: one[0])
    if depth == NONE:
        return None
    is_open, ends = rooms.is_open, [job.start, job.goal]
    is_open[ends] = True
    steps: list[Step | Batch] = [
        carved(where(is_open)),
        carved(cells := passages(rooms, doors, job.grid.cols)),
    ]
    is_open[cells] = True
    square: Bools = is_open.reshape(frame.is_open.shape)
    if has_loop(square):
        steps += cut_loops(square, ends, job.rng)
    steps += open_the_rest(square)
    if has_loop(square):
        return None
    return (yield from span(draft_of(job, is_open, steps), 0.8, 1))
