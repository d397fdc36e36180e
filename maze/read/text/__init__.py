"""Mazes written as characters."""
