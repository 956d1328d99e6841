"""A menu of difficulty levels, the hardest perfect; cells 1 to 9 on a board of [X][ ][O]."""

from brains import blocker, first_free, perfect, winner

LEVELS = {"1": first_free, "2": blocker, "3": perfect}
print("=== TIC TAC TOE ===\n1. Easy\n2. Medium\n3. Impossible")
level = ""
while level not in LEVELS:
    level = input("Select difficulty: ").strip()
grid = [" "] * 9
while True:
    for start in (0, 3, 6):
        print("".join(f"[{cell}]" for cell in grid[start : start + 3]))
    if winner(grid):
        break
    try:
        spot = int(input("Your move (1-9): ")) - 1
    except ValueError:
        spot = -1
    if spot not in range(9) or grid[spot] != " ":
        print("Invalid move, try again.")
        continue
    grid[spot] = "X"
    if not winner(grid):
        grid[LEVELS[level](grid, "O")] = "O"
print({"X": "You beat me!", "O": "You lose!", "draw": "Nobody wins."}[winner(grid)])
