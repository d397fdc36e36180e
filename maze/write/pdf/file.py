"""Pages as a PDF file. It holds no date, so the same pages give the same bytes."""

import io
import zlib

from pydyf import PDF, Dictionary, Stream, String

from maze.base.work import Work, span
from maze.draw.lettering.lines import Lettering
from maze.draw.primitives import Drawing, Page
from maze.draw.style import NO_PAPER
from maze.write.pdf.paths import color_operator, disc_operators, layer_operators, numbers
from maze.write.pdf.text import Typesetter, added

POINTS_PER_PIXEL = 72 / 96
SLICE_BYTES = 1 << 17


class PdfFile:
    def __init__(self, lettering: Lettering, about: dict[str, str], *, grayscale: bool = False) -> None:
        """`about` has such keys as Title and Author."""
        self.pdf = PDF()
        self.typesetter = Typesetter(self.pdf, lettering, grayscale=grayscale)
        self.resources = Dictionary()
        self.pdf.add_object(self.resources)
        about = about | {"Creator": "Perfect Maze"}
        self.pdf.info.update({key: String(text) for key, text in about.items() if text})

    def add(self, page: Page) -> Work[None]:
        sheet = page.drawing
        points = sheet.scale * POINTS_PER_PIXEL
        width, height = sheet.width * points, sheet.height * points
        paper = "#ffffff" if sheet.paper == NO_PAPER else sheet.paper
        parts = ["1 J 1 j"]  # round pens
        if paper != "#ffffff":
            parts.append(f"{color_operator(paper)} 0 0 {numbers(width, height)} re f")
        drawings = [(sheet, 0.0, 0.0), *((figure.drawing, figure.x, figure.y) for figure in page.figures)]
        for done, (drawing, x, y) in enumerate(drawings):
            scale = drawing.scale * POINTS_PER_PIXEL
            origin = x * points - drawing.left * scale, height - y * points + drawing.top * scale
            share = 0.5 / len(drawings)
            operators = yield from span(self._operators(drawing, paper), done * share, (done + 1) * share)
            parts += [f"q {numbers(scale, 0, 0, -scale, *origin, decimals=5)} cm", *operators, "Q"]
        packed = yield from span(_deflated("\n".join(parts).encode()), 0.5, 1)
        contents, box = added(self.pdf, Stream([packed], {"Filter": "/FlateDecode"})), numbers(width, height)
        boxes = dict.fromkeys(("MediaBox", "TrimBox"), f"[0 0 {box}]")
        family = {"Parent": self.pdf.pages.reference, "Resources": self.resources.reference}
        self.pdf.add_page(Dictionary({"Type": "/Page", **family, **boxes, "Contents": contents}))

    def finished(self) -> bytes:
        self.resources.update(self.typesetter.resources())
        self.pdf.write(file := io.BytesIO(), version=b"1.4")
        return file.getvalue()

    def _operators(self, drawing: Drawing, paper: str) -> Work[list[str]]:
        parts, count = [], len(drawing.layers)
        for done, layer in enumerate(drawing.layers):
            parts.append((yield from span(layer_operators(layer, paper), done / count, (done + 1) / count)))
        return [*parts, *map(disc_operators, drawing.discs), *map(self.typesetter.operators, drawing.texts)]


def _deflated(data: bytes) -> Work[bytes]:
    packer, packed = zlib.compressobj(), []
    for first in range(0, len(data), SLICE_BYTES):
        yield first / len(data)
        packed.append(packer.compress(data[first : first + SLICE_BYTES]))
    return b"".join([*packed, packer.flush()])
