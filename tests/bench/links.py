"""How soon a shared link can be played on a slow connection, beside an embed of the same maze."""

import subprocess
import sys
from statistics import median

from tests.bench import tables
from tests.browser import chromium
from tests.browser.hosts import LabelsGzip, gzipped, host

RUNS = 5
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 100_000}
NOTE_DRAWN = """new MutationObserver(() => globalThis.drawn ??= performance.now())
    .observe(document, {subtree: true, attributeFilter: ["data-fingerprint"]})"""
# The count waits for the downloads that had begun by then.
BYTES = """() => performance.getEntries()
    .filter(entry => entry.startTime < drawn).reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""


def address(*words):
    command = [sys.executable, "-m", "maze", *words, "--rows", "30", "--cols", "30", "--seed", "shared"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def visit(browser, link):
    """Seconds until the maze can be played, and the bytes asked for before then."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(NOTE_DRAWN)
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW)
        page.goto(link, wait_until="networkidle")
        return page.wait_for_function("globalThis.drawn").json_value() / 1000, page.evaluate(BYTES)


def play_link(playwright, files):
    with host(LabelsGzip, gzipped(files)) as site, chromium.launch(playwright) as browser:
        links = address("link", "--play", "--base", site), address("embed", "--as", "url", "--base", site)
        visits = [[visit(browser, link) for link in links] for _ in range(RUNS)]
    ours, embed = (median(seconds for seconds, _ in some) for some in zip(*visits, strict=True))
    size, length = max(link[1] for link, _ in visits), len(links[0])
    work, met = "A play link at 1.6 Mbit/s and 150 ms", tables.verdict(ours <= 2 * embed)
    tables.row(work, f"{ours:.2f} s", f"its embed {embed:.2f} s", f"{ours / embed:.2f}", "at most 2", met)
    work, met = "Asked for before its maze shows, gzipped", tables.verdict(size <= 70e3)
    tables.row(work, f"{size / 1e3:.1f} KB", "", "", "at most 70 KB", met)
    work, met = "Its length, for a 30x30 block maze", tables.verdict(length <= 650)
    tables.row(work, f"{length} characters", "", "", "at most 650", met)
