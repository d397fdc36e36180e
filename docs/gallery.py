"""Draw gallery.md and its pictures from the registries: `python docs/gallery.py`."""

from html import escape
from pathlib import Path

import maze
from maze.carvers.registry import CARVERS
from maze.draw.colors import THEMES
from maze.grids import SHAPES
from maze.grids.masks import OUTLINES
from maze.model.presets import PRESETS

DOCS = Path(__file__).parent
SEED = "gallery"
COLUMNS, WIDTH = 4, 190
SIZES = {"square": (14, 14), "hex": (16, 14), "triangle": (12, 20), "polar": (8, None)}

INTRODUCTION = f"""# Gallery

Each maze has the seed `{SEED}`, and under it the value to give. `python docs/gallery.py` draws this page.
"""


def exhibit(name, caption, solved=False, look=None, **settings):
    """Save a picture, and give the table cell that shows it."""
    m = maze.generate(seed=SEED, **settings)
    maze.save(m, DOCS / "gallery" / f"{name}.svg", solution=solved, **look or {})
    picture = f'<img src="gallery/{name}.svg" width="{WIDTH}" alt="A maze: {name.replace("-", " ")}">'
    return f'<td width="25%" valign="top">{picture}<br>{caption}</td>'


def label(value, title="", about=""):
    return f"{escape(title)} <code>{value}</code>".strip() + (about and f"<br>{escape(about)}")


def section(title, text, cells):
    rows = ("\n".join(cells[first : first + COLUMNS]) for first in range(0, len(cells), COLUMNS))
    table = "".join(f"<tr>\n{row}\n</tr>\n" for row in rows)
    return f"## {title}\n\n{text}\n\n<table>\n{table}</table>\n"


def shapes():
    cells = [
        exhibit(f"{kind}-{shape}", label(shape, title), True, kind=kind, shape=shape, rows=rows, cols=cols)
        for kind in ("wall", "block")
        for shape, title in SHAPES.items()
        for rows, cols in [SIZES[shape]]
    ]
    return section("Shapes", "`--shape`, with `--kind wall` above and `--kind block` below.", cells)


def masks():
    cells = [exhibit(f"mask-{name}", label(name), kind="wall", mask=name) for name in OUTLINES]
    return section("Masks", "`--mask`, at 30x30.", cells)


def algorithms(kind):
    cells = [
        exhibit(
            f"{kind}-{name}",
            label(name, c.told("title"), c.told("character")),
            True,
            kind=kind,
            algorithm=name,
            rows=20,
            cols=20,
        )
        for name, c in CARVERS[kind].items()
    ]
    return section(f"{kind.title()} algorithms", f"`--kind {kind} --algorithm`, at 20x20.", cells)


def difficulties():
    cells = [exhibit(f"difficulty-{name}", label(name), difficulty=name) for name in PRESETS]
    return section("Difficulty", "`--difficulty` sets the size, the algorithm and the endpoints.", cells)


def themes():
    cells = [
        exhibit(
            f"theme-{name.lower()}",
            " ".join([name, *(label(f"{key}={value}") for key, value in look.items())]),
            True,
            look,
            kind=("block", "wall")[number % 2],
            rows=9,
            cols=9,
        )
        for number, (name, look) in enumerate(THEMES.items())
    ]
    return section(
        "Themes", "A theme on the page is a set of [the look's keys](pictures.md#the-look).", cells
    )


def variations():
    size, items = {"rows": 16, "cols": 16}, {"gems": 3, "locks": 2, "rooms": 3}
    cells = [
        exhibit("blocks-joined", label("--blocks joined"), **size),
        exhibit("blocks-squares", label("--blocks squares"), look={"blocks": "squares"}, **size),
        exhibit("braid", label("--braid 1"), kind="wall", braid=1, **size),
        exhibit("bridges", label("--bridges 0.5"), kind="wall", bridges=0.5, **size),
        exhibit("dungeon", label("--gems 3 --locks 2 --rooms 3"), kind="wall", **items, **size),
        exhibit("stop-at-goal", label("--stop-at-goal"), kind="wall", stop_at_goal=True, **size),
    ]
    return section(
        "Variations", "Blocks drawn in two ways, loops, bridges, a dungeon, and a maze cut short.", cells
    )


def main():
    (DOCS / "gallery").mkdir(exist_ok=True)
    for stale in (DOCS / "gallery").glob("*.svg"):
        stale.unlink()
    parts = [
        INTRODUCTION,
        shapes(),
        themes(),
        masks(),
        *map(algorithms, CARVERS),
        difficulties(),
        variations(),
    ]
    gift = maze.generate(hidden_text="Maria", seed="gift")
    for name, is_solved in (("before", False), ("after", True)):
        maze.save(gift, DOCS / f"gift-{name}.svg", solution=is_solved, solution_color="#f2688f", size=400)
    (DOCS / "gallery.md").write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
