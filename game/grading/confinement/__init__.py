"""Running a student's program where it can do no harm."""
