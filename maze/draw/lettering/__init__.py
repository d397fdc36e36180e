"""From a line of text to glyphs, or to pixels. Only `stamps` may be imported before a text needs it."""
