"""Mazes in pixels."""
