"""Row,column from 1 with a comma, a pair of bars for each cell; asks for a name."""

from brains import blocker, winner


def render(field):
    print("-" * 15)
    for i in (0, 3, 6):
        print("".join(f"| {x} |" for x in field[i : i + 3]))
        print("-" * 15)


name = input("What is your name? ")
print(f"Hello {name}, you play X.")
field = [" "] * 9
free = {f"{i // 3 + 1},{i % 3 + 1}": i for i in range(9)}
while not winner(field):
    render(field)
    answer = input(f"{name}, enter row,col (1-3): ").replace(" ", "")
    if answer not in free or field[free[answer]] != " ":
        print("Please give an empty cell, like 1,3")
        continue
    field[free[answer]] = "X"
    if not winner(field):
        field[blocker(field, "O")] = "O"
render(field)
print({"X": f"Congratulations {name}!", "O": "Computer won.", "draw": "Cat's game."}[winner(field)])
