"""Part of the game tree on paper: its nodes, their wording, and a file for each format."""
