"""This checkout beside another, such as the last release: `python -m tests.bench.against FOLDER [WORD...]`.

Each checkout works in a process of its own, with this one's libraries, and the two take turns. Only the
public API is used. Words choose the rows that hold one of them. The exit code is 1 if any row is missed.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.bench.tables import head, row, verdict

ROUNDS, MOST = 7, 1.1
# For each line of code: CPU seconds for a run of it, on a maze that has cached nothing. The first run of
# each line pays for its imports, and is not counted.
WORKER = """
import sys, time, maze
from maze import check, generate, load, save, solve
seen = set()
assert maze.__file__.startswith(sys.path[0]), f"{sys.path[0]} holds no package maze"
for line in sys.stdin:
    given, work = line.strip().split(" | ")
    seconds, runs, enough = 0, 0, time.process_time() + 0.15
    while not runs or time.process_time() < enough:
        exec(given)
        began = time.process_time()
        exec(work)
        if line in seen:
            seconds, runs = seconds + time.process_time() - began, runs + 1
        seen.add(line)
    print(seconds / runs, flush=True)
"""


def cases():
    """A name, what is given, and the work to time."""
    for kind, side, algorithms in [
        ("block", 30, "dense densest optimal"),
        ("block", 150, "dfs frontier"),
        ("block", 300, "densest lattice"),
        ("wall", 150, "dfs prim wilson eller"),
        ("wall", 30, "kruskal"),
        ("wall", 500, "kruskal"),
    ]:
        for algorithm in algorithms.split():
            work = f"generate({side}, {side}, kind={kind!r}, algorithm={algorithm!r}, seed=1)"
            yield f"Carving {kind} `{algorithm}`, {side}x{side}", "pass", work
    for kind in ("block", "wall"):
        for side in (30, 150):
            name, made = (
                f"{kind}, {side}x{side}",
                f"m = generate({side}, {side}, kind={kind!r}, algorithm='dfs', seed=1)",
            )
            yield f"Solving {name}", made, "solve(m).path"
            yield f"Checking {name}", made, "check(m)"
        made = f"m = generate(80, 80, kind={kind!r}, algorithm='dfs', seed=1)"
        for ending in ("svg", "png"):
            yield f"Writing {ending.upper()}, {kind}, 80x80", made, f"save(m, 'm.{ending}')"
        for ending in ("txt", "json", "png"):
            yield (
                f"Reading {ending.upper()}, {kind}, 80x80",
                f"{made}; save(m, 'm.{ending}')",
                f"load('m.{ending}')",
            )
    for name in ("thin-lines.png", "thin-lines-screenshot.jpg"):
        yield f"Reading {name}", "pass", f"load({str(Path(__file__).parents[1] / 'brought' / name)!r})"


def worker(checkout, folder):
    program = f"import sys; sys.path.insert(0, {str(checkout.resolve())!r})\n{WORKER}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-W", "ignore", "-c", program], cwd=folder, text=True, **pipes)


def seconds(process, given, work):
    print(given, "|", work, file=process.stdin, flush=True)
    return float(process.stdout.readline() or sys.exit("A checkout failed: see above."))


def main(other, *words):
    missed = False
    with (
        tempfile.TemporaryDirectory() as folder,
        worker(Path(__file__).parents[2], folder) as here,
        worker(Path(other), folder) as there,
    ):
        head(f"Against {other}", "Work", "There", "Here", "Times as long", f"At most {MOST}")
        for name, *code in cases():
            if not words or any(word in name for word in words):
                turns = [(seconds(there, *code), seconds(here, *code)) for _ in range(ROUNDS)]
                ratio = median(ours / theirs for theirs, ours in turns)
                times = (f"{1000 * median(some):.2f} ms" for some in zip(*turns, strict=True))
                row(name, *times, f"{ratio:.2f}", verdict(ratio <= MOST))
                missed |= ratio > MOST
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
