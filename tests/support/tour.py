"""Routes to every scene in its fullest states, for the tests that look at all of them."""

import sys
from dataclasses import replace
from datetime import date, timedelta

from old_saves import old_game, old_score
from playing import random_game, seating
from solving import PUZZLES, wrong_moves
from terminal import command

from game.arcade.run import Run
from game.arcade.stage import Stage
from game.boards import BOARDS
from game.ladder.rival import rival_on
from game.learn.first_lesson import pages
from game.match import Match
from game.online.messages import ClassState, GameState, SeatState
from game.puzzles.book import MISTAKES
from game.storage.facts import now, time_as_text
from game.storage.saved import Record, SavedMistake
from game.storage.saved_game import SavedGame
from game.window.boards.move_input import Cell
from game.window.commands import Pasted
from game.window.scenes.arcade.stage import Offer
from game.window.scenes.friends.one_screen import Seat
from game.window.scenes.ladder.choose import Rung, Tile
from game.window.scenes.learn.first_lesson import Answer
from game.window.scenes.learn.tree import Child, Grandchild
from game.window.scenes.menus.medals import Medal
from game.window.scenes.puzzles.chapter import Step
from game.window.scenes.puzzles.puzzle_map import Camp
from game.window.scenes.scene import Scene

STOPS = {}
LOG = ["safer", "richer", "lost", "richer", "safer", "lost", "richer"]
RUN = replace(Run.begin(7), stage=5, lives=4, score=112_340, multiplier=5, log=LOG)
RUN = replace(RUN, perks=["hint", "undo", "time", "hint"], failed=[1])
# One move from a win, with a fork behind it.
RICH = Stage(
    "classic", "weighted", tip="Open in a corner, then take the opposite one.", reward="undo"
)
NEARLY_CLEARED = replace(RUN, route=[[RICH]] * 10, failed=[], moves="1 5 9 7 3 6")
LONG_GAME = old_game("vanishing", "human", "1 2 3 5 8 7 4 9 1 2 3 5", id="long")


def stop(scene):
    """Declares a route, and the name of the scene that it leads to."""

    def declare(route):
        route.scene = f"{scene}Scene"
        STOPS[route.__name__] = route
        return route

    return declare


def all_scenes(base=Scene):
    """Every class of scene that can be on screen."""
    below = {scene for child in base.__subclasses__() for scene in all_scenes(child)}
    return below or {base}


def clicked(window, *names):
    window.click(*names)
    return window


def played(window, moves):
    window.play(moves)
    window.wait(1)
    return window


@stop("Title")
def title(launch):
    return launch()


@stop("Title")
def title_to_continue(launch, run=RUN):
    window = launch()
    window.given(
        scores=[old_score("WWW", 50_000 - 4000 * n, 10 - n, str(n)) for n in range(9)],
        records={"classic/perfect": Record(0, 1234, 567)},
        runs=[run],
        dailies={
            str(date.today() - timedelta(n)): {"points": 128_080, "log": LOG * 2} for n in range(12)
        },
        medals=["classic/perfect", "classic/random", "misere/blocker", "five/planner"],
        games=[LONG_GAME, LONG_GAME | {"practice": True, "id": "other"}],
    )
    return window


@stop("Title")
def title_with_an_ended_run(launch):
    return title_to_continue(launch, replace(RUN, lives=0))


@stop("Title")
def title_of_ultimate(launch):
    return clicked(
        launch(), "Choose", Tile("ultimate"), "Friend", "At this screen", "Back", "Back", "Menu"
    )


def rated(window, board, results):
    """Save a game against Rival for each result, a day apart."""
    store = window.app.session.store
    for day, result in enumerate(results):
        level, when = rival_on(BOARDS[board], store.progress), time_as_text(10**11 * (17_000 + day))
        game = SavedGame(f"{board} {day}", board=board, O=level.id, when=when, unaided=True)
        store.keep(replace(game, result=result).without_moves().fact(0))
    return window


@stop("Choose")
def choose(launch):
    return clicked(title_to_continue(launch), "Choose")


@stop("Choose")
def longest_ladder(launch):
    return clicked(rated(launch(), "five", "XXXXOXO"), "Choose", Tile("five"))


@stop("Rating")
def rating(launch):
    window = rated(launch(), "five", "XXXXOXOOXXOXOOXXXO")
    return clicked(window, "Choose", Tile("five"), Rung("you"))


@stop("Result")
def rated_result(launch):
    window = clicked(rated(launch(), "five", "XXXX"), "Choose", Tile("five"), "Play")
    return played(clicked(played(window, "h8"), "Resign", "Resign"), "")


@stop("Play")
def lost_game_that_is_rated(launch):
    return played(launch("--opponent", "perfect"), "2 8")


@stop("MyGames")
def my_games(launch):
    window = title_to_continue(launch)
    boards = [*BOARDS, "7x6:4-b2", "20x20:6"]
    for number, board in enumerate(boards):
        match = Match(seating(board, ("human", "blocker")[number % 2]), random_game(board, number))
        game = SavedGame.of(match, board, when=time_as_text(now()))
        window.app.session.store.keep(replace(game, practice=number == 6).fact(0))
    return clicked(window, "My games")


@stop("MyGames")
def no_games(launch):
    return clicked(launch(), "My games")


@stop("Result")
def resigned(launch):
    window = played(launch("--board", "four", "--opponent", "human"), "c3 d4")
    return played(clicked(window, "Resign", "Resign"), "")


@stop("Help")
def help_screen(launch):
    return clicked(launch(), "Help")


@stop("Settings")
def settings(launch):
    return clicked(launch(), "Settings", "High contrast")


@stop("Dialog")
def question(launch):
    return clicked(launch(), "Settings", "Reset progress")


@stop("Dialog")
def bot_stopped(launch):
    bot = command(sys.executable, "-c", "raise SystemExit('oh no ' * 200)")
    return played(launch("--bot", bot), "5")


@stop("Play")
def notice(launch):
    window = launch("--board", "misere")
    window.app.session.store.notices.append(
        "A part of your saved progress was left out: move 12 (5.1) is illegal: O must play in "
        "board 1, not in board 5, and 12 more. The original is kept as progress.damaged-1.json."
    )
    return played(window, "")


@stop("Play")
def play(launch):
    return played(
        clicked(launch("--opponent", "weighted", "--from", "2 5 9 4"), "Coach", "Hint"), ""
    )


@stop("Result")
def result(launch):
    return played(launch("--opponent", "human"), "1 5 9 7 3 6 2")


@stop("Review")
def review(launch):
    return clicked(result(launch), "Review")


@stop("Play")
def fork(launch):
    window = launch("--opponent", "weighted", "--from", "1 5 9 7")
    window.key("3")
    return window


@stop("Play")
def ultimate_for_a_newcomer(launch):
    return launch("--board", "ultimate", "--opponent", "blocker")


@stop("Play")
def two_players_more(launch):
    window = launch("--board", "ultimate", "--opponent", "human")
    window.given(series={"ultimate": Record(2, 1, 1)}, lesson_done=True)
    window.play("5.5")
    return clicked(window, "More")


@stop("Result")
def medal_won(launch):
    window = launch("--seed", "1")
    while window.headline == "Your move":
        window.until(lambda: window.scene.match.analysed)
        window.play(str(window.scene.match.analysis.ranking[0] + 1))
    return played(window, "")


@stop("TextEntry")
def naming(launch):
    window = clicked(launch(), "Friend", "At this screen", Seat("O"))
    window.type("Maximilienne")
    return window


@stop("OneScreen")
def friends(launch):
    window = clicked(naming(launch), "Done")
    window.given(series={"classic": Record(1, 1, 2)})
    return window


@stop("Friend")
def ways_to_play_a_friend(launch):
    return clicked(launch(), "Friend", "Live", "Menu", "Friend")


@stop("TextEntry")
def wrong_address(launch):
    window = clicked(launch(), "Friend", "Server")
    window.type("no such place")
    return clicked(window, "Done")


@stop("LinkGame")
def link_to_send(launch):
    window = clicked(launch(), "Friend", "By link")
    return played(window, "5")


@stop("LinkGame")
def last_link(launch):
    window = launch()
    window.app.open_link("game=k3v9q2m7xa&moves=1+4+2+5&name=Maximilienne&from=O")
    return played(played(window, ""), "3")


def hearing(window, state):
    window.wait()
    window.network.say(state)
    window.wait(1)
    return window


def live(board="classic", moves="", you="X", away=False, **fields):
    ann, bo = (
        SeatState("Ann", True, True, 2),
        SeatState("Maximilienne", True, not away, 1, offers_draw=True),
    )
    return GameState("KQ7M2X", "id", board, 3, moves, X=ann, O=bo, you=you, **fields)


@stop("Lobby")
def invitation(launch):
    return hearing(clicked(launch(), "Friend", "Live"), replace(live(), O=SeatState()))


@stop("LiveGame")
def live_game(launch, state=None):
    return hearing(invitation(launch), state or live("ultimate", "5.1 1.5 5.9", away=True))


@stop("LiveGame")
def live_result_in_a_class(launch):
    return live_game(launch, live(moves="1 4 2 5 3", result="X", classroom="ABCDEF"))


@stop("LiveGame")
def watching(launch):
    return live_game(launch, live(moves="1 2", you=None))


@stop("Projector")
def projector(launch):
    games = [
        replace(
            live(moves=str(random_game("classic", n).upto(n % 9)), you=None, away=n == 3),
            code=str(n),
        )
        for n in range(12)
    ]
    return played(hearing(clicked(launch(), "Friend", "Class"), ClassState("classic", games)), "")


@stop("SeriesWon")
def series_won(launch):
    return played(played(clicked(friends(launch), "Play"), "1 4 2 5 9 6"), "")


@stop("Result")
def last_game_of_a_series(launch):
    return clicked(series_won(launch), "Last game")


@stop("Play")
def counts_in_the_cells(launch):
    return clicked(launch("--opponent", "human"), "Bar")


@stop("Help")
def help_in_the_arcade(launch):
    return clicked(stage_play(launch), "Help")


@stop("Help")
def help_on_the_boards(launch):
    return clicked(launch(), "Choose", "Help")


@stop("Review")
def trying_a_move(launch):
    return clicked(review(launch), Cell(1), Cell(2))


@stop("FirstLesson")
def first_lesson(launch):
    return clicked(launch(), "Learn", "Next", "Next", Answer(0), Answer(1), Answer(0))


@stop("FirstLesson")
def first_lesson_at_a_cut(launch):
    window = clicked(launch(), "Learn")
    window.scene._turn_to(next(n for n, page in enumerate(pages()) if page.skipped))
    return window


@stop("Lesson")
def lesson(launch):
    return clicked(ultimate_for_a_newcomer(launch), "Lesson", Cell(2))


@stop("Medals")
def medals(launch):
    return clicked(title_to_continue(launch), "Medals")


@stop("Result")
def medal_missed(launch):
    window = clicked(medals(launch), Medal("classic", "perfect"))
    while window.headline == "Your move":
        window.play(str(window.cells.index(".") + 1))
    return played(window, "")


@stop("Result")
def misere_result(launch):
    return played(launch("--board", "misere", "--opponent", "human"), "1 4 2 5 3")


@stop("Play")
def vanishing(launch):
    window = launch("--board", "vanishing", "--from", "2 1 4 6 9 3")
    window.until(lambda: window.scene.match.analysed)
    window.key("c", "2")
    return window


@stop("Play")
def ultimate(launch):
    window = launch("--board", "ultimate", "--from", "5.1 1.5 5.9 9.5 5.5 2.1")
    window.until(lambda: window.scene.match.analysed)
    window.key("c", "h", "1")
    window.hover(Cell(2))
    return window


@stop("Result")
def ultimate_result(launch):
    game = random_game("ultimate", 1)
    window = launch("--board", "ultimate", "--opponent", "human", "--from", str(game))
    window.wait(3)
    return window


@stop("Review")
def ultimate_review(launch):
    return clicked(ultimate_result(launch), "Review")


@stop("Title")
def title_of_five(launch):
    return clicked(rated(launch(), "five", "XXXXXXXXXX"), "Choose", Tile("five"), "Menu")


@stop("Play")
def four(launch, board="four-b2-e5", moves="c3 d4 d3 c4"):
    window = launch("--board", board, "--from", moves)
    window.until(lambda: window.scene.match.analysed)
    return clicked(window, "Coach", *["Hint"] * (board != "five"))


@stop("Play")
def five(launch):
    return four(launch, "five", "h8 i9 i7 g9 j6 k5 h6 h9")


@stop("Play")
def largest_grid(launch):
    game = random_game("20x20:6", 3)
    return clicked(four(launch, "20x20:6", str(game.upto(120))), "More")


@stop("Play")
def aiming(launch, board="five", move=112):
    window = launch("--board", board)
    window.resize((640, 480))
    window.tap(Cell(move))
    return window


@stop("Play")
def aiming_on_ultimate(launch):
    return aiming(launch, "ultimate", 38)


@stop("Result")
def five_result(launch):
    moves = "h8 i9 i7 g9 j6 k5 h6 h9 j9 f9 i6 e9"
    return played(launch("--board", "five", "--from", moves), "")


@stop("Review")
def five_review(launch):
    window = five_result(launch)
    window.wait(3)
    return clicked(window, "Review")


@stop("Dialog")
def open_a_record(launch):
    window = launch()
    window.on_a_page()
    return clicked(window, "My games", "Open a record")


@stop("Review")
def position_on_the_largest_grid(launch):
    window = launch()
    window.app.handle(Pasted("(;GM[4]SZ[20]AB[aa][tt][jj]AW[at][ta])"))
    return clicked(window, "Chart", "More")


@stop("Tree")
def tree(launch):
    return clicked(launch(), "Learn", "Game tree")


@stop("Tree")
def tree_of_sums(launch):
    return clicked(tree(launch), "Weighted sum", Child(0), Grandchild(4), Grandchild(8), Child(8))


@stop("Tree")
def tree_of_misere(launch):
    return clicked(launch(), "Choose", Tile("misere"), "Menu", "Learn", "Game tree")


@stop("Tree")
def tree_of_odds(launch):
    return clicked(tree(launch), "Odds")


@stop("Tree")
def tree_of_first_sums(launch):
    return clicked(tree(launch), "Weighted sum")


@stop("Tree")
def tree_folded(launch):
    return clicked(launch("--from", "1 5 9"), "Tree", "Fold", "Odds")


@stop("Tree")
def tree_near_the_end(launch):
    return clicked(launch("--opponent", "human", "--from", "1 5 9 2 8"), "Tree", "Odds")


@stop("Tree")
def tree_of_folded_openings(launch):
    return clicked(tree(launch), "Fold", Child(0))


@stop("Tree")
def tree_counts_of_a_phone(launch):
    window = clicked(launch("--from", "1 5 9 2"), "Tree")
    window.resize((360, 640))
    return clicked(window, "Counts")


@stop("Tree")
def tree_at_a_leaf(launch):
    return clicked(launch("--from", "1 4 2 5"), "Tree", Child(2))


@stop("Steps")
def steps(launch, view="Weighted sum"):
    window = clicked(tree(launch), "Step through", view, "Size")
    window.key(*"oooooo", *"s" * 36)
    return window


@stop("Steps")
def steps_at_the_end(launch, view="Odds"):
    window = clicked(tree(launch), "Step through", view, "Size")
    window.key(*"o" * 10)
    return window


@stop("Steps")
def steps_of_minimax(launch):
    return steps_at_the_end(launch, "Minimax")


@stop("Steps")
def steps_at_a_cut(launch):
    window = clicked(launch("--from", "1 2 3 5 8 6"), "Tree", "Step through", "Alpha-beta")
    window.key("o", *"s" * 16)
    return window


@stop("Steps")
def steps_tree_of_a_phone(launch):
    window = steps_at_a_cut(launch)
    window.resize((360, 640))
    return clicked(window, "Swap")


@stop("PuzzleMap")
def puzzle_map(launch):
    """Part of the way up, with puzzles from an earlier version and a full chapter of mistakes."""
    solved = [each.name for each in PUZZLES[:24] + PUZZLES[30:70:7]] + ["classic:of old"]
    mistakes = [
        SavedMistake(each.name, each.board.name, "X", each.moves, each.goal, each.plies, n < 3)
        for n, each in enumerate(PUZZLES[::6])
    ]
    window = launch()
    window.given(solved_puzzles=solved, puzzle_streak=12, mistakes=mistakes)
    return clicked(window, "Puzzles")


@stop("PuzzleMap")
def puzzle_map_climbed(launch):
    window = launch()
    window.given(solved_puzzles=[each.name for each in PUZZLES], puzzle_streak=120)
    return clicked(window, "Puzzles")


@stop("Chapter")
def chapter(launch):
    return clicked(puzzle_map(launch), Camp("Sent Away"))


@stop("Chapter")
def mistakes(launch):
    return clicked(puzzle_map(launch), Camp(MISTAKES))


@stop("Chapter")
def no_mistakes(launch):
    return clicked(launch(), "Puzzles", Camp(MISTAKES))


@stop("Puzzle")
def puzzle_hinted(launch):
    window = clicked(puzzle_map(launch), Camp("Chain Reaction"), Step(0), "Hint", "Hint")
    window.until(lambda: window.scene.notes().starred)
    return window


@stop("Puzzle")
def puzzle_missed(launch):
    window = clicked(launch(), "Puzzles", "Next puzzle", Cell(wrong_moves(PUZZLES[0])[0]))
    window.wait(1)
    return window


@stop("Stage")
def stage(launch, run=RUN):
    return clicked(title_to_continue(launch, run), "Arcade")


@stop("Stage")
def stage_with_ultimate(launch):
    offers = [Stage("ultimate", "planner", twist="You take over after 27 moves", reward="time")]
    offers.append(Stage("vanishing", "perfect", "draw", tip="A long tip, " * 7 + "no less."))
    return stage(launch, replace(RUN, route=[offers] * 10))


@stop("Stage")
def last_stage(launch):
    return stage(launch, replace(RUN, stage=9))


@stop("Stage")
def first_daily_stage(launch):
    return clicked(launch(), "Daily run")


@stop("Stage")
def paused(launch):
    return stage(launch, NEARLY_CLEARED)


@stop("StagePlay")
def stage_play(launch):
    return played(clicked(stage(launch), Offer(0)), "")


@stop("StagePlay")
def last_seconds(launch):
    window = clicked(stage(launch, replace(NEARLY_CLEARED, move_seconds=10)), "Resume", "Hint")
    return played(window, "")


@stop("StageResult")
def stage_lost(launch):
    window = clicked(stage(launch, replace(NEARLY_CLEARED, move_seconds=13, perks=[])), "Resume")
    window.wait(4)
    return window


@stop("StageResult")
def stage_cleared(launch):
    window = clicked(paused(launch), "Resume", Cell(1))
    window.wait(2)
    return window


@stop("Victory")
def victory(launch):
    return played(stage(launch, replace(RUN, stage=10, score=152_840)), "")


@stop("Scores")
def initials(launch):
    return clicked(victory(launch), "Continue")


@stop("Scores")
def game_over(launch):
    return clicked(stage(launch, replace(RUN, lives=0)), "Save score")


@stop("Scores")
def top_ten(launch):
    return clicked(stage(launch), "Top ten")


@stop("Daily")
def daily_result(launch):
    return clicked(title_to_continue(launch), "Daily run")
