"""What the window needs from a computer: a folder for each kind."""
