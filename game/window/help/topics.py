"""The topics of the help. Each scene lists those that explain what is on it."""

from typing import NamedTuple

from game.boards import Board
from game.window.drawing import shapes
from game.window.drawing.canvas import Picture
from game.window.help import pictures
from game.window.widgets.faces import face

_TIMES = "\N{MULTIPLICATION SIGN}"


class Topic(NamedTuple):
    """One thing, explained in a few sentences beside a picture."""

    title: str
    text: str
    picture: Picture


# Playing


def rules_of(board: Board) -> Topic:
    """How to win on a board."""
    return Topic(board.title, board.rules, pictures.board(board))


def bar_on(board: Board, can_press: bool = True) -> Topic:
    """What the odds bar shows on a board."""
    text = "It guesses the chances between two strong players. A proven result fills all of it."
    if board.recursions:
        text = (
            "It counts every way that the game can end, with good moves or silly ones. The words "
            "above say what happens if nobody makes a mistake. Stripes are endings that Perfect, "
            "or a side with a forced win, need never allow."
        )
        if can_press:
            text += " Press the bar to see the count behind each cell."
    elif board.solved:
        text = "It shows who wins if nobody makes a mistake."
    return Topic("The bar", text, pictures.bar(striped=bool(board.recursions)))


def coach_on(board: Board) -> Topic:
    """What the help in a game does, and what the coach's marks mean on a board."""
    marks = "Coach writes on each cell what it leads to."
    if board.view != "grid":
        marks = "Coach numbers the moves that look best. W2 is a win in 2, D a draw and L a loss."
    if board.view == "larger":
        marks += " A band marks a line that must be stopped, and its dots where it can grow."
    text = f"Hint stars a best move. {marks} A game with help earns no rating or medal."
    return Topic("Hint and Coach", text, pictures.icons(shapes.STAR))


TAPPING = Topic(
    "Small cells", "A first tap aims, and a second places.", pictures.icons(shapes.BRACKETS)
)
CHART = Topic(
    "The chart",
    "Each column shows who stood to win after a move, in that side's colour; grey is a draw. "
    "An arrow points at each slip.",
    pictures.bar(striped=False),
)
SLIPS = Topic(
    "Slips",
    "A slip is a move that made things worse, or the one on which the game turned. The review "
    "stops just before it, and stars the better cells.",
    pictures.sign("?"),
)
TRYING = Topic(
    "Try a move",
    "Press any free cell to see what it leads to. Brackets show the move that the computer "
    "prefers, and Best line plays on from there.",
    pictures.icons(shapes.BRACKETS),
)

# The menus

PLAY = Topic(
    "Play",
    "Choose has other boards and opponents. Friend is for someone here, or somewhere else.",
    pictures.icons(shapes.MARKS["X"], shapes.MARKS["O"]),
)
LEARN = Topic(
    "Learn",
    "A five-minute lesson on how the computer thinks, and its whole game tree.",
    pictures.tree,
)
LADDER = Topic(
    "Ratings",
    "Higher is stronger. Yours moves with each unaided game. Rival is the level nearest to it.",
    pictures.icons(face("level3")),
)
SERIES = Topic(
    "A series",
    "You take turns to start, and the first to win enough games takes the series. Press a card "
    "to give a name.",
    pictures.sign("3-1"),
)
BY_LINK = Topic(
    "By link",
    "Make a move, and send its link in any message. Your friend opens it, moves, and sends one "
    "back. It needs no server, and each game waits in My games.",
    pictures.icons(shapes.COPY),
)
LIVE = Topic(
    "Live",
    "Your friend joins by the code, the link or the QR code, and anyone after that watches. "
    "Players get no help until the end. If you lose the connection, the game waits.",
    pictures.icons(shapes.MARKS["X"], shapes.MARKS["O"]),
)
CLASS = Topic(
    "Class",
    "Show this on the projector. Everyone who joins by its code is paired with the next to "
    "arrive, and every board appears with its odds.",
    pictures.tree,
)
HOSTING = Topic(
    "Hosting",
    "The desktop game can be the server for devices on the same network, while its window is "
    "open. The serve command reaches other devices only with --host 0.0.0.0.",
    pictures.icons(shapes.BRACKETS),
)
MY_GAMES = Topic(
    "My games",
    "Press a finished game to review it, or an unfinished one to go on. Its icons copy it and "
    "delete it.",
    pictures.icons(shapes.COPY, shapes.BIN),
)
RECORDS = Topic(
    "Records",
    "On any screen, paste moves or drop a .psq or SGF file to review that game. It changes none "
    "of your results. A game on a larger grid has Save SGF, behind More.",
    pictures.sign("SGF"),
)
MEDALS = Topic(
    "Medals",
    "Beat an opponent with no hint, coach, tree or undo. Where Perfect cannot lose, a draw is "
    "enough. Press a medal to play for it.",
    pictures.icons(face("master")),
)
PROGRESS = Topic(
    "Your progress",
    "Export writes all of it to a file. Import adds such a file to what is here, and removes "
    "nothing.",
    pictures.icons(shapes.COPY),
)
PUZZLES = Topic(
    "Puzzles",
    "Force the win, or find the one defence. Solve one at the first try with no hint for a gold "
    "star, which adds to your streak.",
    pictures.icons(shapes.STAR),
)

# The arcade

RUN = Topic(
    "The arcade",
    "Clear ten stages to beat Master. Losing or running out of time costs a life, and a draw does "
    "not. The daily run is the same for everyone.",
    pictures.icons(shapes.HEART),
)
DANGER = Topic(
    "Danger",
    "The more stars, the likelier you are to lose a life there, and the more points it pays.",
    pictures.icons(shapes.STAR, shapes.STAR, shapes.STAR),
)
PRIZES = Topic(
    "Prizes",
    "The riskier stage also pays a life, or something to use once: a hint shows the best move, "
    "an undo takes one back, and a spare clock refills your time.",
    pictures.icons(shapes.HEART, shapes.STOPWATCH),
)
MULTIPLIER = Topic(
    "The multiplier",
    "It multiplies a stage's points, and its bonus for speed. It rises by one for each stage with "
    "a fork, an only move or a fastest win. A slip or a failed stage resets it.",
    pictures.sign(f"{_TIMES}3"),
)

# Learning

MINIMAX = Topic(
    "Minimax",
    "An ending is worth +1 if X has won, \N{MINUS SIGN}1 if O has, and 0 for a draw. Any other "
    "board is worth the highest of its moves if X is to move, and the lowest if O is.",
    pictures.sign("+1"),
)
ALPHA_BETA = Topic(
    "Alpha-beta",
    "It finds the same answer with less work. Once one reply shows that a move is no better than "
    "an earlier one, it cuts the other replies.",
    pictures.sign("cut"),
)
TREE = Topic(
    "The tree",
    "A position, its moves, and the replies to the gold one. Press a move to choose it, and again "
    "to go down. Best play, Odds and Weighted sum are three ways to judge them.",
    pictures.tree,
)
FOLDING = Topic(
    "Fold",
    f"Moves that are mirror images have the same future, so they can share a card. {_TIMES}4 means "
    "that it stands for four moves.",
    pictures.mirror_images,
)
ODDS = Topic(
    "Odds",
    "It counts the games below a position by how they end. The bar in a game shows the same.",
    pictures.bar(striped=False),
)
WEIGHTED_SUM = Topic(
    "Weighted sum",
    "It adds up every ending, wins as plus and losses as minus. Each move further away counts a "
    "tenth as much. M is a million, and G a thousand million.",
    pictures.sign("+1M"),
)
COUNTS = Topic(
    "Counts",
    "How many positions each way of searching must look at. A memoised search remembers those "
    "that it has seen; with mirrors, it knows their mirror images too.",
    pictures.sign("765"),
)
STEPPING = Topic(
    "Step through",
    "The real code, run a line at a time. Each call waits on the stack until the calls that it "
    "made have returned. Step over finishes a whole call at once.",
    pictures.tree,
)
