"""`python -m maze` is the `maze` command."""

import sys

from maze.cli import main

if __name__ == "__main__":
    sys.exit(main())
