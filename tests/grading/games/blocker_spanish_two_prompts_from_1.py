"""In Spanish: row and column from 1 at two prompts; asks which mark, who starts, and to replay."""

from brains import blocker, winner


def mostrar(tablero):
    print("\n---------\n".join(" | ".join(tablero[i : i + 3]) for i in (0, 3, 6)))


otra = "s"
while otra == "s":
    tablero = [" "] * 9
    ficha = "O" if input("Elige tu ficha (X/O): ").upper() == "O" else "X"
    rival = "X" if ficha == "O" else "O"
    if input("¿Quieres empezar tú? (s/n): ").lower() != "s":
        tablero[blocker(tablero, rival)] = rival
    while not winner(tablero):
        mostrar(tablero)
        f, c = int(input("Fila (1-3): ")) - 1, int(input("Columna (1-3): ")) - 1
        if not (0 <= f < 3 and 0 <= c < 3) or tablero[f * 3 + c] != " ":
            print("Casilla no válida.")
            continue
        tablero[f * 3 + c] = ficha
        if not winner(tablero):
            tablero[blocker(tablero, rival)] = rival
    mostrar(tablero)
    print({ficha: "¡Has ganado!", rival: "Has perdido.", "draw": "Empate."}[winner(tablero)])
    otra = input("¿Jugar otra vez? (s/n): ").lower()
