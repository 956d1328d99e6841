"""The computer always starts, as X; cells 1 to 9 in a ruled frame, numbers in empty cells."""

from brains import first_free, winner


def display_board(board):
    for i in (0, 3, 6):
        print("+-------+-------+-------+\n|       |       |       |")
        print("|" + "".join(f"   {cell}   |" for cell in board[i : i + 3]))
        print("|       |       |       |")
    print("+-------+-------+-------+")


board = list(range(1, 10))
while not winner(board):
    board[first_free(board, "X")] = "X"
    display_board(board)
    if winner(board):
        break
    move = int(input("Enter your move: "))
    while move not in board:
        move = int(input("That field is not free. Enter your move: "))
    board[move - 1] = "O"
    display_board(board)
print({"X": "I won", "O": "You won", "draw": "Tie"}[winner(board)])
