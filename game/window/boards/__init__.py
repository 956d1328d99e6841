"""A view for each kind of board: its drawing, its hit testing and its typed moves."""
