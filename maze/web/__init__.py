"""Python's side of the page: plain requests in, plain replies out."""
