"""A number pad (7 8 9 on top), spacer lines around each row; asks which mark, and to replay."""

from brains import blocker, winner


def draw_board(board):
    rows = ["   |   |\n " + " | ".join(board[i : i + 3]) + "\n   |   |" for i in (0, 3, 6)]
    print("\n-----------\n".join(rows))


while True:
    board, letter = [" "] * 9, ""
    while letter not in ("X", "O"):
        print("Pick your letter, X or O:")
        letter = input().upper()
    other = "O" if letter == "X" else "X"
    while not winner(board):
        draw_board(board)
        key = ""
        while key not in list("123456789") or board["789456123".index(key)] != " ":
            print("Where next? (1-9)")
            key = input()
        board["789456123".index(key)] = letter
        if not winner(board):
            board[blocker(board, other)] = other
    draw_board(board)
    print({letter: "You have won!", other: "I got you this time.", "draw": "A tie."}[winner(board)])
    print("Play again? (yes or no)")
    if not input().lower().startswith("y"):
        break
