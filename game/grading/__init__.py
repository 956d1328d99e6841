"""Tools for a class: running students' bots, and checking their play."""
