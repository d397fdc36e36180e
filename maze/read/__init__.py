"""From a file to a Maze. `files.read` is the one entry point, and goes by the content."""
