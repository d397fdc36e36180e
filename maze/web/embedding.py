"""The request for a snippet."""

from typing import TypedDict

from maze.base.work import Work
from maze.web.shown import Texts, maze_at


class SnippetReply(TypedDict):
    snippet: str


def snippet(link: str, base: str, options: Texts) -> Work[SnippetReply]:
    from maze.write.html.snippet import snippet_of

    return {"snippet": (yield from snippet_of((yield from maze_at(link)), base, options))}


REQUESTS = (snippet,)
