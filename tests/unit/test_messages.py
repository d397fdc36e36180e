"""The catalogue and the code agree, and a message is plain text to whoever does not ask for more."""

import ast
import json
import pickle
import re
from pathlib import Path

import pytest

from maze.base.errors import ENGLISH, STYLES, MazeError, Message, slots_of, worded
from maze.base.work import finish
from maze.carvers.registry import CARVERS
from maze.model.clashes import CLASHES
from maze.replay.tints import LEGEND
from maze.solvers.solution import SOLVERS
from maze.web.opening import open_file, open_pixels
from maze.web.requests import Jobs

CODE = r"[a-z0-9]+(-[a-z0-9]+)*"
MAKERS = "Message", "MazeError", "refused_as"


def calls():
    """Each place that makes a message from text: where it is, the text, and the names of its arguments."""
    for path in sorted(Path("maze").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MAKERS:
                first = node.args[0]
                for text in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    if isinstance(text, ast.Constant | ast.JoinedStr | ast.BinOp):
                        words = text.value if isinstance(text, ast.Constant) else ast.unparse(text)
                        yield f"{path.as_posix()}:{node.lineno}", words, {key.arg for key in node.keywords}


# The table of clashes gives each of its messages the same arguments, to use or leave.
CALLS = [*calls(), *(("clashes", code, None) for code in CLASHES.values())]
CALLS += [("carvers", f"hidden-{what}", set()) for what in ("title", "rule")]
CALLS += [("tints", label.code, set()) for label in LEGEND.values()]
# An algorithm names its messages by their common stem.
CALLS += [("solvers", f"{s.code}-{what}", set()) for s in SOLVERS.values() for what in ("title", "rule")]
CALLS += [
    ("carvers", f"{c.code}-{what}", set())
    for carvers in CARVERS.values()
    for c in carvers.values()
    for what in ("title", "character", "rule")
]


def styled_slots(template):
    for name, style in slots_of(template):
        if style.startswith(("plural, ", "select, ")):
            assert "other {" in style, template
            style = ""
        yield name, style


def slots(code):
    return {name for name, _ in styled_slots(ENGLISH[code])}


def test_every_code_is_in_the_catalogue_and_every_entry_is_used():
    assert {code for _, code, _ in CALLS if re.fullmatch(CODE, code)} == {
        key.partition("@")[0]
        for key, text in ENGLISH.items()
        if key != text and not key.startswith(("play-", "term-"))
    }


def test_only_the_command_and_the_build_keep_english_in_place():
    in_place = [place for place, text, _ in CALLS if re.search("[A-Za-z] [A-Za-z]", text)]
    assert in_place
    assert [place for place in in_place if not place.startswith(("maze/cli/", "maze/site/"))] == []


def test_every_call_gives_the_arguments_that_its_slots_name():
    made = [(place, code, names) for place, code, names in CALLS if code in ENGLISH and names is not None]
    assert [(place, code) for place, code, names in made if names != slots(code)] == []
    assert {slot for code in CLASHES.values() for slot in slots(code)} == {"subject", "other"}


def test_a_front_words_a_message_from_the_same_arguments():
    assert [key for key in ENGLISH if not slots(key) <= slots(key.partition("@")[0])] == []


def test_every_slot_has_a_known_style_and_is_closed():
    assert {style for text in ENGLISH.values() for _, style in styled_slots(text)} <= set(STYLES)
    assert [key for key, text in ENGLISH.items() if text.count("{") != text.count("}")] == []


def test_the_catalogue_is_sorted_and_has_no_code_twice():
    keys = [key for key, _ in json.loads(Path("maze/locales/en.json").read_bytes(), object_pairs_hook=list)]
    assert keys == sorted(set(keys))


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{x} and {x, number}", 1200, "1200 and 1,200"),
        ("{x, plural, one {# loop} other {# loops}}.", 1, "1 loop."),
        ("{x, plural, =0 {none} one {# loop} other {# loops}}.", 0, "none."),
        ("{x, plural, one {# loop} other {# loops}}.", 1200, "1,200 loops."),
        ("{x, select, goal {the {x_quoted} #1} other {no}}", "goal", 'the "goal" #1'),
        ("{x_or}; {x_and}; {x_list}", ["a", "b", "c"], "a, b or c; a, b and c; a, b, c"),
        ("{x_quoted}", "{x} #\n", '"{x} # "'),
    ],
)
def test_slots(monkeypatch, template, value, text):
    monkeypatch.setitem(ENGLISH, "trial", template)
    assert Message("trial", x=value) == text


def test_each_front_words_nested_messages_but_never_the_users_text(monkeypatch):
    for key, text in {"outer": "{a} {b}", "inner": "name it", "inner@page": "tap it"}.items():
        monkeypatch.setitem(ENGLISH, key, text)
    message = Message("outer", a=Message("inner"), b="inner")
    assert (message, worded(message, "page")) == ("name it inner", "tap it inner")


def test_an_error_crosses_to_another_process_whole():
    error = MazeError("value-given", value="x")
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.message.code, copy.message.arguments) == ('"x"', "value-given", {"value": "x"})


def test_the_page_gets_its_own_wording_and_the_code():
    grid = json.dumps({"tiles": ["#.#", "...", "#.#"]}).encode()
    answer = Jobs().begin(1, "open_file", json.dumps({"hints": {"wall": "Q"}}), grid)
    assert answer["code"] == "text-wall-absent"
    assert answer["error"].endswith("name another under “Wall character”.")
    opened = finish(open_file(b"#.#\n...\n#.#", {"wall": "Q"}))
    assert (opened["code"], opened["wallsMissed"]) == ("text-wall-absent", False)
    assert opened["problem"].endswith("tap another.")
    assert finish(open_pixels(bytes(3) + b"\xff" * 3 * 1599, 40, {"wall": "nonsense"}))["wallsMissed"]


def test_no_flag_reaches_the_page():
    only_in_the_command = {"set-worker-died"}
    flagged = {code for code, text in ENGLISH.items() if re.search("--[a-z]", text)} - only_in_the_command
    assert [code for code in flagged if not {f"{code}@page", f"{code}@tap"} & ENGLISH.keys()] == []
    assert "text-wall-absent" in flagged
