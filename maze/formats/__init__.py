"""Files in and out. `reading.read` takes any file by its content; `writing.write` gives each format."""
