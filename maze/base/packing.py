"""Bytes as text that is safe in a link: zlib, then URL-safe base64 without padding."""

import base64
import zlib

from maze.base.errors import MazeError


def pack(*parts: bytes) -> str:
    """The parts, end to end. Each gets a code table of its own."""
    # A maze is mostly noise over a few symbols, in which looking for repeats does more harm than good.
    packed = min((_deflated(parts, how) for how in (zlib.Z_HUFFMAN_ONLY, zlib.Z_DEFAULT_STRATEGY)), key=len)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def _deflated(parts: tuple[bytes, ...], strategy: int) -> bytes:
    deflater = zlib.compressobj(level=4, strategy=strategy)
    blocks = [deflater.compress(part) + deflater.flush(zlib.Z_BLOCK) for part in parts[:-1]]
    return b"".join([*blocks, deflater.compress(parts[-1]), deflater.flush()])


def unpack(text: str, limit: int, what: str) -> bytes:
    """The packed bytes. No more than `limit` are ever inflated."""
    damaged = MazeError("packed-damaged", what=what)
    inflater = zlib.decompressobj()
    try:
        packed = base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
        data = inflater.decompress(packed, limit + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    if len(data) > limit or not inflater.eof:
        raise damaged
    return data
