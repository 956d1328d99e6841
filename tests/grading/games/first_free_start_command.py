"""A command such as `start user hard`, then a row and a column from 1, on a board in a box."""

from brains import first_free, winner

while (words := input("Input command: ").split()) != ["exit"]:
    if len(words) != 3 or words[0] != "start":
        print("Bad parameters!")
        continue
    cells, turn = [" "] * 9, 0
    while not winner(cells):
        mark = "XO"[turn % 2]
        if words[1 + turn % 2] == "user":
            row, column = map(int, input("Coordinates: ").split())
            if cells[3 * row + column - 4] != " ":
                continue
            cells[3 * row + column - 4] = mark
        else:
            cells[first_free(cells, mark)] = mark
        print("-" * 9, *(f"| {' '.join(cells[n : n + 3])} |" for n in (0, 3, 6)), "-" * 9, sep="\n")
        turn += 1
