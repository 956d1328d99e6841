"""Guessing answers to a game's opening questions from their words.

These are only guesses, in the order of their likelihood. Each is tried on the program.
"""

import re
from typing import NamedTuple

_LINES_READ = 10  # the last ones before the game waits
_MAX_OPTIONS = 6
_LEVELS = re.split(  # from the weakest up
    ", ",
    "random, beginner, easy, novice, normal, medium, intermediate, smart, hard, difficult, "
    "advanced, very hard, expert, master, minimax, perfect, insane, unbeatable, impossible",
)
_LEVEL = re.compile(rf"\b({'|'.join(_LEVELS)})\b", re.IGNORECASE)
_OPTION = re.compile(
    r"""
    (?<![\w'.]) (?: \d | (?![aI]\s[a-z])[a-zA-Z] ) (?!\w|'\w|\.\w)  # a lone digit or letter
    | (?<=['"]) \w+ (?=['"])  # a quoted word
    | (?<=[(\[]) \w (?=[)\]])  # the H of (H)uman
    | \w+ (?=\s?/\s?\w|\ or\ \w) | (?<=\w/) \w+ | (?<=\w\ /\ ) \w+ | (?<=\w\ or\ ) \w+
    """,
    re.VERBOSE,
)
_MOVE = (
    r"move|\brow|\bcol|position|cell|square|spot|place|\bbox|slot|coordinate|\bturn|location"
    r"|1\W*(to|and)?\W*9|0\W*(to|and)?\W*8"
)
_RANGE = r"(\d+) *(?:-|to|and) *(\d+)"
_SIDE = r"first|second|start|begin|\bmark|symbol|letter|\bX\b.*\b[O0]\b|\bO\b.*\bX\b"
_YES_OR_NO = r"^\W*(do|would|are|will|shall|should|want|wanna|ready)\b|\by(es)?\b.*\bno?\b"
_YES, _NO = ["y", "Y", "yes", "Yes", "YES"], ["n", "N", "no", "No", "NO"]
_NAME = "Player"


class Question(NamedTuple):
    """What a waiting game seems to ask."""

    wants_move: bool
    choices: list[list[str]]  # for each thing that can be chosen, the ways to spell it
    only_picks_side: bool = False  # so each choice meets the same opponent


def last_line(text: str) -> str:
    """The prompt."""
    return text.rstrip().rpartition("\n")[2].strip()


def is_a_pause(text: str) -> bool:
    """Whether a game asks only for the Enter key."""
    prompt = last_line(text)
    key = r"\b(press|hit)\W+(the )?(enter|return|any key)\b"
    return _has(key, prompt) and not _has(r"\b(or|and|then|quit|exit|again)\b", prompt)


def is_a_refusal(text: str) -> bool:
    """Whether a game complains of the answer that it was given."""
    return _has(r"invalid|not (a )?valid|try again|incorrect|wrong|bad (choice|input)", text[:120])


def read_question(text: str) -> Question:
    """The question at the end of a game's output."""
    lines = [line[:200] for line in text.splitlines() if line.strip()][-_LINES_READ:]
    # A prompt such as ">" says nothing, so the line before it is read too.
    prompt = " ".join(lines[-1:] if _has(r"[^\W\d]{3}", last_line(text)) else lines[-2:])
    if _has(r"\bname\b|nombre|\bnom\b|\bnome\b", prompt):
        return Question(False, [[_NAME]])
    if _has(r"\bsize\b|dimension|number of (rows|col)", prompt):
        return Question(False, [["3"]])
    if _has(r"^input command", prompt):  # JetBrains Academy's exercise gives no hint
        return Question(False, [["start user hard"], ["start hard user"]], True)
    asks_side = _has(_SIDE, prompt)
    if _has(_MOVE, prompt) and not _has(r"first|second|start|depth|level|difficult", prompt):
        return Question(not _has(r"\bX\W+or\W+O\b", prompt), [["X"], ["O"]], True)
    if hardest := _hardest(lines, prompt):
        # A level that is listed after the hardest one that we know may be harder still.
        options = _options("\n".join(lines))
        later = options[options.index(hardest[0]) + 1 :] if hardest[0] in options else []
        kin = [[each] for each in later if each.isdigit() == hardest[0].isdigit()]
        return Question(False, [hardest, *kin[:2]])
    if _has(r"depth|level|difficult", prompt) and (ends := re.search(_RANGE, prompt)):
        return Question(False, [[ends[2]], [ends[1]]])
    offered = _options(prompt)
    if _has(r"\bX\b.*\bO\b|\bO\b.*\bX\b", prompt) and not _has(r"[1-9]|\by(es)?\b", prompt):
        return Question(False, [["X", "x"], ["O", "o"]], True)
    if _has(_YES_OR_NO, prompt) and not {each.lower() for each in offered} - {
        *_YES,
        *_NO,
        "x",
        "o",
    }:
        return Question(False, [_YES, _NO], asks_side)
    if len(offered) < 2 or _has(rf"{_RANGE}|\d/\d", prompt):
        offered = list(dict.fromkeys(_options("\n".join(lines[:-1])) + offered))
    if len(offered) > 1:
        # The last options come first, since menus put their strongest opponent there.
        digits = [option for option in offered if option.isdigit()]
        likeliest = (digits if len(digits) > 1 else offered)[::-1][:_MAX_OPTIONS]
        return Question(False, [_spellings(option) for option in likeliest], asks_side)
    if _has(r"depth|level|difficult", prompt):
        return Question(False, [["9"], ["5"], ["3"], ["2"]])
    return Question(False, [[*offered, "y", "n", "X", "O", "1", "2", "", "computer", "me"]])


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def _options(text: str) -> list[str]:
    return list(dict.fromkeys(_OPTION.findall(text)))


def _spellings(option: str) -> list[str]:
    return list(dict.fromkeys([option, option.lower(), option[0].lower()]))


def _hardest(lines: list[str], prompt: str) -> list[str]:
    """The ways to spell the strongest level, if levels are offered and its key is plain to see."""
    if _has(_SIDE + "|" + _YES_OR_NO, prompt) and not _LEVEL.search(prompt):
        return []  # levels are only mentioned, as in a welcome
    levels = [(word, line) for line in lines for word in _LEVEL.findall(line)]
    if len({word.lower() for word, _ in levels}) < 2:
        return []
    word, line = max(reversed(levels), key=lambda level: _LEVELS.index(level[0].lower()))
    words, keys = _LEVEL.findall(line), [key for key in _options(line) if len(key) == 1]
    if len(keys) == 1:
        return _spellings(keys[0])
    if len(keys) == len(words):
        return _spellings(keys[words.index(word)])
    return _spellings(word) if len(words) > 1 and not keys else []
