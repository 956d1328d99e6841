"""A legend of the cells 1 to 9 beside the board; a numbered menu asks who starts."""

from brains import blocker, winner


def show(board):
    print("\n  Board          Positions")
    for i in (0, 3, 6):
        print(" " + " | ".join(board[i : i + 3]) + f"       {i + 1} | {i + 2} | {i + 3}")
        if i < 6:
            print("---+---+---     ---+---+---")


board = [" "] * 9
if input("Who starts?\n1) Computer\n2) You\n> ").strip() == "1":
    board[blocker(board, "O")] = "O"
while not winner(board):
    show(board)
    entry = input("Position: ").strip()
    if entry not in [str(i + 1) for i in range(9) if board[i] == " "]:
        print("Illegal move.")
        continue
    board[int(entry) - 1] = "X"
    if not winner(board):
        board[blocker(board, "O")] = "O"
show(board)
print({"X": "Human wins", "O": "Machine wins", "draw": "No more moves"}[winner(board)])
