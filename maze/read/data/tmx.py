"""Tiled's XML, turned into what its JSON would hold."""

from maze.read.data.tiled_layers import Json, reporting_damage
from maze.read.markup import Element

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_WHOLE = {"firstgid", "gid", "id", "infinite", "tilewidth", "tileheight"}
_MEASURES = {"x", "y", "width", "height", "offsetx", "offsety", "rotation"}


def json_of_tmx(root: Element) -> Json:
    with reporting_damage():
        return _converted(root)


def _converted(element: Element) -> Json:
    json: Json = {key: _value(key, text) for key, text in element.attributes.items()}
    if element.tag in _LAYERS:
        json["type"] = _LAYERS[element.tag]
    for key, tags in (
        ("layers", _LAYERS),
        ("tilesets", ["tileset"]),
        ("tiles", ["tile"]),
        ("objects", ["object"]),
    ):
        json[key] = [_converted(child) for child in element.all(*tags)]
    if element.tag == "tile" and json["layers"]:
        json["objectgroup"] = json["layers"][0]
    listed = (each.attributes for group in element.all("properties") for each in group.all("property"))
    json["properties"] = [
        {
            "name": each["name"],
            "value": {"true": True, "false": False}.get(text := each.get("value", ""), text),
        }
        for each in listed
    ]
    for data in element.all("data"):
        json |= data.attributes
        encoding = json.get("encoding")
        if chunks := data.all("chunk"):
            json["chunks"] = [_converted(chunk) | {"data": _data(chunk, encoding)} for chunk in chunks]
        else:
            json["data"] = _data(data, encoding)
    return json


def _value(key: str, text: str) -> object:
    if key not in _WHOLE | _MEASURES:
        return text
    return int(number) if (number := float(text)).is_integer() else number


def _data(element: Element, encoding: str | None) -> object:
    if encoding is None:
        return [int(tile.attributes.get("gid", 0)) for tile in element.all("tile")]
    text = "".join(element.texts).strip()
    return map(int, text.split(",")) if encoding == "csv" else text
