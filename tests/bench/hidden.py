"""How well a hidden picture is covered and hidden, and its time against `optimal`: the table in gifts.md."""

from statistics import median
from time import process_time

import maze
from tests.unit.test_hidden import picture_of, route_of, straight_share

SEEDS = range(25)
CASES = {
    '"ANA" at 30x72': {"hidden_text": "Ana", "rows": 30, "cols": 72},
    '"MARIA"': {"hidden_text": "Maria"},
    "A heart": {"hidden": "heart"},
}


def timed(**settings):
    began = process_time()
    return maze.generate(**settings), process_time() - began


def main():
    optimal = median(timed(algorithm="optimal", seed=seed)[1] for seed in SEEDS)
    print("| Walls | Least covered | Most outside | Widest gap in straight cells | Time over `optimal` |")
    print("|---|---|---|---|---|")
    for name, settings in CASES.items():
        mazes, times = zip(*(timed(seed=seed, **settings) for seed in SEEDS), strict=True)
        seen = [(made, picture_of(made), route_of(made)) for made in mazes]
        covered = min(route[ink].mean() for _, ink, route in seen)
        outside = max((~ink)[route].mean() for _, ink, route in seen)
        gap = max(abs(straight_share(made, ink) - straight_share(made, ~ink)) for made, ink, _ in seen)
        print(f"| {name} | {covered:.1%} | {outside:.1%} | {gap:.2f} | {median(times) / optimal:.2f} |")
