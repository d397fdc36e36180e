"""Bytes as text that is safe in a link: zlib, then URL-safe base64 without padding."""

import base64
import zlib

from maze.errors import MazeError


def pack(data: bytes) -> str:
    # The best compression takes many seconds on a huge maze and saves little there.
    level = 9 if len(data) < 100_000 else 4
    return base64.urlsafe_b64encode(zlib.compress(data, level)).decode().rstrip("=")


def unpack(text: str, limit: int, what: str) -> bytes:
    """The packed bytes. No more than `limit` are ever inflated."""
    damaged = MazeError(f"The {what} is damaged or cut short: copy the whole link again.")
    inflater = zlib.decompressobj()
    try:
        packed = base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
        data = inflater.decompress(packed, limit + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    if len(data) > limit or not inflater.eof:
        raise damaged
    return data
