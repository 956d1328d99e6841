"""Tools for a class: running students' bots, and checking their play.

`hand_ins/` finds each student's files, and `programs` the programs among them. `examiner` runs each
inside `confinement/`: as a function, as a bot, or as a `console/` game. `audit` plays it against
every line, `rubric` turns the findings into a mark, and `reports/` prints them.
"""
