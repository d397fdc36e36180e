"""The static site: fetch the runtime, build the folder, serve it."""
