"""PDF as print services want it: vectors, fonts embedded, no transparency, and greys in black ink."""
