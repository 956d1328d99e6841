"""The screens: the title, a game, its result and its review, and a folder for each feature."""
