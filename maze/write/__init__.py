"""From a Maze to a file. `registry.py` lists the formats."""
