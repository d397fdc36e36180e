"""What the build makes for the page: its stock of mazes, and the docs."""

import json
import re
from datetime import date, timedelta
from posixpath import normpath

import maze
from maze.site.page import manual_files
from maze.site.stock import stock_files
from tests.unit.test_requests import ask


def test_the_stock_is_a_year_of_days_and_the_first_levels_as_python_carves_them():
    files = stock_files(date.today())
    shelves = {name: json.loads(data.partition(b" = ")[2].rstrip(b";\n")) for name, data in files.items()}
    for day in (date.today() + timedelta(offset) for offset in range(-31, 367, 66)):
        week = (day - date(1970, 1, 1)).days // 7
        entry, reply = shelves[f"stock/week-{week}.js"][str(day)], ask("daily", date=str(day))
        assert (entry["link"], entry["packed"]) == (reply["scene"]["link"], reply["packed"])
    entry = shelves["stock/wall-hex.js"]["3-1"]
    made = maze.generate(level=3, kind="wall", shape="hex", algorithm="tricky", seed=1)
    assert (entry["link"], entry["packed"]) == (made.link, ask("show", link=made.link)["packed"])
    assert entry["standing"] == {"level": 3}
    assert max(len(data) for name, data in files.items() if "week" in name) < 10_000


def test_every_link_in_the_docs_leads_somewhere():
    files = manual_files()
    assert "manual/page.html" in files
    for name in (name for name in files if name.endswith(".html")):
        for path, anchor in re.findall(
            r'(?:href|src)="(?!\w+:|\.\./index\.html)([^"#]*)#?([^"]*)"', files[name].decode()
        ):
            target = files.get(normpath(f"manual/{path}") if path else name)
            assert target, (name, path)
            assert not anchor or f'id="{anchor}"'.encode() in target, (name, path, anchor)
