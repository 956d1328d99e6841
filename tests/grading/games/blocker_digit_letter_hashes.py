"""Moves such as 2b (row digit, column letter), # for empty cells, headings; can crash."""

from brains import blocker, winner


def table():
    print("  a b c")
    for n in range(3):
        print(n + 1, *marks[n * 3 : n * 3 + 3])


marks = ["#"] * 9
while not winner(marks):
    table()
    digit, letter = input("Place your X (like 2b): ")
    where = "123".index(digit) * 3 + "abc".index(letter)
    if marks[where] == "#":
        marks[where] = "X"
        if not winner(marks):
            marks[blocker(marks, "O")] = "O"
    else:
        print("You can't go there")
table()
print({"X": "you won :)", "O": "you lost :(", "draw": "tie :|"}[winner(marks)])
