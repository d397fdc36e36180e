"""What knows nothing of mazes: errors, limits, arrays, checked values, random numbers, long work."""
