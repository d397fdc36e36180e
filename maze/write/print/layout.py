"""Where things go on a worksheet's page. Lengths are in millimetres."""

from dataclasses import dataclass
from unicodedata import east_asian_width

from maze.draw.drawing import MARGIN as MAZE_MARGIN

PAGE_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
PER_PAGE = (1, 2, 4, 6)

MARGIN = 13  # more than any printer leaves blank
HEADER, FOOTER, CAPTION, GAP = 28, 7, 6, 5
TITLE_HEIGHT, LARGEST_TITLE = 17, 8
LARGEST_CELL = 25


@dataclass(frozen=True)
class SheetLayout:
    page: str
    across: int  # mazes
    down: int
    cell: float
    title_size: float

    def css(self) -> str:
        """Every height is fixed, and a page ends a margin short of the paper, so none can spill over."""
        width, height = PAGE_SIZES[self.page]
        return f"""
@page {{ size: {self.page} portrait; margin: 0 }}
* {{ box-sizing: border-box; margin: 0 }}
html {{ color-scheme: only light; color: #1f2430; font: 3.8mm/1.25 system-ui, sans-serif }}
.page {{ width: {width:g}mm; height: {height - MARGIN:g}mm; padding: {MARGIN}mm {MARGIN}mm 0;
  display: grid; grid-template: {HEADER}mm minmax(0, 1fr) {FOOTER}mm / minmax(0, 1fr); break-inside: avoid }}
.page + .page {{ break-before: page }}
header {{ display: grid; grid-template: {TITLE_HEIGHT}mm 7mm / minmax(0, 1fr); align-items: center }}
h1 {{ font-size: {self.title_size:.2f}mm; font-weight: 600; text-align: center; overflow-wrap: anywhere }}
header p {{ justify-self: center }}
.name::after {{ content: ""; display: inline-block; width: 95mm; margin-left: 2mm;
  border-bottom: .2mm solid }}
.key {{ font-weight: 600; letter-spacing: .15em; text-transform: uppercase }}
.mazes {{ display: grid; gap: {GAP}mm; place-items: center;
  grid-template: repeat({self.down}, minmax(0, 1fr)) / repeat({self.across}, minmax(0, 1fr)) }}
figcaption {{ height: {CAPTION}mm; font-size: 4.6mm; font-weight: 600; text-align: center }}
figure svg {{ display: block; margin: auto }}
footer {{ display: grid; grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr); gap: {GAP}mm;
  align-items: end; font-size: 2.8mm; color: #555 }}
footer span {{ overflow: hidden; white-space: nowrap; text-overflow: ellipsis }}
footer span:last-child {{ text-align: right }}
footer svg {{ height: 4mm }}
@media screen {{
  html {{ background: #e4e6eb }}
  .page {{ height: {height:g}mm; padding-bottom: {MARGIN}mm; margin: 8mm auto; background: #fff;
    box-shadow: 0 1px 6px #0003 }}
}}
"""


def layout_of(page: str, per_page: int, extent: tuple[float, float], title: str) -> SheetLayout:
    """The rows and columns of mazes that print them largest."""
    width, height = (length - 2 * MARGIN for length in PAGE_SIZES[page])
    height -= HEADER + FOOTER

    def cell(across: int) -> float:
        down = per_page // across
        room = (width + GAP) / across - GAP, (height + GAP) / down - GAP - CAPTION
        return min(space / (length + 2 * MAZE_MARGIN) for space, length in zip(room, extent, strict=True))

    across = max((across for across in range(1, per_page + 1) if per_page % across == 0), key=cell)
    return SheetLayout(
        page, across, per_page // across, min(cell(across), LARGEST_CELL), _title_size(title, width)
    )


def _title_size(title: str, width: float) -> float:
    """A font size at which a title fits its box. With no font to measure, letters are taken to be wide."""
    ems = sum(
        1.25 if east_asian_width(letter) in "WF" else 0.7 if letter.islower() or letter == " " else 1.1
        for letter in title
    )

    def size(lines: int) -> float:
        ragged = 5 * (lines - 1)  # a line ends early where the next word does not fit
        return min(width * lines / (ems + ragged), TITLE_HEIGHT / (1.25 * lines), LARGEST_TITLE)

    return max(size(lines) for lines in range(1, 5))
