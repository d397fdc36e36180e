"""Data sets are read a maze at a time."""

import io
import json

import pytest

import maze
from maze.cli import main
from maze.read.files import mazes_at, mazes_in, read


def made(path, *flags):
    assert main(["generate", "--count", "5", "--rows", "4", "--seed", "s", *flags, "-o", str(path)]) == 0
    return path


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_jsonl_and_npz_give_every_maze(tmp_path, shape):
    lines, arrays = (made(tmp_path / name, "--shape", shape) for name in ("a.jsonl", "a.npz"))
    records = [json.loads(line) for line in lines.read_text().splitlines()]
    (tmp_path / "a.json").write_text(json.dumps(records, indent=1))
    for path in (lines, arrays, tmp_path / "a.json"):
        assert [m.fingerprint for m in mazes_at(path)] == [record["fingerprint"] for record in records]
        assert "several" in maze.load(path).notes[0]


def test_a_damaged_line_is_named_once_it_is_reached(tmp_path):
    mazes = mazes_in(io.BytesIO(made(tmp_path / "a.jsonl").read_bytes()[:-20]))
    assert len([next(mazes) for _ in range(4)]) == 4
    with pytest.raises(maze.MazeError, match="Line 5 of the set"):
        next(mazes)


def test_any_other_file_is_a_set_of_one():
    assert list(mazes_in(io.BytesIO(b"S.#\n#.G\n"))) == [read(b"S.#\n#.G\n")]


def test_nesting_is_refused_before_parsing(monkeypatch):
    assert read(b'{"note": "' + b"[" * 99 + b'", "tiles": [".."]}').cols == 2
    monkeypatch.delattr(json, "JSONDecoder")
    for opening in ("[", '{"a":', '["]",'):
        with pytest.raises(maze.MazeError, match="limit is 64 levels"):
            read(opening.encode() * 65)
