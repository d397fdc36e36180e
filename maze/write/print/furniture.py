"""What stands round the mazes: captions, headings and footers. Sizes of type are in millimetres."""

from collections.abc import Iterator

from maze.draw.primitives import Layer, Text
from maze.write.print.document import Slot
from maze.write.print.paper import Box
from maze.write.print.setup import BLACK, Setup
from maze.write.print.shapes import STARS, stars

SMALL = 3.0  # 8.5 pt; print services ask for at least 7
FOOTER = 8
LEADING = 1.25
QR_SIDE, QR_CLEARANCE = 21, 3
CAPTION_SIZES = 3.2, 6.5  # the least and the most


def paragraph(setup: Setup, name: str, box: Box, largest: float, *, bold: bool = False) -> list[Text]:
    """Some of the set's words in centred lines from the box's top, as large as fits."""
    words, size, wrapped = setup.words[name], largest, setup.lettering.wrapped
    longest = max((setup.lettering.width(word, bold) for word in words.split() if len(word) <= 24), default=0)
    size = min(size, max(0.99 * box.width / (longest or 1), size / 2))  # shrink before breaking a word
    while len(lines := wrapped(words, bold, box.width / size)) * size * LEADING > box.height:
        size *= 0.92
    # The narrowest measure that takes no more lines leaves no word alone on the last.
    width = box.width / size
    while (
        len(lines) > 1
        and (width := 0.93 * width) > longest
        and len(evener := wrapped(words, bold, width)) == len(lines)
    ):
        lines = evener
    tops = (box.top + (row + 0.5) * size * LEADING for row in range(len(lines)))
    return [
        Text(name, line, box.middle, y, size, BLACK, bold, max_width=box.width)
        for line, y in zip(lines, tops, strict=True)
    ]


def footer(frame: Box, left: str = "", middle: str = "", right: str = "") -> list[Text]:
    y, room = frame.bottom - 0.65 * SMALL, frame.width - 16
    return [
        Text("footer", left, frame.left, y, SMALL, BLACK, anchor="start", max_width=room),
        Text("footer", middle, frame.middle, y, SMALL, BLACK, max_width=room),
        Text("footer", right, frame.right, y, SMALL, BLACK, anchor="end", max_width=room),
    ]


def caption_size(box: Box) -> float:
    return min(max(min(box.width, box.height) / 20, CAPTION_SIZES[0]), CAPTION_SIZES[1])


def captioned(
    setup: Setup, box: Box, index: int, *, is_answer: bool, caption: str, level: str = "", rating: int = 0
) -> Iterator[Text | Layer | Slot]:
    """A maze's slot under its caption, with its level's sign and its QR code."""
    size = caption_size(box)
    small, y = max(0.62 * size, SMALL), box.top + 0.55 * size
    qr, head = None, box
    if setup.qr and not is_answer:
        # Among several, it comes first, so that it is not taken for the neighbour's.
        taken, is_first = QR_SIDE + QR_CLEARANCE, setup.per_page > 1
        qr = Box(box.left if is_first else box.right - QR_SIDE, box.top, QR_SIDE, QR_SIDE)
        head = box._replace(left=box.left + taken * is_first, width=box.width - taken)
    room = head.width
    if not (qr or level or rating):
        yield Text("caption", caption, box.middle, y, size, BLACK, True, max_width=room)
        yield Slot(index, box.less(top=1.5 * size if caption else 0), is_answer)
        return
    star = 1.15 * small if rating else 0
    words = min(small * setup.lettering.width(level, False), room - STARS * star - 1.5) + 1.5 if level else 0
    sign = words + STARS * star
    is_stacked = bool(qr) or size * setup.lettering.width(caption, True) + sign + 3 > room
    left, below = (head.left, y + 1.3 * size) if is_stacked else (box.right - sign, y + 0.35 * (size - small))
    yield Text("caption", caption, head.left, y, size, BLACK, True, "start", room)
    yield Text("level", level, left, below, small, BLACK, anchor="start", max_width=max(words - 1.5, small))
    if rating:
        yield from stars(left + words, below, star, rating)
    band = QR_SIDE + QR_CLEARANCE if qr else (2.7 if is_stacked else 1.5) * size
    yield Slot(index, box.less(top=band), is_answer, qr)
