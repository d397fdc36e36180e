"""Every format that a maze can be saved in. The command, the page's menu and `maze.save` read this table."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import PurePath

from maze.base import values
from maze.base.errors import MazeError, Message
from maze.base.work import Work
from maze.draw import tilemap
from maze.draw.style import LOOK_KEYS, PICTURE_KEYS
from maze.solvers.solution import Solution
from maze.write.export import Export
from maze.write.html.player import standalone_of
from maze.write.npz import write_npz
from maze.write.png import write_png
from maze.write.records import write_json, write_jsonl
from maze.write.svg import write_svg
from maze.write.text import write_csv, write_text
from maze.write.tiled import picture_beside, write_map


@dataclass(frozen=True)
class Format:
    title: str
    endings: tuple[str, ...]  # the page's download has the first
    write: Callable[[Export], Work[bytes]]
    options: tuple[str, ...] = ()
    is_binary: bool = False
    is_playable: bool = False  # then `solution` is on by default, and means that the player offers it
    is_toy: bool = False
    beside: Callable[[Export], dict[str, bytes]] = lambda _: {}  # other files that it needs, by name
    about: str = ""  # for the page's preview, which then shows the maze and not the file's first lines


def _write_pdf(export: Export) -> Work[bytes]:
    from maze.write.print.files import write_pdf

    return (yield from write_pdf(export))


def _toy(title: str, ending: str, writer: str, *options: str) -> Format:
    def write(export: Export) -> Work[bytes]:
        from maze.write import toys

        written: Work[bytes] = getattr(toys, writer)(export)
        return written

    measures = "ball", "size", "thickness", *options
    return Format(title, (ending,), write, measures, is_binary=ending == ".stl", is_toy=True)


def _write_card(export: Export) -> Work[bytes]:
    from maze.write.print.card import write_card

    return (yield from write_card(export))


def _write_player(export: Export) -> Work[bytes]:
    if isinstance(export.options.get("solution"), Solution):
        export = replace(export, options={**export.options, "solution": True})
    return (yield from standalone_of(export.maze, export.options)).encode()


_SOLVED = ("solution",)
_CARD = (*LOOK_KEYS, "message", "page", "font", "lang")
_PICTURE = (*_SOLVED, *PICTURE_KEYS)

FORMATS = {
    "svg": Format("SVG picture", (".svg",), write_svg, _PICTURE),
    "png": Format("PNG picture", (".png",), write_png, (*_PICTURE, "font"), is_binary=True),
    "pdf": Format(
        "PDF, to print",
        (".pdf",),
        _write_pdf,
        (*_PICTURE, "page", "font", "lang"),
        is_binary=True,
        about=Message("about-pdf"),
    ),
    "card": Format("Folded card, PDF", (".pdf",), _write_card, _CARD, True, about=Message("about-card")),
    "html": Format(
        "Playable HTML file, works offline",
        (".html", ".htm"),
        _write_player,
        ("solution", "theme", "message", "lang", *LOOK_KEYS),
        is_playable=True,
        about=Message("about-html"),
    ),
    "tmj": Format(
        "Tiled map with its tiles, as a zip",
        (".zip", ".tmj"),
        write_map,
        tuple(tilemap.DEFAULTS),
        beside=picture_beside,
        about=Message("about-tiled"),
    ),
    "text": Format("Text", (".txt", ""), write_text, _SOLVED),
    "csv": Format("CSV", (".csv",), write_csv, _SOLVED),
    "json": Format("JSON", (".json",), write_json, (*_SOLVED, "geometry")),
    "jsonl": Format("JSON Lines, solved and measured", (".jsonl",), write_jsonl, ("geometry",)),
    "npz": Format(
        "NumPy arrays, solved and measured",
        (".npz",),
        write_npz,
        is_binary=True,
        about=Message("about-npz"),
    ),
    "stl": _toy("Marble maze to 3D-print, STL", ".stl", "write_stl"),
    "dxf": _toy("Marble maze to cut, DXF", ".dxf", "write_dxf", "kerf"),
    "layers": _toy("Marble maze to cut, SVG", ".svg", "write_layers", "kerf"),
}
OPTIONS = tuple(dict.fromkeys(option for format in FORMATS.values() for option in format.options))


def format_for(file_name: str, chosen: object, how_to_choose: str, ball: object = None) -> str:
    """The format that was chosen, or else that the file's ending implies. A ball makes a toy of an SVG."""
    ending = PurePath(file_name).suffix.lower()
    implied = (name for name, format in FORMATS.items() if ending in (*format.endings, f".{name}"))
    if (
        name := next(implied, "")
        if chosen is None
        else values.choice(Message("name-format"), chosen, FORMATS)
    ):
        return "layers" if name == "svg" and ball is not None else name
    raise MazeError("format-ending-unknown", ending=ending, option=how_to_choose, formats=list(FORMATS))


def check_fit(option: str, format: str, takers: Collection[str]) -> None:
    """Refuse an option, named as it was typed, that this format would ignore."""
    if format not in takers:
        raise MazeError("option-not-for-format", option=option, takers=list(takers), format=format)


def formats_with(option: str) -> list[str]:
    return [name for name, format in FORMATS.items() if option in format.options]
