"""count.c, compiled with the system's C compiler and kept running."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np


@contextmanager
def counter():
    """A function from an array of count.c's signs to the least waste and its blocks, or to None."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "count"
        subprocess.run(["cc", "-O2", "-o", program, Path(__file__).with_name("count.c")], check=True)
        with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

            def least_waste(signs, most_waste, seed=0, most_states=1_000_000):
                question = *signs.shape, most_waste, most_states, seed, "".join(signs.flat)
                print(*question, file=process.stdin, flush=True)
                waste, *picture = process.stdout.readline().split()
                if waste == "unknown":
                    raise OverflowError(f"More than {most_states:,} states.")
                return (int(waste), np.array(list(*picture)).reshape(signs.shape) == "#") if picture else None

            yield least_waste
