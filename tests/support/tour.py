"""Routes to every scene in its fullest states, for the tests that look at all of them."""

import sys
from dataclasses import replace

from game.ladder import Run
from game.storage.progress import Record, Score

STOPS = {}
RUN = Run(5, 2, 12_340, 5)


def stop(route):
    STOPS[route.__name__] = route
    return route


def tour(launch, home):
    """Yields a name and a new window at each stop, with nothing saved from the one before."""
    for name, route in STOPS.items():
        launch.close()
        (home / "progress.json").unlink(missing_ok=True)
        yield name, route(launch)


def clicked(window, *names):
    window.click(*names)
    return window


def played(window, moves):
    window.play(moves)
    window.wait(1)
    return window


@stop
def title(launch):
    return launch()


@stop
def title_to_continue(launch, run=RUN):
    window = played(launch("--opponent", "weighted"), "1")
    window.key("ESCAPE")
    progress = window.progress
    progress.scores = [Score("WWW", 50_000 - 4000 * n, 10 - n, str(n)) for n in range(9)]
    progress.records["classic/perfect"] = Record(0, 1234, 567)
    progress.run, progress.practice_game = run, progress.game
    return window


@stop
def title_of_ultimate(launch):
    return clicked(launch(), "Board", "Board", "Board")


@stop
def help_screen(launch):
    return clicked(launch(), "Help")


@stop
def settings(launch):
    return clicked(launch(), "Settings", "High contrast")


@stop
def question(launch):
    return clicked(launch(), "Settings", "Reset progress")


@stop
def bot_stopped(launch):
    return played(
        launch("--bot", f"'{sys.executable}' -c 'raise SystemExit(\"oh no \" * 200)'"), "5"
    )


@stop
def play(launch):
    return played(
        clicked(launch("--opponent", "weighted", "--from", "2 5 9 4"), "Coach", "Hint"), ""
    )


@stop
def result(launch):
    return played(launch("--opponent", "human"), "1 5 9 7 3 6 2")


@stop
def review(launch):
    return clicked(result(launch), "Review")


@stop
def misere_result(launch):
    return played(launch("--board", "misere", "--opponent", "human"), "1 4 2 5 3")


@stop
def vanishing(launch):
    window = launch("--board", "vanishing", "--from", "2 1 4 6 9 3")
    window.until(lambda: window.scene.match.analysed)
    window.key("c", "2")
    return window


@stop
def ultimate(launch):
    window = launch("--board", "ultimate", "--from", "5.1 1.5 5.9 9.5 5.5 2.1")
    window.until(lambda: window.scene.match.analysed)
    window.key("c", "h", "1")
    window.hover("cell 2")
    return window


@stop
def ultimate_result(launch):
    window = launch("--board", "ultimate", "--opponent", "human")
    while window.headline.endswith("to move"):
        window.click(f"cell {window.scene.view.position.moves()[0]}")
    window.wait(3)
    return window


@stop
def ultimate_review(launch):
    return clicked(ultimate_result(launch), "Review")


@stop
def tree(launch):
    return clicked(launch(), "Game tree")


@stop
def tree_of_sums(launch):
    return clicked(
        tree(launch), "Weighted sum", "child 0", "grandchild 4", "grandchild 8", "child 8"
    )


@stop
def tree_of_misere(launch):
    return clicked(launch(), "Board", "Game tree")


@stop
def tree_of_odds(launch):
    return clicked(tree(launch), "Odds")


@stop
def tree_of_first_sums(launch):
    return clicked(tree(launch), "Weighted sum")


@stop
def tree_folded(launch):
    return clicked(launch("--from", "1 5 9"), "Tree", "Fold", "Odds")


@stop
def tree_near_the_end(launch):
    return clicked(launch("--opponent", "human", "--from", "1 5 9 2 8"), "Tree", "Odds")


@stop
def tree_at_a_leaf(launch):
    return clicked(launch("--from", "1 4 2 5"), "Tree", "child 2")


@stop
def steps(launch, view="Weighted sum"):
    window = clicked(tree(launch), view, "Step through")
    window.key(*"sssosososssssssss")
    return window


@stop
def steps_at_the_end(launch):
    window = steps(launch, "Odds")
    window.key(*"o" * 50)
    return window


@stop
def puzzle_search(launch):
    window = launch()
    window.click_at(window.place("Puzzles"))
    return window


@stop
def puzzle(launch):
    window = puzzle_search(launch)
    window.until(lambda: window.headline != "Puzzles")
    window.wait()
    return window


@stop
def puzzle_missed(launch):
    window = clicked(puzzle(launch), "Previous")
    for move in window.scene.view.position.moves():
        if not window.headline.startswith("That"):
            window.click("Retry", f"cell {move}")
    return window


@stop
def stage(launch, run=RUN):
    return clicked(title_to_continue(launch, run), "Continue run")


@stop
def last_stage(launch):
    return stage(launch, replace(RUN, stage=9))


@stop
def stage_play(launch):
    return played(clicked(stage(launch), "Start"), "")


@stop
def stage_lost(launch):
    window = clicked(stage(launch, replace(RUN, move_seconds=13)), "Resume")
    window.wait(4)
    return window


@stop
def stage_cleared(launch):
    window = clicked(stage(launch, replace(RUN, stage=3, moves="1 5 9 7 3 6")), "Resume", "cell 1")
    window.wait(2)
    return window


@stop
def victory(launch):
    return stage(launch, replace(RUN, stage=10, score=52_840))


@stop
def game_over(launch):
    return clicked(stage(launch, replace(RUN, lives=0)), "Save score")


@stop
def top_ten(launch):
    return clicked(stage(launch), "Top ten")
