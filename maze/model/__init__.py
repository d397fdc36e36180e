"""What a maze is: its recipe, its cells, and the steps that carve and solve it."""
