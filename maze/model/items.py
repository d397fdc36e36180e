"""What lies in a maze's cells, and the rules of a move that follow from it."""

from dataclasses import dataclass
from functools import cached_property

from maze.base.errors import MazeError, refused_as

LOCKS = "circle", "triangle", "square", "star"  # the shape that each key shares with its door
MOST = {"gems": 6, "locks": len(LOCKS), "rooms": 50}
Pairs = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Items:
    """A gem or a key is taken by entering its cell. What is held has a bit for each, gems first."""

    gems: tuple[int, ...] = ()
    locks: Pairs = ()  # the cell of a key, and that of its door
    rooms: Pairs = ()  # the top left cell of each, and the bottom right

    def __bool__(self) -> bool:
        """Whether they change the game. A room only names some open cells."""
        return bool(self.gems or self.locks)

    @cached_property
    def gives(self) -> dict[int, int]:
        """The bit of each cell that holds a gem or a key."""
        return {cell: 1 << bit for bit, cell in enumerate((*self.gems, *(key for key, _ in self.locks)))}

    @property
    def counts(self) -> dict[str, int]:
        return {name: len(getattr(self, name)) for name in MOST}

    def shut(self, held: int) -> tuple[int, ...]:
        """The doors that cannot be entered."""
        return tuple(door for key, door in self.locks if not held & self.gives[key])

    def has_every_gem(self, held: int) -> bool:
        """The goal counts only then."""
        return not ~held & ((1 << len(self.gems)) - 1)

    def named(self) -> list[tuple[str, int]]:
        """Each gem, key and door, by its name in a file."""
        named = [(f"gem-{number}", cell) for number, cell in enumerate(self.gems, 1)]
        for shape, (key, door) in zip(LOCKS, self.locks, strict=False):
            named += (f"key-{shape}", key), (f"door-{shape}", door)
        return named

    @property
    def text(self) -> str:
        """As a link holds them, such as `7,40.12,31.`: the cells of gems, of locks, and of rooms."""
        return ".".join(
            ",".join(map(str, cells)) for cells in (self.gems, sum(self.locks, ()), sum(self.rooms, ()))
        )


def items_of(gems: list[int], locks: list[int], rooms: list[int]) -> Items:
    """From cells that come two by two for a lock or a room. `Maze.holding` checks the cells."""
    if len(locks) % 2 or len(rooms) % 2:
        raise MazeError("items-malformed")
    items = Items(
        tuple(gems), *(tuple(zip(cells[::2], cells[1::2], strict=True)) for cells in (locks, rooms))
    )
    for name, most in MOST.items():
        if items.counts[name] > most:
            raise MazeError("items-too-many", name=name, most=most)
    return items


def items_of_text(text: str) -> Items:
    with refused_as("items-malformed", ValueError):
        gems, locks, rooms = ([int(cell) for cell in part.split(",") if part] for part in text.split("."))
    return items_of(gems, locks, rooms)
