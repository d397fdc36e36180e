"""The frozen random stream. Changing anything here changes every stored link.

`random` and numpy promise no stable stream between versions; SHAKE-128 does.
"""

import struct
from collections.abc import Callable, MutableSequence, Sequence
from hashlib import shake_128
from itertools import chain, count
from typing import TypeVar

import numpy as np

from maze.base.arrays import Ints, Words

T = TypeVar("T")
BLOCK = struct.Struct("<1024I")


class Rng:
    """Random draws that follow from a seed and a purpose. Each purpose has a stream of its own."""

    def __init__(self, seed: str, purpose: str) -> None:
        self._key = key = f"{purpose}\0{seed}\0".encode()
        self._arrays = count()
        blocks = (BLOCK.unpack(shake_128(key + b"block %d" % n).digest(BLOCK.size)) for n in count())
        self.word: Callable[[], int] = chain.from_iterable(blocks).__next__
        """The next 32 random bits."""

    def below(self, limit: int) -> int:
        """A whole number from 0 to limit - 1."""
        return self.word() * limit >> 32

    def pick(self, options: Sequence[T]) -> T:
        """One of the options. A choice of one costs no draw."""
        size = len(options)
        return options[self.word() * size >> 32 if size > 1 else 0]

    def take(self, pool: MutableSequence[T]) -> T:
        """Remove one item from the pool, whose order is not kept."""
        index = self.word() * len(pool) >> 32
        item = pool[index]
        pool[index] = pool[-1]
        pool.pop()
        return item

    def words(self, size: int) -> Words:
        """An array of 32-bit draws."""
        data = shake_128(self._key + b"array %d" % next(self._arrays)).digest(4 * size)
        return np.frombuffer(data, dtype="<u4")

    def permutation(self, size: int) -> Ints:
        """The numbers 0 to size - 1 in random order."""
        # With the position in its low half every key is unique, so any sort gives the same order.
        keys = self.words(size).astype(np.uint64) << np.uint64(32)
        keys |= np.arange(size, dtype=np.uint64)
        keys.sort()
        return keys.astype(np.uint32).view(np.int32)
