"""How often plain growth opens the goal at the first try: `python -m tests.bench.retries [SEEDS]`."""

import sys
from math import sqrt
from statistics import mean

import maze
from tests.bench.tables import head, row, verdict

PUBLISHED = {"dfs-retry": 0.82, "frontier-retry": 0.70}


def main(seeds=1000):
    columns = "Algorithm", "Goal open at first try", "Published", "Mean attempts", "Share open", "Within 3 SE"
    head(f"Retries at 100x100, corner to corner, {seeds:,} seeds", *columns)
    for algorithm, published in PUBLISHED.items():
        mazes = (maze.generate(100, 100, algorithm=algorithm, seed=seed) for seed in range(seeds))
        attempts, shares = zip(*((m.attempts, 1 - m.to_array().mean()) for m in mazes), strict=True)
        rate, error = attempts.count(1) / seeds, sqrt(published * (1 - published) / seeds)
        row(
            f"`{algorithm}`",
            f"{rate:.1%} ± {100 * error:.1f}",
            f"{published:.0%}",
            f"{mean(attempts):.2f}",
            f"{mean(shares):.3f}",
            verdict(abs(rate - published) <= 3 * error),
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
