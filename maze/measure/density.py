"""How near a block maze comes to having as many open cells as can be."""

from maze.carvers.block.optimum import bound, ceiling, has_bound
from maze.model.maze import Maze


def bound_of(maze: Maze) -> int | None:
    """No perfect maze on this grid has more open cells. Known for block mazes on whole square grids."""
    return bound(maze.rows, maze.cols) if _is_bounded(maze) else None


def limit_of(maze: Maze) -> int | None:
    """The tightest limit on the open cells that is proven for this maze."""
    return ceiling(maze.rows, maze.cols) if _is_bounded(maze) else None


def is_optimal(maze: Maze, open_cells: int) -> bool:
    """Whether a maze, which must be perfect, is proven to have as many open cells as any on its grid."""
    return _is_bounded(maze) and open_cells == ceiling(maze.rows, maze.cols)


def _is_bounded(maze: Maze) -> bool:
    return maze.kind == "block" and has_bound(maze.grid)
