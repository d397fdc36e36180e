"""The player as HTML: its joined sources, the snippet, and the self-contained file."""
