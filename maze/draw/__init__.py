"""Pictures of a Scene as SVG and PNG, worksheets, and maps for games."""
