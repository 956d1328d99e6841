"""A nested Python list on one line; row,column from 0 with a comma; crashes on bad input."""

from brains import first_free, winner

flat = [""] * 9
while True:
    print([flat[0:3], flat[3:6], flat[6:9]])
    if winner(flat):
        print("game over:", winner(flat))
        break
    row, col = input("row,col: ").split(",")
    index = int(row) * 3 + int(col)
    assert flat[index] == "", "cell is taken"
    flat[index] = "X"
    if not winner(flat):
        flat[first_free(flat, "O")] = "O"
