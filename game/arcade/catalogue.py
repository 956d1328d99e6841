"""The stages that routes are drawn from. `tools/stages.py` finds them and measures them."""

import json
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from game.arcade.stage import Stage
from game.assets import ASSETS
from game.boards import BOARDS, board_named

CATALOGUE_FILE = ASSETS / "stages.jsonl"

ORIENTATIONS = 8  # the rotations and reflections of a square
_FEW_MARKS = 3

Twist = Literal["none", "placed", "halfway", "blocked", "grid", "clock"]


@dataclass(frozen=True)
class Entry:
    """A stage in one orientation, with what is known about it."""

    stage: Stage  # a `{}` in its tip stands for the first move of `line`
    kind: Twist
    proven: bool  # whether a search proves that the goal can be reached; else only `line` shows it
    line: str  # the moves of both sides, after the opening, in a game that reached the goal
    # The chance that each simulated player loses a life here, rather than clearing the stage.
    novice_risk: float
    thinker_risk: float
    clashes: tuple[int, ...] = ()  # the indices of other entries that the same moves would clear

    @cached_property
    def risk(self) -> float:
        """The mean of the two risks, from 0 to 1. It sets the danger on a card."""
        return (self.novice_risk + self.thinker_risk) / 2

    @property
    def plain(self) -> bool:
        """Whether a newcomer needs nothing explained: make a line, from the start of a game."""
        usual_rules = self.family in ("classic", "four", "five", "grid")
        just_begun = len(self.stage.opening.split()) <= _FEW_MARKS
        return usual_rules and just_begun and self.kind in ("none", "placed", "grid")

    @cached_property
    def traits(self) -> list[tuple[str, str]]:
        """The ways in which it can be like another entry. A route avoids repeating them."""
        traits = [("board", self.family), ("twist", self.kind), ("opponent", self.stage.opponent)]
        if self.family in ("classic", "misere", "vanishing"):
            traits.append(("size", "small"))  # these three look alike, and are soon over
        if self.stage.goal == "draw":
            traits.append(("goal", "draw"))
        return traits

    @property
    def family(self) -> str:
        """The board without its blocked cells. All unlisted grids are the family "grid"."""
        name = self.stage.board.split("-")[0]
        return name if name in BOARDS else "grid"

    def turned(self, symmetry: int) -> Stage:
        """The stage under one of its grid's rotations and reflections, counted from 0."""
        name, *blocked = self.stage.board.split("-")
        empty = board_named(name).empty
        images = empty.symmetries[symmetry % len(empty.symmetries)]

        def image(word: str) -> int:
            return images[empty.read_move(word)]

        return replace(
            self.stage,
            board="-".join([name, *map(empty.move_name, sorted(map(image, blocked)))]),
            opening=" ".join(empty.move_name(image(word)) for word in self.stage.opening.split()),
            tip=self.stage.tip.format(empty.in_words([image(self.line.split()[0])])),
        )


@cache
def catalogue() -> tuple[Entry, ...]:
    """Every entry, in the order of the file."""
    entries = []
    for row in CATALOGUE_FILE.read_text(encoding="utf-8").splitlines():
        fields = json.loads(row)
        fields.update(stage=Stage(**fields["stage"]), clashes=tuple(fields["clashes"]))
        entries.append(Entry(**fields))
    return tuple(entries)
