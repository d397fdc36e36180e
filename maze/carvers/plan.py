"""From a recipe to a maze: lay out the grid, place the endpoints, carve, braid, and furnish it."""

from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from maze.base.arrays import Ints
from maze.base.errors import MazeError, Message
from maze.base.graph import NONE, components, distances, restricted
from maze.base.rng import Rng
from maze.base.work import Work, finish, span
from maze.carvers.block.reach import Reach
from maze.carvers.braid import braid
from maze.carvers.bridges import crossings_first, with_tunnels
from maze.carvers.carver import Carver, Job, unseen
from maze.carvers.carving import Carving
from maze.carvers.placing import gems_in, locks_in
from maze.carvers.registry import carver_for
from maze.carvers.rooms import cleared, covered, rooms_in
from maze.grids import Grid
from maze.grids.endpoints import Ends, endpoint_text, parse_endpoint, place, place_among_parts
from maze.grids.masks import cells_of_mask, one_piece
from maze.model.cells import OPEN
from maze.model.items import Items, Pairs
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.model.steps import ADVANCE, RESTART, Steps

WIDENINGS = 1, 1, 2, 2, 3, 3, 4  # rings of cells, at each try
# A small maze is carved again if its locks do not fit: at most so often, and so many cells in all.
MOST_ATTEMPTS, MOST_RECARVED = 40, 10_000


@dataclass(frozen=True)
class Plan:
    """Everything that is settled before the first step."""

    recipe: Recipe
    carver: Carver
    grid: Grid
    start: int
    goal: int
    notes: tuple[str, ...]
    rooms: Pairs
    cramped: list[int] = field(default_factory=list)  # after the steps: where they could not get through

    def steps(self, carving: Carving, *, watched: bool = False) -> Steps:
        """The carver's steps, then the braid's. Apply each to `carving`: the braid looks at the result."""
        if self.recipe.is_furnished:
            return self._furnished(carving, watched)
        steps = self._carved(carving, watched)
        return chain(steps, self._braid(carving)) if self.recipe.braid else steps

    def _carved(self, carving: Carving, watched: bool, purpose: str = "carve") -> Steps:
        # Which doors stay shut among crossings depends on their order, so that has to be the watched one.
        steps = self.carver.steps(self._job(watched or bool(self.recipe.bridges), purpose))
        if self.recipe.bridges and not self.carver.plans_route:
            steps = crossings_first(self.grid, steps)
        if self.recipe.stop_at_goal:
            steps = _until_open(steps, self.goal)
        if self.recipe.can_miss_parts and self.recipe.reach == "all":
            steps = chain(steps, self._reach(carving))
        return steps

    def _furnished(self, carving: Carving, watched: bool) -> Steps:
        """Doors come before loops, which could lead round them; gems after, as loops decide their order."""
        recipe, most = self.recipe, 0
        for attempt in range(min(MOST_RECARVED // self.grid.count + 1, MOST_ATTEMPTS)):
            yield from [(RESTART, 0, 0)] * bool(attempt)
            yield from self._carved(carving, watched, f"carve {attempt}" if attempt else "carve")
            if self.rooms:
                yield from cleared(self.maze(carving), self.rooms, Rng(recipe.seed, "doorways"))
            maze = replace(finish(self.settled(self.maze(carving))), items=Items(rooms=self.rooms))
            locks, zones = (
                locks_in(maze, recipe.locks, Rng(recipe.seed, "locks")) if recipe.locks else ((), None)
            )
            if (most := max(most, len(locks))) == recipe.locks:
                break
        else:
            raise MazeError("no-room-for", name="locks", most=most)
        yield from braid(maze, recipe.braid, Rng(recipe.seed, "braid"), zones)
        maze = replace(maze, codes=carving.codes.copy(), items=Items((), locks, self.rooms))
        placing = gems_in(maze, recipe.gems, Rng(recipe.seed, "gems"))
        gems = (yield from unseen(placing, 0.9, 1)) if recipe.gems else ()
        if len(gems) < recipe.gems:
            raise MazeError("no-room-for", name="gems", most=len(gems))
        carving.furnished = replace(maze, items=Items(gems, locks, self.rooms))

    def settled(self, maze: Maze) -> Work[Maze]:
        recipe = self.recipe
        if "farthest" not in (recipe.start, recipe.goal) or recipe.stop_at_goal:
            return maze
        start, goal = yield from self.ends_among(maze.ways)
        return replace(maze, start_cell=start, goal_cell=goal)

    def maze(self, carving: Carving) -> Maze:
        recipe, codes = self.recipe, carving.codes.copy()
        return Maze(
            recipe.kind, self.grid, codes, self.start, self.goal, recipe, carving.attempts, self.notes
        )

    def widened(self, rings: int) -> "Plan":
        """With the cells round those that are cramped. Where thin strokes meet, there can be no other way."""
        near = finish(distances(self.grid.tiling.table(), sorted({*self.cramped}))) <= rings
        return replace(self, grid=Grid(self.grid.tiling, self.grid.exists | near), cramped=[])

    def _reach(self, carving: Carving) -> Steps:
        drawn = cells_of_mask(self.recipe.mask, self.grid.tiling) & self.grid.exists
        pieces = np.where(drawn, components(restricted(self.grid.table, drawn)), np.int32(NONE))
        job = replace(self._job(watched=False), rng=Rng(self.recipe.seed, "reach"), ends_among=None)
        reach = Reach(job, pieces, self.carver.steps, carving.codes & OPEN != 0)
        yield from reach.steps()
        self.cramped[:] = reach.cramped

    def ends_among(self, ways: Ints) -> Work[Ends]:
        """In the plan "farthest" means across the empty grid. Along the passages it is another cell."""
        recipe, at = self.recipe, self.grid.tiling.position  # any other stays, even if the grid is widened
        start = recipe.start if recipe.start == "farthest" else at(self.start)
        goal = recipe.goal if recipe.goal == "farthest" else at(self.goal)
        return place(self.grid, lambda: ways, start, goal, recipe.seed, self.start)

    def _braid(self, carving: Carving) -> Steps:
        yield from braid(self.maze(carving), self.recipe.braid, Rng(self.recipe.seed, "braid"))

    def _job(self, watched: bool, purpose: str = "carve") -> Job:
        recipe, root = self.recipe, self.start
        if recipe.kind == "wall" and not recipe.stop_at_goal and not self.carver.plans_route:
            # Growing from a cell of the seed's choosing lets the endpoints move while the walls stay.
            root = int(self.grid.cells()[Rng(recipe.seed, "root").below(self.grid.count)])
        ends_among = self.ends_among if "farthest" in (recipe.start, recipe.goal) else None
        return Job(self.grid, root, self.goal, Rng(recipe.seed, purpose), recipe.mix, watched, ends_among)


def plan_for(recipe: Recipe) -> Work[Plan]:
    carver, tiling = carver_for(recipe), recipe.tiling
    grid, notes = Grid(tiling), list[str]()
    if recipe.mask:
        grid, notes = yield from one_piece(tiling, cells_of_mask(recipe.mask, tiling), recipe.pieces)
    start, goal = yield from place(grid, lambda: grid.table, recipe.start, recipe.goal, recipe.seed)
    rooms = rooms_in(grid, recipe.kind, recipe.rooms, Rng(recipe.seed, "rooms")) if recipe.rooms else ()
    if recipe.bridges:
        outdoors = Grid(tiling, grid.exists & ~covered(grid, rooms))
        crossed = yield from with_tunnels(outdoors, recipe.bridges, Rng(recipe.seed, "bridges"))
        grid = Grid(tiling, grid.exists, crossed.tunnels)
        notes += [] if len(grid.tunnels) else [Message("no-room-for-bridges")]
    return Plan(recipe, carver, grid, start, goal, tuple(notes), rooms)


def carve(recipe: Recipe) -> Work[Maze]:
    """The maze that a recipe describes."""
    plan = yield from span(plan_for(recipe), 0, 0.05)
    carving = Carving(recipe.kind, plan.grid)
    yield from span(carving.run(plan.steps(carving)), 0.05, 0.95)
    drawn = plan.grid.count
    for rings in WIDENINGS:
        if plan.cramped:
            plan = plan.widened(rings)
            carving = Carving(recipe.kind, plan.grid)
            yield from span(carving.run(plan.steps(carving)), 0.95, 0.95)
    notes = [Message("mask-widened", cells=added)] if (added := plan.grid.count - drawn) else []
    notes += [Message("mask-too-narrow")] if plan.cramped else []
    maze = carving.furnished or (yield from span(plan.settled(plan.maze(carving)), 0.95, 1))
    return replace(maze, notes=(*maze.notes, *notes))


def moved(maze: Maze, start: object = None, goal: object = None) -> Work[Maze]:
    """The same passages with one endpoint or both moved."""
    if start is None and goal is None:
        return maze
    first = parse_endpoint("start", endpoint_text(maze.start) if start is None else start)
    last = parse_endpoint("goal", endpoint_text(maze.goal) if goal is None else goal)
    anchor = maze.start_cell if maze.is_open[maze.start_cell] else int(maze.is_open.argmax())
    cells = yield from place_among_parts(maze.grid, lambda: maze.ways, first, last, maze.seed or "", anchor)
    return maze.with_endpoints(*cells)


def _until_open(steps: Steps, goal: int) -> Steps:
    for step in steps:
        yield step
        if step[0] <= ADVANCE and step[2] == goal:
            return
