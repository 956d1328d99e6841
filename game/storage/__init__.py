"""What the game remembers: its shape, its file format, and the file itself."""
