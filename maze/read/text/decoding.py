"""From a file's bytes to its text, however an editor or a spreadsheet saved it."""

import json
import re

from maze.base.errors import MazeError

_NOT_TEXT = "The file is neither text nor a PNG, JPEG, WebP, GIF or BMP picture: save it as one of those."
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Unmarked UTF-16 is told by a plain character, so leading blocks and boxes (U+25xx) are passed over.
_LEADING_BLOCKS = re.compile(rb"^(?:.%|%.)+", re.DOTALL)
_DOS_BOX_SIDE = re.compile(r"\n[ \t]*[\udcb3\udcba]")  # │ or ║ begins a line
# A byte that does not decode is replaced on its own: by the block that DOS drew with it, or as on Windows.
_STRAY_BYTES = {
    chr(0xDC00 + byte): bytes([byte]).decode(
        "cp437" if byte in b"\xb0\xb1\xb2\xdb\xfa\xfe" else "cp1252", "replace"
    )
    for byte in range(0x80, 0x100)
} | {"\u06f0": "█░"}  # this DOS pair happens to be UTF-8 too
# What word processors and chat programs put in without showing it.
_DISGUISED = {"\xa0": " ", "\u2007": " ", "\u202f": " ", "\u3000": " ", "\u2028": "\n", "\r": "\n"}
_INVISIBLE = dict.fromkeys("\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a\f", "")


def text_of(data: bytes) -> str:
    """The text, with one kind of line ending and one kind of space."""
    encoding = json.detect_encoding(_LEADING_BLOCKS.sub(b"", data[:65536]))
    try:
        text = data.decode(encoding, errors="surrogateescape")
    except UnicodeError:
        raise MazeError(_NOT_TEXT) from None
    if _CONTROL.search(text, 0, 4096):
        raise MazeError(_NOT_TEXT)
    if _DOS_BOX_SIDE.search(text):
        raise MazeError("The file's lines are drawn in a DOS code page: save it as UTF-8.")
    for old, new in ({"\r\r\n": "\n", "\r\n": "\n"} | _STRAY_BYTES | _DISGUISED | _INVISIBLE).items():
        text = text.replace(old, new)
    return text
