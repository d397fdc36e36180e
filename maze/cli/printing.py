"""`maze sheets` and `maze book`: pages to print."""

import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from maze.base import values
from maze.base.errors import MazeError, counted, either
from maze.base.languages import LANGUAGES, language_of
from maze.cli.command import DONE, AddFlag, Command, flag_of, say, with_progress
from maze.cli.output import add_look_flags, opened, refuse_replacing_input, refuse_terminal
from maze.cli.settings import (
    ALGORITHMS,
    add_settings_flags,
    names_a_file,
    packed_picture,
    recipe_from,
    refuse_beside_list,
    say_planned,
)
from maze.grids import SHAPES
from maze.grids.masks import OUTLINES
from maze.links.keys import keys_of
from maze.model.recipe import fresh_seed
from maze.read.files import bytes_at
from maze.read.masks import stencil_of_grey
from maze.read.pictures import decode
from maze.write.print import setup
from maze.write.print.cover import advice_on, cover_of
from maze.write.print.document import Document
from maze.write.print.files import DOCUMENT_FORMATS
from maze.write.print.layouts import BOOK_PAGES, SET_COUNT, book_of, sheets_of
from maze.write.print.puzzles import BOOK_MAZES, KEYS, MAX_BOOK_COUNT, PUZZLES
from maze.write.print.setup import ORIENTATIONS, PAGE_SIZES

ENDINGS = {".pdf": "pdf", ".html": "html", ".htm": "html", ".zip": "svg", "": "html"}
LENGTHS = {"page", "margin", "gutter"}
COVER_FLAGS = "blurb", "cover_color", "mazes_word", "stock"
WORDS = {
    "title": "the set's title",
    "subtitle": "under the title",
    "author": "at the foot of the title page",
    "imprint": "on the back of the title page, such as a copyright notice",
    "blurb": "on the back of the cover",
    "mazes_word": "under the number on the cover",
    "maze_word": "before each maze's number, or round it with {n}",
    "level_word": "likewise for its level",
    "name_word": "before the line for a name",
    "answers_word": "over the answers",
    "seed_word": "before the seed",
}


def _sheet_flags(parser: ArgumentParser) -> None:
    add_settings_flags(parser)
    add = _add_page_flags(parser, setup.DEFAULTS, "as many as mazes")
    add("--count", metavar="N", help=f"how many mazes (default {SET_COUNT})")
    add("--hidden-list", metavar="A,B", help="a maze to hide each word, [outline] or [file]")
    names = "title", "maze_word", "name_word", "answers_word", "seed_word"
    add = _add_word_flags(parser, names, 'Give "" to leave out any but the title.')
    add("--no-title", action="store_const", const=True, help="leave out the title")


def _book_flags(parser: ArgumentParser) -> None:
    add, default = parser.add_argument_group("mazes").add_argument, BOOK_MAZES
    add("--count", metavar="N", help=f"how many, up to {MAX_BOOK_COUNT} (default {default['count']})")
    add("--from-level", metavar="1..30", help=f"of the first maze (default {default['from_level']})")
    add("--to-level", metavar="1..30", help=f"of the last (default {default['to_level']})")
    add("--shapes", metavar="A,B", help=f"any of {either(SHAPES)} (default {default['shapes']})")
    add("--outlines", metavar="A,B", help=f"pictures, or {either(['none', *OUTLINES])} (default none)")
    add(
        "--any-level",
        dest="legible",
        action="store_const",
        const=False,
        help="use outlines on tiny mazes too",
    )
    chapter = (
        f"a title, then settings such as count=10 outlines=cat.png start_mark=fish puzzle={'|'.join(PUZZLES)}"
    )
    add("--chapter", metavar="WORD", nargs="+", action="append", help=f"{chapter}; once for each")
    add("--kind", dest="kinds", metavar="A,B", help="wall (default), block, or wall,block")
    add("--algorithm", metavar="NAME", help=f"tricky makes the best puzzles (default {default['algorithm']})")
    add("--bridges", metavar="0..1", help="the share of possible crossings, in square walls (default 0)")
    add("--gems", metavar="0..6", help="to collect in each maze (default 0)")
    add("--locks", metavar="0..4", help="doors in each maze, each with a key to find (default 0)")
    add("--seed", metavar="TEXT", help="any text (default: a fresh one, which is reported)")
    add("--link", metavar="URL", help="start from a book's link, which other flags override")
    page = _add_page_flags(parser, setup.DEFAULTS | BOOK_PAGES, "4, or as many as can be read")
    page("--no-stars", dest="stars", action="store_const", const=False, help="leave out each level's stars")
    page("--cover", metavar="FILE.pdf", help="also write the wraparound cover")
    page("--cover-color", metavar="COLOR", help="default: a deep blue")
    page("--stock", help=f"the paper, which sets the spine's width: {either(setup.STOCKS)} (default white)")
    _add_word_flags(parser, [name for name in WORDS if name != "name_word"], 'Give "" to leave one out.')


def _add_page_flags(parser: ArgumentParser, default: Mapping[str, object], answers: str) -> AddFlag:
    add = parser.add_argument_group("output").add_argument
    add("-o", "--output", metavar="FILE", help="a .pdf, .html or .zip file")
    add("--format", metavar="F", help="pdf, html, or a zip of svg or png (default: by the file's ending)")
    add("--font", metavar="FILE", action="append", help="for emoji and other scripts; it may be repeated")
    add_look_flags(parser)
    add = parser.add_argument_group("pages").add_argument
    sizes = either([*PAGE_SIZES, "6x9in", "148x210mm"])
    add("--page", metavar="SIZE", help=f"{sizes} (default {default['page']})")
    add("--orientation", metavar="WAY", help=either(ORIENTATIONS))
    add("--margin", metavar="LENGTH", help=f"such as 0.5in (default {default['margin']})")
    add("--gutter", metavar="LENGTH", help=f"more margin at the binding (default {default['gutter']})")
    add("--per-page", metavar="N", help=f"{either(setup.PER_PAGE)} (default {default['per_page']})")
    add("--answers-per-page", metavar="N", help=f"{either(setup.ANSWERS_PER_PAGE)} (default {answers})")
    add("--no-page-numbers", dest="page_numbers", action="store_const", const=False, help="leave them out")
    add("--grayscale", action="store_const", const=True, help="print with black ink alone")
    add("--qr", metavar="URL", help="a QR code by each maze, which opens it on the site at this address")
    return add


def _add_word_flags(parser: ArgumentParser, names: Iterable[str], advice: str) -> AddFlag:
    add = parser.add_argument_group("words", advice).add_argument
    add("--lang", metavar="TAG", help=f"the language: {either(LANGUAGES)} (default en)")
    for name in names:
        default = setup.WORDS[name][0]
        add(flag_of(name), metavar="TEXT", help=WORDS[name] + f" (default {default})" * bool(default))
    return add


def sheets(flags: Namespace) -> int:
    if flags.hidden_list:
        refuse_beside_list(flags)
        flags.kind = flags.kind or (None if flags.link else "wall")
        flags.hidden_list = re.sub(r"(?<=\[)[^]]+", partial(packed_picture, flags), flags.hidden_list)
    format, recipe = _format_from(flags), recipe_from(flags)
    _write(sheets_of(recipe, _sheet_keys(flags) | _given(flags)), format, flags)
    say_planned(flags, recipe)
    return DONE


def book(flags: Namespace) -> int:
    format, seed = _format_from(flags), fresh_seed()
    options = _book_keys(flags.link) | _given(flags)
    if flags.outlines:
        options["outlines"] = _outlines(flags.outlines, flags)
    if flags.chapter:
        options["chapters"] = "|".join(urlencode(_chapter(*words, flags=flags)) for words in flags.chapter)
    document = book_of({"seed": seed} | options)
    made = len(document.styles)  # one for each maze
    if flags.count and made != values.whole("count", flags.count, 1, MAX_BOOK_COUNT):
        raise MazeError(f"The chapters' counts add up to {made}: leave out --count, or a chapter's count.")
    if flags.cover is None:
        if idle := [name for name in COVER_FLAGS if name in _given(flags)]:
            raise MazeError(f"The option {flag_of(idle[0])} is for the cover: add --cover FILE.pdf.")
        _write(document, format, flags)
    elif (
        not flags.cover.lower().endswith(".pdf")
        or Path(flags.cover).resolve() == Path(flags.output or "").resolve()
    ):
        raise MazeError("The cover needs a .pdf file of its own.")
    else:
        with opened(flags.cover) as file:  # so that neither file is left without the other
            file.write(with_progress("Carving", cover_of(document)))
            _write(document, format, flags)
    if "seed" not in options:
        say(f"Seed: {seed}")
    if format == "pdf":
        width, height = document.setup.size
        say(f"{counted(len(document.plans), 'page')} of {width:g} x {height:g} mm.")
        say(*advice_on(document))
    return DONE


def _chapter(title: str, *settings: str, flags: Namespace) -> dict[str, str]:
    own = {key.replace("-", "_"): value for key, _, value in (each.partition("=") for each in settings)}
    if "=" in title and title.partition("=")[0].replace("-", "_") in KEYS:
        raise MazeError('A chapter begins with its title, as in --chapter "Treasure" puzzle=gems.')
    if "" in own.values():
        raise MazeError("After a chapter's title, in quotes if it has spaces, give settings such as gems=3.")
    return own | {"title": title, "outlines": _outlines(own.get("outlines", ""), flags)}


def _outlines(listed: str, flags: Namespace) -> str:
    """With each picture as a packed mask."""
    names = [name.strip() for name in listed.split(",")]
    for place, name in enumerate(names):
        if (Path(name).suffix or os.path.isfile(name)) and names_a_file(name):  # noqa: PTH113
            for output in (flags.output, flags.cover):
                refuse_replacing_input(Namespace(output=output, file=name))
            names[place] = stencil_of_grey(decode.grey_of(bytes_at(name)), "square").thumbnail
    return ",".join(names)


def _given(flags: Namespace) -> dict[str, object]:
    return {name: value for name, value in vars(flags).items() if value is not None}


def _print_keys(link: str) -> dict[str, str]:
    keys = keys_of(link)
    keys.pop("font", None)  # a link names no file
    keys["lang"] = language_of(keys.get("lang"), otherwise="en")  # as the page does
    if keys.get("paper", "").lower() in ("a4", "letter"):  # as release 1 called the page's size
        keys.setdefault("page", keys["paper"])
    # In a link, a length's comma is always the decimal point.
    return keys | {name: "".join(keys[name].split()).replace(",", ".") for name in keys.keys() & LENGTHS}


def _sheet_keys(flags: Namespace) -> dict[str, object]:
    keys = {} if flags.link is None else _print_keys(flags.link)
    if flags.algorithm:
        keys.pop("sheets_algorithm", None)
    return {**keys, "count": keys.get("sheets"), "no_title": None if flags.title else keys.get("no_title")}


def _book_keys(link: str | None) -> dict[str, object]:
    """A link names the maze on screen too, so there the book has keys of its own, such as `book_seed`."""
    if link is None:
        return {}
    if "book" not in (keys := _print_keys(link)):
        raise MazeError("This is not a book's link: copy one from Share, Print, Book.")
    own = {"seed": keys.get("book_seed", keys.get("seed")), "reach": keys.get("book_reach", "some")}
    own |= {name: keys.get(f"book_{name}") for name in ("algorithm", "bridges", "gems", "locks", "chapters")}
    return {**keys, **own, "count": keys["book"], "legible": keys.get("book_legible", "0")}


def _format_from(flags: Namespace) -> str:
    ending = Path(flags.output or "").suffix.lower()
    if flags.format is None and ending not in ENDINGS:
        raise MazeError("Pages are written as .pdf or .html, and their pictures as a .zip: name such a file.")
    chosen = ENDINGS[ending] if flags.format is None else flags.format
    format = values.choice("the format", chosen, DOCUMENT_FORMATS)
    if DOCUMENT_FORMATS[format][0] == ".zip" and ending not in ("", ".zip"):
        raise MazeError(f"The {format} pictures come as a zip: name a .zip file.")
    if format != "html":
        refuse_terminal(flags.output, format)
    return format


def _write(document: Document, format: str, flags: Namespace) -> None:
    with opened(flags.output) as file:
        file.write(with_progress("Carving", DOCUMENT_FORMATS[format][1](document)))


COMMANDS = (
    Command(sheets, _sheet_flags, "make worksheets with answer keys, to print", epilog=ALGORITHMS),
    Command(book, _book_flags, "make a book of mazes that grow harder, ready for a printer"),
)
