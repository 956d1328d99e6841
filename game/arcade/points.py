"""What a game does to a run: its points, multiplier, lives and perks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.arcade.feats import Feat, Judgement, feats_of
from game.arcade.run import MOST_LIVES, MOST_MULTIPLIER, STAGES, Entry, Run
from game.engine.analysis import Value

_SPEED_SHARE = 0.5  # of the stage's points, for moves that take no time at all
_LIFE_POINTS = 1000  # for each life left after the last stage


class Settlement(NamedTuple):
    """The run after a game, with the points and feats that the game earned."""

    run: Run
    kind: Literal["cleared", "replay", "life lost"]
    points: tuple[tuple[str, int], ...] = ()  # before the multiplier, which is that of `run`
    feats: tuple[Feat, ...] = ()
    slipped: bool = False


def settle(run: Run, result: Value, judgements: Sequence[Judgement]) -> Settlement:
    """Apply a game's result, as the player sees it, given a judgement of each of their moves."""
    stage, after = run.chosen, run.between_games()
    if result == "loss" or (result == "draw" and stage.goal == "win"):
        after = replace(after, multiplier=1, failed=[*run.failed, run.choice])
        if result == "draw":
            return Settlement(after, "replay")
        return Settlement(replace(after, lives=run.lives - 1, log=[*run.log, "lost"]), "life lost")

    prize = stage.prize(run.timed)
    if prize == "life":
        after = replace(after, lives=min(MOST_LIVES, run.lives + 1))
    elif prize:
        after = replace(after, perks=[*run.perks, prize])
    slipped = any(each.slip for each in judgements)
    feats = [] if slipped else feats_of(judgements, result == "win")
    multiplier = 1 if slipped else min(MOST_MULTIPLIER, run.multiplier + bool(feats))
    allowed = stage.clock * len(judgements)
    time_left = max(0.0, 1 - run.game_seconds / allowed) if run.timed and allowed else 0
    awards = (
        ("Stage", stage.points),
        ("Speed", 10 * round(_SPEED_SHARE * stage.points * time_left / 10)),
        ("Lives", _LIFE_POINTS * after.lives if run.stage == STAGES - 1 else 0),
    )
    entry: Entry = "richer" if run.choice else "safer"
    after = replace(
        after,
        stage=run.stage + 1,
        score=run.score + multiplier * sum(points for _, points in awards),
        multiplier=multiplier,
        choice=0,
        failed=[],
        log=[*run.log, entry],
    )
    paid = tuple(award for award in awards if award[1])
    return Settlement(after, "cleared", paid, tuple(feats), slipped)
