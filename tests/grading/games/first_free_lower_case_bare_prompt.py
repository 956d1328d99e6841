"""Lower-case marks, a key shown once, Enter to begin, then cells 1 to 9 with no prompt text."""

from brains import first_free, winner


def out(s):
    for k in (0, 3, 6):
        print("|".join(s[k : k + 3]).lower())
    print()


s = ["-"] * 9
print("The squares are numbered like this:")
out("123456789")
input("Press Enter to begin")
out(s)
while not winner(s):
    k = int(input()) - 1
    if s[k] == "-":
        s[k] = "X"
        if not winner(s):
            s[first_free(s, "O")] = "O"
    out(s)
print("tie" if winner(s) == "draw" else winner(s).lower() + " is the winner")
