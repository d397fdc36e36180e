"""Markdown tables, printed a row at a time because a row can take a while."""


def head(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def verdict(holds):
    return "met" if holds else "**missed**"
