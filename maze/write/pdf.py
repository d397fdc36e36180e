"""PDF as print services want it: vectors, fonts embedded, no transparency, and greys in black ink.

A file holds no date, so the same pages give the same bytes.
"""

import io
import re
import zlib
from hashlib import shake_128
from math import floor, pi

import numpy as np
from pydyf import PDF, Array, Dictionary, Stream, String

from maze.base.arrays import Floats
from maze.base.languages import RIGHT_TO_LEFT
from maze.base.work import Work, span
from maze.draw.lettering.lines import Font, FontRun, Lettering, Run, built_in
from maze.draw.lettering.stamps import Stamp, trimmed
from maze.draw.primitives import LUMA, Disc, Drawing, Figure, Layer, Page, Text
from maze.draw.strokes import Strokes
from maze.draw.style import NO_PAPER

POINTS_PER_PIXEL = 72 / 96
SLICE_BYTES = 1 << 17

STROKES_PER_SLICE = 5_000
# A little over a half, so that a tie rounds the same way whichever machine's sines and roots led to it.
HALF = 0.500001
KAPPA = 0.5523  # the length of the handles of a quarter circle, in radii

STAMP_SIZE, WIDEST_STAMP = 384, 16_000  # pixels to an em, and the most that every browser's canvas takes
POSTSCRIPT_NAME, SYMBOLIC = 6, 4


class PdfFile:
    def __init__(self, lettering: Lettering, about: dict[str, str], *, grayscale: bool = False) -> None:
        """`about` has such keys as Title and Author."""
        self.pdf = PDF()
        self.typesetter = Typesetter(self.pdf, lettering, grayscale=grayscale)
        self.resources = Dictionary()
        self.pdf.add_object(self.resources)
        about = about | {"Creator": "Perfect Maze"}
        self.pdf.info.update({key: String(text) for key, text in about.items() if text})
        if lettering.lang != "en":
            way = "/R2L" if lettering.lang in RIGHT_TO_LEFT else "/L2R"  # in which a viewer pairs the pages
            self.pdf.catalog.update(
                Lang=String(lettering.lang), ViewerPreferences=Dictionary({"Direction": way})
            )

    def add(self, page: Page) -> Work[None]:
        sheet = page.drawing
        points = sheet.scale * POINTS_PER_PIXEL
        width, height = sheet.width * points, sheet.height * points
        paper = "#ffffff" if sheet.paper == NO_PAPER else sheet.paper
        parts = ["1 J 1 j"]  # round pens
        if paper != "#ffffff":
            parts.append(f"{color_operator(paper)} 0 0 {numbers(width, height)} re f")
        drawings = [Figure(sheet, 0, 0), *page.figures]
        for done, figure in enumerate(drawings):
            drawing, x, y = figure.drawing, figure.x, figure.y
            scale = drawing.scale * POINTS_PER_PIXEL
            origin = x * points - drawing.left * scale, height - y * points + drawing.top * scale
            share = 0.5 / len(drawings)
            operators = yield from span(self._operators(drawing, paper), done * share, (done + 1) * share)
            axes = (
                (0, -figure.turn * scale, -figure.turn * scale, 0) if figure.turn else (scale, 0, 0, -scale)
            )
            parts += [f"q {numbers(*axes, *origin, decimals=5)} cm", *operators, "Q"]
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


def numbers(*values: float, decimals: int = 3) -> str:
    rounded = (floor(value * 10**decimals + HALF) / 10**decimals for value in values)
    return " ".join(f"{value:.{decimals}f}".rstrip("0").rstrip(".") for value in rounded)


def color_operator(color: str, paper: str = "#ffffff", opacity: float = 1) -> str:
    """For fills; in capitals it is for lines. A tint is mixed with the paper here, and not by the printer."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(paper[1:]), strict=True)
    levels = [(opacity * ink + (1 - opacity) * ground) / 255 for ink, ground in pairs]
    return f"{numbers(levels[0])} g" if len(set(levels)) == 1 else f"{numbers(*levels)} rg"


def layer_operators(layer: Layer, paper: str) -> Work[str]:
    strokes, path = layer.strokes.with_arcs_cut(pi / 2 + 1e-6), []
    for first in range(0, len(strokes), STROKES_PER_SLICE):
        yield first / len(strokes)
        pen = _points(strokes.ends[first - 1 : first]) if first else [""]
        path.append(_path(strokes.only(slice(first, first + STROKES_PER_SLICE)), pen[0]))
    paint = f"{color_operator(layer.color, paper, layer.fill)} " if layer.fill else ""
    if layer.width:
        paint += f"{color_operator(layer.color).upper()} {numbers(layer.width, decimals=4)} w"
    ending = "B" if layer.fill and layer.width else "f" if layer.fill else "S" if layer.width else "n"
    return "\n".join([paint, *path, ending]) if path else ""


def disc_operators(disc: Disc) -> str:
    x, y, across, down = disc.x, disc.y, disc.radius, 0.0
    path = [f"{color_operator(disc.color)} {numbers(x + across, y)} m"]
    for _ in range(4):
        first = x + across - KAPPA * down, y + down + KAPPA * across
        second = x - down + KAPPA * across, y + across + KAPPA * down
        across, down = -down, across
        path.append(f"{numbers(*first, *second, x + across, y + down)} c")
    return " ".join([*path, "f"])


def _path(strokes: Strokes, pen: str) -> str:
    # An arc is a Bézier curve whose handles are its chord, shortened and turned by half the arc's turn.
    chords, turns = strokes.ends - strokes.starts, strokes.turns[:, None]
    reach = 1 / (3 * np.cos(turns / 4) ** 2)
    along, aside = reach * np.cos(turns / 2) * chords, reach * np.sin(turns / 2) * chords[:, ::-1] * (1, -1)
    arcs = strokes.turns != 0
    firsts, seconds = (strokes.starts + along + aside)[arcs], (strokes.ends - along + aside)[arcs]
    handles = zip(_points(firsts), _points(seconds), strict=True)
    operators = []
    for start, end, is_arc in zip(_points(strokes.starts), _points(strokes.ends), arcs.tolist(), strict=True):
        if start != pen:
            operators.append(f"{start} m")
        operators.append(f"{' '.join(next(handles))} {end} c" if is_arc else f"{end} l")
        pen = end
    return "\n".join(operators)


def _points(points: Floats) -> list[str]:
    return [f"{x:.12g} {y:.12g}" for x, y in (np.floor(points * 1000 + HALF) / 1000).tolist()]


class Typesetter:
    """Gives the operators for each text, and at the end the fonts and pictures that they name."""

    def __init__(self, pdf: PDF, lettering: Lettering, *, grayscale: bool) -> None:
        self.pdf, self.lettering, self.grayscale = pdf, lettering, grayscale
        self.glyphs: dict[Font, dict[int, str]] = {}
        self.stamps: dict[tuple[Run, str], str] = {}
        self.images = Dictionary()

    def operators(self, text: Text) -> str:
        line, parts = self.lettering.line(text), [color_operator(text.color)]
        for x, run in line.runs:
            if isinstance(run, FontRun) and not run.font.is_colored:
                shown = self._glyphs(run)
            else:
                key = run, text.color
                shown = self.stamps[key] = self.stamps.get(key) or self._picture(*key)
            if not (isinstance(run, FontRun) and run.font is built_in(text.bold)):
                shown = f"/Span <</ActualText <feff{_utf16(run.text)}>>> BDC {shown} EMC"
            place = numbers(line.size, 0, 0, -line.size, x, line.baseline, decimals=4)
            parts.append(f"q {place} cm {shown} Q")
        return "\n".join(parts)

    def resources(self) -> Dictionary:
        fonts = {f"F{n}": self._font(*pair) for n, pair in enumerate(self.glyphs.items())}
        return Dictionary({"Font": Dictionary(fonts), "XObject": self.images})

    def _glyphs(self, run: FontRun) -> str:
        used, pen, rise, shown = self.glyphs.setdefault(run.font, {}), 0.0, 0.0, ""
        for glyph in run.glyphs:
            used[glyph.number] = used.get(glyph.number) or glyph.text
            if glyph.y != rise:
                shown += f"] TJ {numbers(rise := glyph.y)} Ts ["
            if (kern := numbers(1000 * (pen - glyph.x), decimals=1)) != "0":
                shown += kern
            shown += f"<{glyph.number:04x}>"
            pen = glyph.x + run.font.advance(glyph.number)
        return f"BT /F{list(self.glyphs).index(run.font)} 1 Tf [{shown}] TJ ET"

    def _picture(self, run: Run, color: str) -> str:
        size = min(STAMP_SIZE, WIDEST_STAMP / (run.width + 1))
        stamp, name = trimmed(run.stamp(size, color)), f"I{len(self.images)}"
        self.images[name] = self._image(stamp, color)
        rows, cols, _ = stamp.pixels.shape
        place = cols / size, 0, 0, rows / size, stamp.left / size, -(stamp.top + rows) / size
        return f"{numbers(*place, decimals=4)} cm /{name} Do"

    def _image(self, stamp: Stamp, color: str) -> bytes:
        """A stencil for the ink, which is no transparency. An emoji's colours are printed through it."""
        colors, inked = stamp.pixels[..., :3], stamp.pixels[..., 3] >= 128
        image = {"Type": "/XObject", "Subtype": "/Image", "Width": inked.shape[1], "Height": inked.shape[0]}
        stencil = self._stream(np.packbits(~inked, axis=1).tobytes(), image | {"ImageMask": "true"})
        if (abs(colors[inked] - np.array(list(bytes.fromhex(color[1:])), dtype=np.int32)) < 8).all():
            return stencil
        colors = np.where(stamp.pixels[..., 3:], colors, np.uint8(255))
        if self.grayscale:
            colors = (colors * np.array(LUMA)).sum(axis=2).round().astype(np.uint8)
        space = "/DeviceGray" if self.grayscale else "/DeviceRGB"
        image |= {"ColorSpace": space, "BitsPerComponent": 8, "Mask": stencil}
        return self._stream(colors.tobytes(), image)

    def _font(self, font: Font, used: dict[int, str]) -> bytes:
        subset, glyphs = font.for_pdf(used), sorted(used)
        tag = "".join(chr(65 + byte % 26) for byte in shake_128(str(glyphs).encode()).digest(6))
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', font.face.get_name(POSTSCRIPT_NAME) or 'Font')}"
        if "CFF " in subset.table_tags:
            outlines = subset.reference_table("CFF ").data
            file = {"FontFile3": self._stream(outlines, {"Subtype": "/CIDFontType0C"})}
            kind = {"Subtype": "/CIDFontType0"}
        else:
            file = {"FontFile2": self._stream(subset.blob.data, {"Length1": len(subset.blob.data)})}
            kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        # A viewer uses these measures only to find a stand-in for a font that is not embedded.
        descriptor = {"Type": "/FontDescriptor", "FontName": name, "Flags": SYMBOLIC, "ItalicAngle": 0}
        descriptor |= {"FontBBox": "[-1000 -700 2500 1400]", "Ascent": 935, "Descent": -265}
        descriptor |= {"CapHeight": 690, "StemV": 80, **file}
        system = Dictionary({"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0})
        widths = Array([f"{glyph} [{numbers(1000 * font.advance(glyph))}]" for glyph in glyphs])
        inner = {"Type": "/Font", **kind, "BaseFont": name, "CIDSystemInfo": system, "W": widths}
        inner["FontDescriptor"] = added(self.pdf, Dictionary(descriptor))
        outer = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
        outer["DescendantFonts"] = Array([added(self.pdf, Dictionary(inner))])
        to_unicode = self._stream(_to_unicode(used).encode(), {})
        return added(self.pdf, Dictionary(outer | {"ToUnicode": to_unicode}))

    def _stream(self, data: bytes, about: dict[str, object]) -> bytes:
        return added(self.pdf, Stream([data], about, compress=True))


def added(pdf: PDF, thing: Dictionary | Stream) -> bytes:
    """Put an object into the file, and return the reference to it."""
    pdf.add_object(thing)
    return bytes(thing.reference)


def _to_unicode(used: dict[int, str]) -> str:
    """The table by which text can be searched and copied."""
    entries = (
        f"1 beginbfchar <{n:04x}> <{_utf16(text)}> endbfchar\n" for n, text in sorted(used.items()) if text
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <0000> <ffff> endcodespacerange\n{''.join(entries)}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    )


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
