"""From a line of text to glyphs, or to pixels. Only `device` may be imported before a text needs it."""
