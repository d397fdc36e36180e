"""XML as a tree, straight from expat: the browser's Python has no `xml` package."""

import pyexpat
from dataclasses import dataclass, field

from maze.base.errors import MazeError

MAX_NESTING = 64
MAX_ELEMENTS = 2_000_000


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    children: list["Element"] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    def all(self, *tags: str) -> list["Element"]:
        return [child for child in self.children if child.tag in tags]


def tree_of(text: str) -> Element:
    if text.count("<") > 2 * MAX_ELEMENTS:
        raise MazeError("xml-too-large", limit=MAX_ELEMENTS)
    trail = [Element("", {})]

    def begin(tag: str, attributes: dict[str, str]) -> None:
        if len(trail) > MAX_NESTING:
            raise MazeError("xml-too-deep", limit=MAX_NESTING)
        trail[-1].children.append(element := Element(tag.rpartition(":")[2], attributes))
        trail.append(element)

    parser = pyexpat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = begin
    parser.EndElementHandler = lambda _: trail.pop()
    parser.CharacterDataHandler = lambda data: trail[-1].texts.append(data)
    try:
        parser.Parse(text.lstrip(), True)
    except pyexpat.ExpatError as error:
        raise MazeError("xml-damaged", line=error.lineno) from None
    return trail[0].children[0]
