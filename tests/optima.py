"""The most open cells, corner to corner, by short and long side. tests/offline/strips.py counts them."""

from pathlib import Path

_LINES = [[*map(int, line.split())] for line in Path(__file__).with_suffix(".tsv").read_text().splitlines()]
NARROW_OPTIMA = {(short, long): most for short, *optima in _LINES for long, most in enumerate(optima, short)}
