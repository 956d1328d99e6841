"""The constants of the evaluation. `benchmarks/fit_ultimate.py` tries to improve them."""

# A side's *claim* is how strong it is in one small board. It is a sum of these weights, for the
# lines that are still open to it.
ANY_LINE = 0.06  # once, if it has an open line at all
EMPTY_LINE = 0.06  # for each line with no mark in it
BEGUN_LINE = 0.15  # for each line that holds only its own marks
ONE_WINNING_CELL = 0.6
MORE_WINNING_CELLS = 0.84

# Its chance of winning the board is its claim as a share of three claims: its own, its rival's
# times this weight, and a claim of 1 for the board staying undecided.
RIVAL_CLAIM = 0.65

# Sending the rival to a closed board lets it play anywhere. That costs a fixed amount, plus a
# share of the sender's prospects.
FREE_MOVE = 0.14
FREE_MOVE_SHARE = 0.4

# At a leaf the rival is about to reply. It is credited with a share of the most that one mark
# could add to its own prospects, and a share of the most that one could take from the mover's.
GAIN_SHARE = 0.4
SPOIL_SHARE = 0.45
