"""In French: column before row from 0 on one line, digit headings; asks a name, and to replay."""

from brains import first_free, winner


def afficher(grille):
    print("    0   1   2\n  +---+---+---+")
    for y in range(3):
        print(y, "|", " | ".join(grille[3 * y : 3 * y + 3]), "|\n  +---+---+---+")


nom = input("Quel est ton prénom ? ")
cases = [f"{x} {y}" for y in range(3) for x in range(3)]
while True:
    grille = [" "] * 9
    while not winner(grille):
        afficher(grille)
        coup = input("Colonne puis ligne (ex. 0 2) : ").strip()
        if coup not in cases or grille[cases.index(coup)] != " ":
            print("Coup impossible, recommence.")
            continue
        grille[cases.index(coup)] = "X"
        if not winner(grille):
            grille[first_free(grille, "O")] = "O"
    afficher(grille)
    print({"X": f"Bravo {nom} !", "O": "Perdu !", "draw": "Match nul."}[winner(grille)])
    if input("Rejouer ? (o/n) ").lower() != "o":
        break
