"""For students: lessons on minimax and Ultimate, a recursion run line by line, and node counts."""
