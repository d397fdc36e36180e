"""From a file's bytes to its text, however an editor or a spreadsheet saved it."""

import codecs
import re

from maze.base.errors import MazeError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOS_BLOCK = b"\xdb"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# What word processors and chat programs put in without showing it.
_DISGUISED = {"\xa0": " ", "\u2007": " ", "\u202f": " ", "\u3000": " ", "\u2028": "\n", "\r": "\n"}
_INVISIBLE = "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a\f"


def text_of(data: bytes) -> str:
    """The text, with one kind of line ending and one kind of space."""
    text = _decoded(data)
    if _CONTROL.search(text, 0, 4096):
        raise MazeError(
            "The file is neither text nor a PNG, JPEG, GIF or BMP picture: save it as one of those."
        )
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for old, new in (_DISGUISED | dict.fromkeys(_INVISIBLE, "")).items():
        text = text.replace(old, new)
    return text


def _decoded(data: bytes) -> str:
    head = data[:65536]
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in head:
        # UTF-16 without its mark: the zero halves of plain characters tell the byte order.
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeError:
        return data.decode("cp437" if _DOS_BLOCK in data else "cp1252", errors="replace")
