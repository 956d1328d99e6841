"""Box-drawing characters, ANSI colours, the screen cleared by escape codes; cells 1 to 9."""

from brains import blocker, winner

COLOURS = {"X": "\033[1;31m", "O": "\033[1;34m"}


def paint(cells):
    shown = [COLOURS.get(c, "\033[90m") + c + "\033[0m" for c in cells]
    rows = ["│ " + " │ ".join(shown[i : i + 3]) + " │" for i in (0, 3, 6)]
    print("\033[2J\033[H┌───┬───┬───┐")
    print("\n├───┼───┼───┤\n".join(rows))
    print("└───┴───┴───┘")


cells = [str(n) for n in range(1, 10)]
while not winner(cells):
    paint(cells)
    pick = input("\033[32mPick a square ▶ \033[0m")
    while not (pick.isdigit() and pick in cells):
        pick = input("\033[33mNot that one. Pick a square ▶ \033[0m")
    cells[cells.index(pick)] = "X"
    if not winner(cells):
        cells[blocker(cells, "O")] = "O"
paint(cells)
print({"X": "🎉 Victory!", "O": "🤖 Defeat!", "draw": "🤝 Draw!"}[winner(cells)])
