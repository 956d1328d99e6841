"""Cells 0 to 8, time.sleep(1) for each move, the screen cleared by a shell command."""

import os
import time

from brains import blocker, winner


def refresh():
    os.system("cls" if os.name == "nt" else "clear")
    print("You: X    CPU: O\n")
    print("\n-+-+-\n".join("|".join(squares[i : i + 3]) for i in (0, 3, 6)), flush=True)


squares, current = [" "] * 9, "X"
while not winner(squares):
    refresh()
    if current == "X":
        text = input("Square [0-8]: ")
        while text not in [str(i) for i in range(9) if squares[i] == " "]:
            text = input("Wrong input! Square [0-8]: ")
        squares[int(text)], current = "X", "O"
    else:
        print("CPU is thinking...")
        squares[blocker(squares, "O")], current = "O", "X"
    time.sleep(1)
refresh()
print({"X": "YOU WIN", "O": "CPU WINS", "draw": "DRAW"}[winner(squares)])
