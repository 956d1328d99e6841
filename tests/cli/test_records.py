"""`.psq` and SGF files as a GAME. One process reads many, since `analyze -` takes one a line."""

import json
import re

from terminal import answer, refusal, run

PSQ = "Piskvorky 15x15, 10:10, 0\n7,7,0\n8,8,1500\nrenju-bot.exe\nother.zip\n-1\n"
FOUR_EACH = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dc]"
# X has a1 b1 c1 and e1 f1 at the top, and then fills the gap.
SIX = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]"

# Each record, with the same game as it is copied from the window.
READ = {
    PSQ: "g9 h8",
    "\ufeff" + PSQ.replace("\n", "\r\n") + "1,Freestyle15_1\r\n\r\n": "g9 h8",
    "Piskvorky 20x20, 11:11, 1\n20,1,0\n1,20,3\n0\n": "t20 a1 --board 20x20:5",
    "(;GM[4]SZ[15];B[hh];W[ig])": "h8 i9",
    "(;GM[1]CA[gb2312]SZ[15]KM[0.0]C[黑 (;B[aa\\])];B[hh](;W[ig];)(;W[aa]))": "h8 i9",
    # The second byte of the last character is a backslash.
    "(;GM[4]CA[Shift_JIS];B[hh]C[可能];W[ig])": "h8 i9",
    "(;GM[1]SZ[15]KM[6.5];B[hh];W[ig])": "h8 i9",
    "(;GM[4];B[hh];W[resign])": "h8",
    "(;GM[5]\n;B[hh];W[ig])\n(;GM[4];B[aa])": "h8 i9",
    "(;GM[4]SZ[20];B[tt])": "t1 --board 20x20:5",
    "(;GM[4]SZ[15]AB[hh:ih]AW[aa];W[ab])": "h8 a15 i8 a14",
    "(;GM[4]SZ[7:6]RU[4 in a row]XB[be];W[aa])": "a6 --board 7x6:4-b2 --first O",
    f"(;GM[1]SZ[15]KM[6.5]RU[Japanese]{FOUR_EACH};B[ea])": "a15a13b15b13c15c13d15d13e15",
}
REFUSED = {
    PSQ + "2,Renju\n": "rules of renju",
    PSQ + "1,Standard1\n": "rules of exactly five",
    PSQ + "0,Caro\n": "rules of caro",
    PSQ.replace("7,7,0", "0,7,0"): "move 1 ('0,7,0') is off the board",
    PSQ.replace("7,7,0", "seven"): "move 1: 'seven' is not a column",
    PSQ.replace("8,8", "7,7"): "move 2 (g9) is illegal",
    PSQ.replace("15x15", "21x21"): "3 to 20 columns",
    "(;GM[4]RU[4];B[hh])": "rules of renju",
    f"(;GM[4]{SIX};W[oo])": "six in a row at move 11, so it needs other rules, such as exactly",
    f"(;GM[4]RE[W+F]{SIX})": "and yet lost",
    "(;GM[4];B[hh];W[];B[ii])": "move 2 is a pass",
    "(;GM[4];B[hh];W[ii];W[jj])": "move 3 is out of turn",
    "(;GM[4]AB[aa][bb][cc]AW[dd])": "Black has 3 stones and White has 1",
    "(;GM[1]SZ[9]KM[6.5];B[ee])": "Go, not five in a row: it has komi",
    "(;GM[1]SZ[19]AB[dd][pp];W[dp])": "a handicap",
    "(;SZ[9];B[ee];W[tt])": "a player passes",
    "(;GM[1]SZ[9];B[ba];W[aa];B[ab];W[ee];B[aa])": "after a capture",
    "(;GM[1];B[pd];W[dp])": "two corners",
    f"(;GM[1]SZ[9]{FOUR_EACH};B[ea];W[ii])": "or it is a game of Go",
    "(;GM[11];B[aa])": "not five in a row",
    "(;GM[4];B[hh];W[i": "cut short",
    "(;GM[4])": "no moves",
    "(;GM[4]C[" + "x" * 1_000_000: "the limit for a record is 1,000,000 bytes",
    "": "not a record",
}


def analysed(lines):
    done = run("analyze", "-", "--json", "--think", "0.001", typed="\n".join(map(str, lines)))
    return [json.loads(line) for line in done.stdout.splitlines()]


def files(folder, records):
    for number, text in enumerate(records):
        path = folder / f"game {number}.{'PSQ' if 'Piskvorky' in text else 'sgf'}"
        declared = re.search(r"CA\[(\w+)", text)
        path.write_bytes(text.encode(declared[1] if declared else "utf-8"))
        yield path


def test_a_file_is_the_same_game_as_its_moves(tmp_path):
    def state(found):
        return found["turn"], found["result"], [each["move"] for each in found["moves"]]

    copied = [f"--board five {moves}" for moves in READ.values()]
    states = list(map(state, analysed([*files(tmp_path, READ), *copied])))
    assert states[: len(READ)] == states[len(READ) :]


def test_a_refusal_names_its_cause(tmp_path):
    for found, cause in zip(analysed(files(tmp_path, REFUSED)), REFUSED.values(), strict=True):
        assert cause in found.get("error", ""), cause


def test_a_file_must_exist_and_agree_with_the_flags(tmp_path):
    (path,) = map(str, files(tmp_path, [PSQ]))
    assert answer("analyze", path, "--board", "15x15:5", "--think", "0.001")["turn"] == "X"
    assert "board is five, not four" in refusal("console", "--from", path, "--board", "four")
    assert "missing.sgf: No such file" in refusal("analyze", str(tmp_path / "missing.sgf"))
