"""From a Maze to geometry. No file format is known here."""
