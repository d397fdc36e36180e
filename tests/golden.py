"""Links and the fingerprints that they have to give for good, natively and in the browser.

Never change a line of golden.tsv: people have stored such links. A changed algorithm needs a new name.
"""

from pathlib import Path

GOLDEN = dict(line.split("\t") for line in Path(__file__).with_suffix(".tsv").read_text().splitlines())
