"""Many different mazes in one file."""
