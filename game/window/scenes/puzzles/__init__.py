"""The screens of the puzzles: the map, a chapter, and one puzzle."""
