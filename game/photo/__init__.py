"""Reading the grids in a photo or a screenshot. `reading.read_picture` is the way in."""
