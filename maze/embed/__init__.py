"""The player without Python: its payload, the iframe snippet, and the self-contained file."""
