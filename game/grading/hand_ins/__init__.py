"""From what a teacher downloads to one hand-in for each student."""
