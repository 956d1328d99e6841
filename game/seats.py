"""Who can sit at a board: a person, here or somewhere else, a computer, or someone's program."""

from dataclasses import dataclass, field

from game.engine.strategy import Chance, Strategy, TimedStrategy
from game.engine.thinking import Thinking
from game.rules.errors import GameError
from game.rules.position import Position


@dataclass(frozen=True)
class Player:
    """Whoever has one of the two seats of a match."""

    id: str  # saves, links and the command line use it, so a released id never changes
    name: str  # as it is shown
    motto: str = ""  # a few words on how it plays on this board
    flawless: bool = field(default=False, kw_only=True)  # it never makes a mistake
    unbeatable: bool = field(default=False, kw_only=True)  # and nobody can do better than a draw
    is_engine: bool = field(default=False, kw_only=True)  # a Gomocup program, which can restart


@dataclass(frozen=True)
class Person(Player):
    """A player whose moves are handed to the match."""

    here: bool = True  # False for someone who plays from another screen


@dataclass(frozen=True, kw_only=True)
class Computer(Player):
    """A player that the match asks for its moves: one of our opponents, or someone's program."""

    strategy: Strategy
    quick: bool = False  # it needs little time, and answers without waiting for the bar
    with_budget: TimedStrategy | None = None  # for one that searches for as long as it may


YOU = Person("you", "You")
FRIEND = Person("human", "A friend", "Take turns with a friend")
REMOTE = Person("remote", "Friend", here=False)
RIVAL = Player("rival", "Rival", "The level nearest to you")  # a level takes its seat: see `ladder`
BOT = Player("bot", "Bot", "A program of your own")  # in a save, which never names the program

LONGEST_NAME = 12  # characters, of a name that a person gives


def _ask_for_an_engine(position: Position, chance: Chance) -> Thinking[int]:
    raise GameError("no engine is running; start with --engine COMMAND, and choose Continue")
    yield  # this makes it a generator, which fails only once it is advanced


# The seat of a Gomocup engine, until `--engine` fills it. A save calls it a bot too.
ENGINE = Computer(
    BOT.id, "Engine", "A Gomocup program", is_engine=True, strategy=_ask_for_an_engine
)
