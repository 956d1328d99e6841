"""For students: a recursion run line by line, what a search costs, and a lesson on Ultimate."""
