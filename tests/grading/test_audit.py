import json

import pytest
from terminal import ASKING_TWICE, answer, run


@pytest.mark.parametrize(
    ("opponent", "first", "second", "status"),
    [
        ("naive", (128, 12, 74), (264, 28, 475), 1),
        ("weighted", (72, 4, 0), (342, 111, 4), 1),
        ("odds", (71, 9, 0), (328, 125, 4), 1),
        ("perfect", (71, 5, 0), (332, 125, 0), 0),
    ],
)
def test_the_record_against_every_line(opponent, first, second, status):
    done = run("audit", opponent, "--json", program=ASKING_TWICE)
    loss = {"naive": [1, 9, 2, 8, 3], "perfect": None}.get(opponent, [1, 5, 9, 7, 3, 6, 2])
    report = json.loads(done.stdout)
    blunders, _ = report.pop("blunders"), report.pop("slow_wins")
    assert bool(blunders) == bool(loss)
    assert report == {
        "first": dict(zip(("wins", "draws", "losses"), first, strict=True)),
        "second": dict(zip(("wins", "draws", "losses"), second, strict=True)),
        "shortest_loss": loss,
        "missed_wins": 49 if opponent == "naive" else 0,
        "missed_blocks": 51 if opponent == "naive" else 0,
        "varies": False,
    }
    assert done.returncode == status


def test_the_seed_is_0_unless_given():
    default, zero, one = (
        answer("audit", "blocker", "--side=X", *seed, program=ASKING_TWICE)
        for seed in ([], ["--seed=0"], ["--seed=1"])
    )
    assert default == zero != one
    assert (one["missed_wins"], one["missed_blocks"]) == (0, 0)
    assert one["varies"] and one["second"] is None


def test_a_blunder_comes_with_the_moves_that_keep_the_value():
    report = answer("audit", "weighted", "--side", "o", program=ASKING_TWICE)
    assert {"board": "X...O...X", "played": 7, "better": [2, 4, 6, 8]} in report["blunders"]
    assert report["first"] is None


def test_the_shortest_loss_is_drawn_as_boards():
    *_, verdict, _, captions, top, middle, bottom = run("audit", "odds").stdout.splitlines()
    assert verdict.endswith("with it as O: 1 5 9 7 3 6 2")
    assert captions.startswith("X on 1  O on 5")
    assert [row.split()[-1] for row in (top, middle, bottom)] == ["|X|X|X|", "|_|O|O|", "|O|_|X|"]
