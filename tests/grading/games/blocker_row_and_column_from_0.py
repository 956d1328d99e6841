"""Row and column from 0 on one line with a space; Python lists, a row a line; can crash."""

from brains import blocker, winner

cells = [" "] * 9


def display():
    for i in range(0, 9, 3):
        print(cells[i : i + 3])


display()
while not winner(cells):
    r, c = map(int, input("Enter row and column: ").split())
    if cells[3 * r + c] != " ":
        print("occupied")
        continue
    cells[3 * r + c] = "X"
    if not winner(cells):
        cells[blocker(cells, "O")] = "O"
    display()
print("Result:", winner(cells))
