"""Moves such as B2 (column letter, row digit), row and column headings; asks who starts."""

from brains import perfect, winner

SQUARES = [letter + digit for digit in "123" for letter in "ABC"]


def draw(state):
    print("\n   A   B   C")
    print(
        "\n  ---+---+---\n".join(
            f"{r + 1}  " + " | ".join(state[3 * r : 3 * r + 3]) for r in range(3)
        )
    )


state = [" "] * 9
human = input("Do you want to go first? (y/n): ").lower().startswith("y")
while not winner(state):
    if human:
        draw(state)
        square = input("Your move (e.g. B2): ").strip().upper()
        while square not in SQUARES or state[SQUARES.index(square)] != " ":
            square = input("Not a free square. Try again: ").strip().upper()
        state[SQUARES.index(square)] = "X"
    else:
        reply = perfect(state, "O")
        state[reply] = "O"
        print("Computer plays", SQUARES[reply])
    human = not human
draw(state)
print("Game drawn." if winner(state) == "draw" else f"Player {winner(state)} has won.")
