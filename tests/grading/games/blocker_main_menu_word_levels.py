"""A main menu, then a difficulty typed as a word (hard blocks); row and column from 1, spaced."""

from brains import blocker, first_free, winner


def play(brain):
    b = ["-"] * 9
    while True:
        print("\n".join("| " + " ".join(b[i : i + 3]) + " |" for i in (0, 3, 6)))
        if winner(b):
            return "Draw" if winner(b) == "draw" else f"{winner(b)} wins"
        options = [[str(i // 3 + 1), str(i % 3 + 1)] for i in range(9)]
        move = input("Enter the coordinates: ").split()
        if move not in options or b[options.index(move)] != "-":
            print("Give a free row and column from 1 to 3.")
            continue
        b[options.index(move)] = "X"
        if not winner(b):
            b[brain(b, "O")] = "O"


while (choice := input("MAIN MENU\n1 - New game\n2 - Rules\n3 - Quit\nChoice: ")) != "3":
    if choice == "1":
        level = input("Difficulty (easy/hard): ").strip().lower()
        print(play(blocker if level == "hard" else first_free))
    elif choice == "2":
        print("Get three marks in a line before the computer does.")
