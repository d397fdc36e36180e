"""Mazes in structured files: JSON, numpy and Tiled."""
