"""Cells 1 to 9, numbers in the empty cells, a random starter; asks again on bad input."""

import random

from brains import perfect, winner


def show():
    rows = [" " + " | ".join(board[i : i + 3]) for i in (0, 3, 6)]
    print("\n" + "\n---+---+---\n".join(rows) + "\n")


board = list("123456789")
turn = random.choice(["player", "computer"])
print(f"You are X. The {turn} will go first.")
while not winner(board):
    if turn == "player":
        show()
        move = input("Choose a position (1-9): ").strip()
        if not move.isdigit() or move not in board:
            print("That position is not available.")
            continue
        board[int(move) - 1] = "X"
        turn = "computer"
    else:
        board[perfect(board, "O")] = "O"
        turn = "player"
show()
print({"X": "You win!", "O": "The computer wins!", "draw": "It's a tie!"}[winner(board)])
