"""Figures about a maze: whether it is perfect, how dense it is, and how hard."""
