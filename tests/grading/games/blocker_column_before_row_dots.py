"""Column before row, from 1, at two prompts; dots with spaces; the board after every move."""

from brains import blocker, winner


def dump(g):
    print("\n".join(" ".join(g[i : i + 3]) for i in (0, 3, 6)), end="\n\n")


def ask(what):
    while (text := input(f"{what} (1-3): ").strip()) not in ("1", "2", "3"):
        print("Out of range.")
    return int(text) - 1


g, side = ["."] * 9, "X"
dump(g)
while not winner(g):
    at = ask("Column") + 3 * ask("Row") if side == "X" else blocker(g, side)
    if g[at] != ".":
        print("Somebody is already there.")
        continue
    g[at] = side
    dump(g)
    side = "O" if side == "X" else "X"
print("Stalemate" if winner(g) == "draw" else f"Winner: {winner(g)}")
