"""Maps for the Tiled editor."""
