"""Whatever the look, what is printed shows on its paper, and in a grey copy."""

import re

import pytest

import maze
from maze.base.work import finish
from maze.draw.colors import THEMES, WHITE, contrast, mixed
from maze.model.recipe import recipe_of
from maze.write.export import Export
from maze.write.print.files import pdf_preview
from maze.write.print.layouts import sheets_of

NIGHT = {"paper": "#101820", "ink": "#fee715", "solution_color": "#ffffff", "start_color": "#ffffff"}
LOOKS = THEMES | {"night": NIGHT, "pale": {"ink": "#999999", "solution_color": "#00dd00"}}
MAZES = {"kind": "block"}, {"kind": "wall", "bridges": 1}, {"kind": "wall", "stop_at_goal": True}


def darkness(color):
    red, green, blue = bytes.fromhex(color[1:])
    return 1 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255


@pytest.mark.parametrize("grayscale", [False, True])
@pytest.mark.parametrize("look", LOOKS)
def test_an_answer_key_shows_its_answer(look, grayscale):
    for settings in MAZES:
        recipe = recipe_of({"rows": 9, "cols": 9, "seed": 1} | settings)
        document = sheets_of(recipe, {"count": 1, "grayscale": grayscale} | LOOKS[look])
        for slot in document.slots():
            drawing = finish(document.figure(slot))[1].drawing
            colors = {part.name: part.color for part in drawing.layers}
            ink = colors.get("walls") or colors["blocks"]
            assert contrast(ink, WHITE) >= 3
            assert all(contrast(disc.color, WHITE) >= 3 for disc in drawing.discs if disc.color != WHITE)
            for layer in drawing.layers:
                assert layer.color == WHITE or darkness(mixed(WHITE, layer.color, layer.fill or 1)) >= 0.1
        assert contrast(colors["solution"], WHITE) >= 7
        assert darkness(colors["solution"]) > darkness(ink) + 0.1


@pytest.mark.parametrize("size", [None, "100mm"])
@pytest.mark.parametrize("look", LOOKS)
def test_a_single_pdf_shows_on_its_own_paper_and_on_none(look, size):
    for paper in (LOOKS[look].get("paper", WHITE), "none"):
        options = LOOKS[look] | {"paper": paper, "solution": True, "size": size}
        page = finish(pdf_preview(Export(maze.generate(5, 5, kind="wall", seed=1), options)))
        ground = WHITE if paper == "none" else "#" + paper.removeprefix("#")
        for name in ("walls", "solution"):
            assert contrast(re.search(f'class="{name}"[^>]*stroke="(#\\w+)"', page)[1], ground) >= 3
