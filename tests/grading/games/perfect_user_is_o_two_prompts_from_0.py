"""The user is O, moves first, and types a row and a column from 0 at two prompts; |X|_|O|."""

from brains import perfect, winner


def print_board(b):
    for r in range(3):
        print("|" + "|".join(b[3 * r : 3 * r + 3]) + "|")
    print()


b = ["_"] * 9
print_board(b)
while winner(b) is None:
    row = int(input("Enter row (0-2): "))
    col = int(input("Enter column (0-2): "))
    if b[row * 3 + col] != "_":
        print("Cell already taken")
        continue
    b[row * 3 + col] = "O"
    print_board(b)
    if winner(b) is None:
        b[perfect(b, "X")] = "X"
        print("AI plays:")
        print_board(b)
print("Draw" if winner(b) == "draw" else winner(b) + " wins")
