"""Vanishing by brute force, sharing no code with the game. A game is a list of its cells."""

from collections import defaultdict
from functools import cache

from reference import LINES

_LINES = {frozenset(line) for line in LINES}


def state(moves):
    """The side to move, and the last six moves, which are the marks in order of age."""
    return len(moves) % 2, tuple(moves[-6:])


def occurrences(moves):
    seen = defaultdict(int)
    for count in range(len(moves) + 1):
        seen[state(moves[:count])] += 1
    return seen


@cache
def lost(marks):
    """Whether the side that has just moved has a line."""
    return frozenset(marks[::-2]) in _LINES


def following(here):
    side, marks = here
    return [(1 - side, after) for after in _marks_after(marks)]


@cache
def _marks_after(marks):
    return [(*marks[-5:], cell) for cell in range(9) if cell not in marks]


def wins_within(here, seen, winner, plies):
    """Whether `winner` can force a line in time. Every line is played, and its repeats counted."""
    if lost(here[1]):
        return here[0] != winner
    if seen[here] >= 3 or plies == 0:
        return False
    attacking = here[0] == winner
    for child in following(here):
        seen[child] += 1
        won = wins_within(child, seen, winner, plies - 1)
        seen[child] -= 1
        if won == attacking:
            return won
    return not attacking


def verdict_of_move(moves, move, horizon):
    """The verdict for the side that makes the move; None if nobody wins within the horizon."""
    after = [*moves, move]
    seen, mover = occurrences(after), len(moves) % 2
    for plies in range(1, horizon + 1):
        value, winner = ("win", mover) if plies % 2 else ("loss", 1 - mover)
        if wins_within(state(after), seen, winner, plies - 1):
            return value, plies
    return None


@cache
def _parents():
    """For the marks of every position that a game can reach, the marks that lead to them."""
    parents, found = {(): []}, [()]
    for marks in found:
        if not lost(marks):
            for child in _marks_after(marks):
                if child not in parents:
                    parents[child] = []
                    found.append(child)
                parents[child].append(marks)
    return parents


def solved_afresh(moves):
    """Each move's verdict at any distance, from solving the whole game again with no table.

    A position that has come up twice counts as a draw.
    """
    drawn = {here for here, count in occurrences(moves).items() if count >= 2}
    parents = _parents()
    queue = [(side, marks) for marks in parents if lost(marks) for side in (0, 1)]
    plies, refuted = dict.fromkeys(queue, 0), defaultdict(int)
    for side, marks in queue:
        distance = plies[side, marks]
        for earlier in parents[marks]:
            parent = 1 - side, earlier
            if parent not in plies and parent not in drawn:
                refuted[parent] += 1
                if distance % 2 == 0 or refuted[parent] == 9 - len(earlier):
                    plies[parent] = distance + 1
                    queue.append(parent)
    return {
        child[1][-1]: (("win", "loss")[plies[child] % 2], plies[child] + 1)
        if child in plies
        else ("draw", None)
        for child in following(state(moves))
    }
