from itertools import count

import pytest

from game.engine import budget
from game.engine.budget import Meter, within


class Clock:
    """Stands in for the real clock, and moves only when it is told to."""

    now = 0.0

    def work(self, seconds_a_slice):
        while True:
            self.now += seconds_a_slice
            yield None


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(budget, "perf_counter", lambda: clock.now)
    return clock


def test_a_meter_ends_a_slice_for_every_thousand_units():
    meter = Meter()
    assert sum(meter.spend(7) for _ in range(10_000)) == 70


@pytest.mark.parametrize("slowness", [0.1, 1, 2.9])
def test_a_budget_buys_the_same_work_on_fast_and_slow_computers(clock, slowness):
    assert len(list(within(0.5, clock.work(slowness / 1000)))) == 500


def test_the_clock_stops_a_very_slow_computer_at_three_times_the_budget(clock):
    list(within(0.5, clock.work(0.01)))
    assert clock.now == pytest.approx(1.5, abs=0.011)


def test_a_pause_costs_nothing(clock):
    slices = 0
    for _ in within(0.5, clock.work(0.001)):
        clock.now += 60
        slices += 1
    assert slices == 500


def test_work_can_end_early_or_be_resumed(clock):
    assert len(list(within(1, iter([None] * 3)))) == 3
    work = count()
    list(within(0.01, work))
    assert next(work) == 10


class Scripted:
    """A search whose depths take ten slices each, and end with these best moves."""

    def __init__(self, best_moves):
        self.ranking, self.scores, self._best_moves = [0], [], best_moves

    def deepen(self):
        for move in self._best_moves:
            yield from [None] * 10
            self.ranking, self.scores = [move], [*self.scores, 0]


@pytest.mark.parametrize(
    ("best_moves", "depths"),
    [([0] * 20, 4), ([0, 0, 0, 1, 2, 2, 3], 6), (range(1, 21), 9), ([0], 1)],
)
def test_a_search_stops_early_only_once_its_best_move_has_settled(best_moves, depths):
    search = Scripted(best_moves)
    list(budget.until_settled(0.1, search))
    assert len(search.scores) == depths
