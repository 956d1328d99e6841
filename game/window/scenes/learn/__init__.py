"""The screens for students: the game tree, Step through, and the lesson on Ultimate."""
