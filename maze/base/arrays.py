"""Names for the arrays that pass between modules.

Every dtype is spelled out, because numpy's default integer is 32 bits wide in the browser and 64 elsewhere.
"""

from typing import Any

import numpy as np

Bools = np.ndarray[Any, np.dtype[np.bool_]]
Bytes = np.ndarray[Any, np.dtype[np.uint8]]
Words = np.ndarray[Any, np.dtype[np.uint32]]
Ints = np.ndarray[Any, np.dtype[np.int32]]
Longs = np.ndarray[Any, np.dtype[np.int64]]
Floats = np.ndarray[Any, np.dtype[np.float64]]


def where(flags: Bools) -> Ints:
    """The positions that are set."""
    return np.flatnonzero(flags).astype(np.int32, copy=False)


def buffer(array: np.ndarray[Any, Any]) -> memoryview:
    """An array in the form that reaches the page as a typed array."""
    return np.ascontiguousarray(array).data
