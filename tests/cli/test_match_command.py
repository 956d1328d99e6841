"""The `match` command, and levels on the command line."""

import json
import re

import pytest
from saving import opened
from terminal import answer, refusal, run

from game.boards import BOARDS
from game.storage.saved_game import SavedGame


def games(*arguments):
    return [*map(json.loads, run("match", *arguments, "--json").stdout.splitlines())]


def test_marks_swap_and_a_seed_gives_the_same_games_which_the_score_counts():
    call = "level3", "level2", "--games", "40", "--seed", "7"
    played = games(*call)
    assert [game["X"] for game in played] == ["level3", "level2"] * 20
    assert [game["O"] for game in played] == ["level2", "level3"] * 20
    assert len({game["moves"] for game in played}) > 35
    for game in played:
        assert (BOARDS["classic"].game(game["moves"]).position.outcome.winner or "draw") == game[
            "result"
        ]
    assert games(*call[:-1], "8") != played
    winners = [game.get(game["result"]) for game in played]
    won, drawn, lost = map(winners.count, ("level3", None, "level2"))
    assert re.fullmatch(
        rf"level3 scored {(won + drawn / 2) / 40:.1%} \+/- 1\d\.\d against level2 in 40 games "
        rf"on classic: {won} won, {drawn} drawn, {lost} lost\n",
        run("match", *call).stdout,
    )


def test_master_takes_its_time_from_think_and_a_clean_sweep_has_a_margin():
    said = run("match", "level17", "random", "--board", "five", "--games", "4", "--think", "0.002")
    assert said.stdout.startswith("level17 scored 100.0% +/- 30.0 against random")


def test_rival_is_the_level_nearest_to_the_saved_rating(home):
    assert games("rival", "random", "--games", "1")[0]["X"] == "level2"
    lost = SavedGame("id", O="level2", moves="1 4 2 5 9 6", result="O", unaided=True)
    opened(home).keep(lost.fact(0))
    assert games("rival", "random", "--games", "1")[0]["X"] == "level1"
    assert answer("progress")["ratings"] == {
        "classic": opened(home).progress.rating("classic").points
    }
    call = "console", "--first", "O", "--seed", "3", "--opponent"
    assert run(*call, "rival").stdout == run(*call, "level1").stdout
    on_five = run("console", "--opponent", "rival", "--from", '"h8" --board five', "--mark", "X")
    assert "Mouse takes" in on_five.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["level1", "human"], "a human cannot play here"),
        (["level7", "level1"], "level1 to level6"),
        (["level1", "level2", "--games", "0"], "a whole number from 1 to 1,000,000"),
    ],
)
def test_a_wrong_match_names_its_cause(arguments, cause):
    assert cause in refusal("match", *arguments)
