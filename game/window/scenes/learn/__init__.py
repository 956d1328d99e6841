"""The screens for students: the two lessons, the game tree and Step through."""
