"""Count the optima of narrow grids with count.c: `python -m tests.offline.strips > tests/optima.tsv`.

A line has a short side, then the most open cells from corner to corner for each long side up to LONGEST.
"""

import numpy as np

from tests.offline.counter import counter

WIDEST, LONGEST = 13, 40


def most_open(least_waste, rows, cols):
    signs = np.full((rows, cols), "?")
    signs[0, 0] = signs[-1, -1] = "."
    # A maze's waste makes (rows - 1)(cols - 1) up to a multiple of 3. Allowing less is quicker.
    waste = 3 - (rows - 1) * (cols - 1) % 3
    while not (answer := least_waste(signs, waste)):
        waste += 3
    return int(np.count_nonzero(~answer[1]))


def main():
    with counter() as least_waste:
        for short in range(1, WIDEST + 1):
            optima = (most_open(least_waste, long, short) for long in range(short, LONGEST + 1))
            print(short, *optima, sep="\t", flush=True)


if __name__ == "__main__":
    main()
