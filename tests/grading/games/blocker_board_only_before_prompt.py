"""Prints the board only before its prompt, so never the last position; cells 0 to 8."""

from brains import blocker, winner

b = ["_"] * 9
while not winner(b):
    print(b[0], b[1], b[2])
    print(b[3], b[4], b[5])
    print(b[6], b[7], b[8])
    n = int(input("move (0-8)? "))
    if b[n] != "_":
        print("nope")
        continue
    b[n] = "X"
    if not winner(b):
        b[blocker(b, "O")] = "O"
if winner(b) == "draw":
    print("It is a draw")
else:
    print("You win" if winner(b) == "X" else "You lose")
