"""The requests for a snippet, and those that an embed makes."""

from typing import TypedDict

from maze.base.work import Work, span
from maze.carvers.plan import carve
from maze.links.payload import payload_of
from maze.model.series import daily_recipe
from maze.web.shown import Texts, maze_at


class SnippetReply(TypedDict):
    snippet: str


class PayloadReply(TypedDict):
    packed: str


def snippet(link: str, base: str, options: Texts) -> Work[SnippetReply]:
    from maze.write.html.snippet import daily_snippet, snippet_of

    if options.get("daily") == "1":
        return {"snippet": daily_snippet(base, options)}
    return {"snippet": (yield from snippet_of((yield from maze_at(link)), base, options))}


def embedded(link: str) -> Work[PayloadReply]:
    maze = yield from span(maze_at(link), 0, 0.9)
    return {"packed": (yield from span(payload_of(maze, True), 0.9, 1))}


def embedded_daily(date: str) -> Work[PayloadReply]:
    return {"packed": (yield from payload_of((yield from carve(daily_recipe(date))), True))}


REQUESTS = snippet, embedded, embedded_daily
