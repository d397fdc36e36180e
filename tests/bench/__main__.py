"""Every benchmark in one run, or those named: `python -m tests.bench [NAME...]`."""

import importlib
import sys

NAMES = (
    "optimal",
    "density",
    "native",
    "browser",
    "retries",
    "presets",
    "levels",
    "tricky",
    "items",
    "hidden",
)

for name in sys.argv[1:] or NAMES:
    importlib.import_module(f"tests.bench.{name}").main()
