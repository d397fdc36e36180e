"""`maze score`: judge a file of answers against a data set."""

import io
import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from maze.base import values
from maze.base.errors import MazeError, quoted
from maze.base.work import finish
from maze.cli.command import DONE, Command, mazes_named, say
from maze.cli.output import put
from maze.links.keys import maze_of_link
from maze.measure.scoring import Score, score_of
from maze.model.maze import Maze
from maze.read.files import reading
from maze.write.records import json_of

LINE = '{"fingerprint": ..., "answer": ...}'
NO_ANSWER = 'The line has no "answer".'
NOT_BY_LINES = re.compile(r"\s*(\[\s*(\{|$)|\{\s*$)")
FIGURES = "answers", "valid", "shortest", "unmatched", "mazes", "unanswered"


def _flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("set", metavar="SET", help="the mazes, from maze generate --count")
    add("answers", metavar="ANSWERS", help=f"lines of {LINE}, or - for stdin")
    formats = "text (default) or json for a summary; jsonl for a line on each answer"
    add("--format", metavar="F", default="text", help=formats)


def score(flags: Namespace) -> int:
    format = values.choice("the format", flags.format, ("text", "json", "jsonl"))
    links = {maze.fingerprint: maze.cells_link for maze in mazes_named(flags.set)}  # far smaller than mazes
    counts, unanswered, first_fault = Counter[str](), set(links), None
    for number, given in _entries(flags.answers):
        fingerprint, verdict = _judged(given, links)
        is_unmatched = fingerprint not in links
        counts.update(answers=1, valid=verdict.valid, shortest=verdict.shortest, unmatched=is_unmatched)
        unanswered.discard(fingerprint or "")
        if format == "jsonl":
            entry = {"line": number, "fingerprint": fingerprint, **asdict(verdict)}
            put(finish(json_of(entry, one_line=True)))
        if is_unmatched or verdict.problem == NO_ANSWER:
            first_fault = first_fault or (number, verdict.problem)
        else:
            counts.update(judged=1)
    if first_fault:
        number, problem = first_fault
        if not counts["judged"]:  # the wrong file or form, which a score of 0 would hide
            raise MazeError(f"No line answers a maze of the set. See line {number}. {problem}")
        say(f"Line {number} is counted as wrong, as is any other like it. {problem}")
    counts.update(mazes=len(links), unanswered=len(unanswered))
    if format != "jsonl":
        summary = {name: int(counts[name]) for name in FIGURES}
        put(finish(json_of(summary)) if format == "json" else _table(summary).encode())
    return DONE


def _entries(name: str) -> Iterator[tuple[int, object]]:
    """Each line's JSON with its number, or each item of a file whose JSON runs over several lines."""
    source: Any = nullcontext(sys.stdin.buffer) if name == "-" else reading(name)
    with source as file:
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
        lines = ((number, line) for number, line in enumerate(text, 1) if line.strip())
        if (held := list(islice(lines, 1))) and NOT_BY_LINES.match(held[0][1]):
            held += lines
            joined = "".join(line for _, line in held).strip()
            if joined.startswith("{"):  # indented objects one after another, as jq writes them
                joined = "[" + re.sub(r"\}\s*\n\{", "},{", joined) + "]"
            if isinstance(whole := _parsed(joined), list):
                yield from enumerate(whole, 1)
                return
            if not any(isinstance(_parsed(line), dict) for _, line in held[1:2]):
                raise MazeError("The answers are JSON over several lines, but it is damaged or cut short.")
        yield from ((number, _parsed(line)) for number, line in chain(held, lines))


def _parsed(text: str) -> object:
    try:
        return json.loads(text.rstrip().removesuffix(","))
    except (ValueError, RecursionError):
        return None


def _judged(entry: object, links: dict[str, str]) -> tuple[str | None, Score]:
    if not isinstance(entry, dict) or not isinstance(fingerprint := entry.get("fingerprint"), str):
        return None, Score(problem=f"The line is not JSON of the form {LINE}.")
    if fingerprint not in links:
        return fingerprint, Score(problem=f"No maze of the set has the fingerprint {quoted(fingerprint)}.")
    if "answer" not in entry:
        return fingerprint, Score(problem=NO_ANSWER)
    return fingerprint, score_of(_maze(links[fingerprint]), entry["answer"])


@lru_cache(maxsize=1)  # several answers to one maze tend to come together
def _maze(link: str) -> Maze:
    return finish(maze_of_link(link))


def _table(summary: dict[str, int]) -> str:
    def percent(name: str) -> str:
        return f"{summary[name] / summary['answers']:>8.1%}" if summary["answers"] else ""

    shares = {name: percent(name) for name in ("valid", "shortest")}
    return "".join(
        f"{name.title():<12}{count:>10,}{shares.get(name, '')}\n" for name, count in summary.items()
    )


COMMANDS = (Command(score, _flags, "judge answers to the mazes of a data set", "SET ANSWERS"),)
