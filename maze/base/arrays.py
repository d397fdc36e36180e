"""Names for the arrays that pass between modules.

Every dtype is spelled out, because numpy's default integer is 32 bits wide in the browser and 64 elsewhere.
"""

from typing import Any, TypeVar, cast

import numpy as np

Bools = np.ndarray[Any, np.dtype[np.bool_]]
Bytes = np.ndarray[Any, np.dtype[np.uint8]]
Words = np.ndarray[Any, np.dtype[np.uint32]]
Ints = np.ndarray[Any, np.dtype[np.int32]]
Longs = np.ndarray[Any, np.dtype[np.int64]]
Floats = np.ndarray[Any, np.dtype[np.float64]]
Array = TypeVar("Array", bound=np.ndarray[Any, Any])


def where(flags: Bools) -> Ints:
    """The positions that are set."""
    return flags.ravel().nonzero()[0].astype(np.int32, copy=False)


def buffer(array: np.ndarray[Any, Any]) -> memoryview:
    """An array in the form that reaches the page as a typed array."""
    return np.ascontiguousarray(array).data


def at(values: Array, places: Ints) -> Array:
    """`values[places]` in its quickest form, both natively and in the browser. NONE gives the first value."""
    return cast(Array, values.take(places, mode="clip"))
