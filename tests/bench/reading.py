"""Solving a photograph on the page, beside carving a million cells there."""

import time
from statistics import median

from tests.bench import tables
from tests.browser import chromium
from tests.browser.driving import paste_link, settle, upload
from tests.unit.drawn import lined, photographed, saved, warped, with_gaps

RUNS = 3


def seconds(act, *arguments):
    began = time.perf_counter()
    assert act(*arguments) == "ready"
    return time.perf_counter() - began


def photograph(playwright, address):
    sheet = lined(with_gaps(30, 40)[0], 8, 88, 200).resize((4000, 3000))
    photo = saved(photographed(warped(sheet, 1, fill="#403020"), 1), "JPEG", quality=88)
    with chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
        page.goto(address)
        settle(page)
        links = (f"#kind=block&algorithm=dfs&rows=1000&cols=1000&seed={run}" for run in range(RUNS))
        runs = [(seconds(paste_link, page, link), seconds(upload, page, photo)) for link in links]
        assert page.text_content("#original-verdict") == "Solved. From an opening to another."
    carving, ours = map(median, zip(*runs, strict=True))
    work, beside = "Solving a photograph of 12 megapixels", f"`dfs` at 1000x1000 {carving:.2f} s"
    met = tables.verdict(ours <= carving)
    tables.row(work, f"{ours:.2f} s", beside, f"{ours / carving:.2f}", "at most 1", met)
