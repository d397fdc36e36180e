"""The whole address of a maze on a site. static/page/address.js writes the same one."""

import re
from collections.abc import Mapping
from typing import Literal

from maze.base.errors import MazeError
from maze.base.work import Work
from maze.links.payload import payload_after_link
from maze.model.maze import Maze
from maze.model.recipe import link_of

LONGEST_WITH_PAYLOAD = 2000  # characters; many chat programs cut a longer link


def address_of(maze: Maze, base: str, keys: Mapping[str, str], *, short: bool = False) -> Work[str]:
    """The recipe, then the given keys, then the maze itself where there is room for it."""
    page = site_folder(base) + ("index.html" if re.match(r"[^#?]*/index\.html\b", base) else "")
    address = page + maze.link + link_of(keys).removeprefix(link_of({}))
    payload = "" if short else (yield from payload_after_link(maze))
    whole = f"{address}&maze={payload}"
    return whole if payload and len(whole) <= LONGEST_WITH_PAYLOAD else address


def site_folder(base: str, use: Literal["link", "build", "qr"] = "link") -> str:
    """A site's address, ending in a slash. Only in a link or a snippet may it be relative."""
    address = re.split(r"[#?]", base.strip())[0]
    is_relative = use == "link" and re.fullmatch(r"[./]\S*", address)
    if not (is_relative or re.fullmatch(r"https?://[^\s/]\S*", address, re.IGNORECASE)):
        raise MazeError("site-address-wrong", base=base, use=use)
    return re.sub(r"/(index|embed)\.html$", "", address).rstrip("/") + "/"
