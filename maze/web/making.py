"""The requests that make or change a maze."""

from dataclasses import replace

from maze.base.work import Work, span
from maze.carvers.plan import carve, moved
from maze.links.keys import looks_cut, maze_of_link
from maze.model.editing import toggled
from maze.model.series import daily_recipe
from maze.web.form import recipe_of_form
from maze.web.shown import MazeReply, Texts, maze_at, maze_reply


def show(link: str) -> Work[MazeReply]:
    reply = yield from maze_reply((yield from span(maze_of_link(link), 0, 0.8)))
    return {**reply, "looksCut": looks_cut(link)}


def daily(date: str) -> Work[MazeReply]:
    """A day's maze, for when the site's stock has run out."""
    return (yield from maze_reply((yield from span(carve(daily_recipe(date)), 0, 0.8))))


def change(settings: Texts, changed: list[str]) -> Work[MazeReply]:
    """Carve what the form says."""
    recipe, notes = yield from span(recipe_of_form(settings, changed), 0, 0)
    maze = yield from span(carve(recipe), 0, 0.8)
    return (yield from maze_reply(replace(maze, notes=(*notes, *maze.notes))))


def move(link: str, start: str, goal: str) -> Work[MazeReply]:
    """Move the endpoints and keep the passages."""
    maze = yield from moved((yield from maze_at(link)), start, goal)
    return (yield from maze_reply(replace(maze, notes=())))


def toggle(link: str, cell: int, side: int) -> Work[MazeReply]:
    return (yield from maze_reply(toggled((yield from maze_at(link)), cell, side)))


REQUESTS = show, daily, change, move, toggle
