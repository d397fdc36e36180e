"""How large things may be. Each limit is checked before anything is allocated."""

MAX_CELLS = 4_000_000  # carved from a recipe: 2000 x 2000
MAX_FURNISHED_CELLS = 40_000  # with gems, locks or rooms: 200 x 200
MAX_SIDE = 100_000
MAX_SEED_LENGTH = 200

# Read from a file or a link. The largest wall maze is 4001 x 4001 as tiles, and must read back.
MAX_READ_CELLS = 17_000_000
MAX_HIDING_CELLS = 60_000  # of a maze with a hidden picture
