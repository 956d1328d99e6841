"""The game tree: a node, its children, and the children of the chosen one."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.coach.verdicts import verdict_in_words
from game.engine import solver
from game.engine.analysis import Analysis, MoveAnalysis, Verdict
from game.engine.strategy import Chance
from game.engine.textbook import Recursion
from game.engine.thinking import Job, conclusion, finish
from game.learn.node_counts import METHODS, count_nodes
from game.links import tree_link
from game.match import Setup
from game.rules.errors import counted
from game.rules.notation import Game
from game.rules.position import Mark, Position, other
from game.seats import Computer
from game.window.boards.grid_view import typed_cell
from game.window.commands import Direction, Key, Shortcut, Text
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.help import topics
from game.window.layout.places import TreePage
from game.window.odds_bar import shares
from game.window.pacing import SLICE
from game.window.scenes.learn.steps import StepsScene
from game.window.scenes.learn.tabbed_scene import TabbedScene
from game.window.scenes.learn.tree_cards import Node, draw_branches, draw_node
from game.window.scenes.learn.tree_facts import (
    Facts,
    draw_counts,
    draw_counts_tab,
    draw_facts,
    draw_weights,
)
from game.window.scenes.sharing import link_button
from game.window.session import Session
from game.window.widgets.controls import Action, Control, in_row
from game.window.widgets.wording import by_winner, short_sum


@dataclass(frozen=True)
class Child:
    """The value of the card for this move from the top position."""

    move: int


@dataclass(frozen=True)
class Grandchild:
    """The value of the card for this reply to the chosen move."""

    move: int


_TOP = "Top card"
_Nodes = tuple[Node, list[Node], list[Node]]  # the top card, its children and the grandchildren


class _View(NamedTuple):
    name: str
    opponent: str  # the id of the opponent that picks its moves by these values


_VIEWS: dict[Recursion, _View] = {
    "minimax": _View("Best play", "perfect"),
    "count_leaves": _View("Odds", "odds"),
    "weighted_sum": _View("Weighted sum", "weighted"),
}
_MOVES_LISTED = 5  # more would not fit the heading


def _verdict_caption(verdict: Verdict, side: Mark) -> tuple[str, Mark | None]:
    return verdict_in_words(verdict, side), verdict.winner(side)


class TreeScene(TabbedScene[None]):
    """Three generations of cards, with the cost of searching them."""

    HELP = (topics.TREE, topics.FOLDING, topics.ODDS, topics.WEIGHTED_SUM, topics.COUNTS)

    WAIT_MESSAGE = "Counting every game..."

    def __init__(
        self,
        session: Session,
        setup: Setup,
        game: Game,
        recursion: Recursion | None = None,
        folded: bool = False,
    ) -> None:
        """`setup` gives the board, and the opponent for a game played from here."""
        super().__init__(session)
        self._setup = setup
        self._recursion = recursion or setup.board.recursions[0]
        self._folded = folded
        self._shows_counts = False
        self._just_folded = False  # for the first time, so that it needs explaining
        self._game = game
        self._laid_out: dict[Hashable, _Nodes] = {}
        self.search = Job(self._solve_and_visit(game))

    @property
    def headline(self) -> str:
        return "Game tree"

    @property
    def link(self) -> str:
        return tree_link(self._setup.board, self._game, self._recursion, self._folded)

    @property
    def _places(self) -> TreePage:
        return self.layout.tree_page(len(self._top.moves))

    @property
    def _shows_cards(self) -> bool:
        return not (self._shows_counts and self._places.counts_in_a_tab)

    def _solve_and_visit(self, game: Game) -> Iterator[None]:
        """Once the empty board is solved, no way up or down the tree has to wait."""
        yield from conclusion(self._setup.board.analyse(game.start))
        self._visit(game)

    def _analyse(self, position: Position) -> Analysis:
        return finish(self._setup.board.analyse(position))

    def _visit(self, game: Game, chosen: int | None = None) -> None:
        self._game = game
        self._top = self._analyse(game.position)
        self._counts = {method: Job(count_nodes(game.position, method)) for method in METHODS}
        self._choose(self._top.ranking[0] if chosen is None and self._top.ranking else chosen)

    def _choose(self, move: int | None) -> None:
        position = self._top.position
        if move is not None and self._folded:
            groups = position.branches(fold=True)
            move = next(first for first, twins in groups.items() if move in twins)
        self._chosen = move
        self._below = None if move is None else self._analyse(position.after(move))

    def _open_child(self, move: int) -> None:
        self._show_cards()
        # In a folded tree, the chosen card stands for its mirror images too.
        groups = self._top.position.branches(self._folded)
        if self._chosen is not None and move in groups[self._chosen]:
            self._visit(self._game.then(move))
            self.focus = None
        else:
            self._choose(move)

    def _open_grandchild(self, move: int) -> None:
        assert self._chosen is not None
        self._visit(self._game.then(self._chosen), move)
        self.focus = None

    def _up(self) -> None:
        self._visit(self._game.upto(len(self._game.moves) - 1), self._game.moves[-1])

    def _toggle_fold(self) -> None:
        self._show_cards()
        self._folded = not self._folded
        self._just_folded = self._folded and self.session.first_time("folding")
        self._choose(self._chosen)

    def _play(self) -> None:
        setup, turn = self._setup, self._top.position.turn
        practice = Setup.against(setup.board, setup.opponent, turn, self._game, True, setup.chance)
        self.scenes.push(self.session.scene_for(practice))

    @property
    def _starred_opponent(self) -> Computer | None:
        """The opponent that plays by the current view, if this board has it."""
        name = _VIEWS[self._recursion].opponent
        return next((each for each in self._setup.board.computers if each.id == name), None)

    def _sum(self, position: Position, depth: int) -> tuple[str, Mark | None]:
        """Sums are for the side to move at the top, so that children add up to their parent."""
        side = self._top.position.turn
        value = solver.weighted_sum(position, side, solver.weight_at(depth))
        return short_sum(value), None if value == 0 else side if value > 0 else other(side)

    def _caption(self, entry: MoveAnalysis, mover: Mark, width: float) -> tuple[str, Mark | None]:
        """The words on a move's card, shortened to fit a width, and whose colour they have."""
        assert entry.verdict and entry.games
        if self._recursion == "count_leaves":
            lost = f"{shares(entry.games, mover)[2]:.0%}"
            if width >= 110:
                return f"{mover} loses {lost}", mover
            return f"{lost} lost" if width >= 70 else lost, mover
        # A move's verdict counts that move, and the card shows it made.
        value, plies = entry.verdict
        words, winner = _verdict_caption(
            Verdict(value, None if plies is None else plies - 1), mover
        )
        return words if width >= 80 else words.replace("wins in", "in"), winner

    def _generation(self, analysis: Analysis | None, depth: int, band: Area) -> list[Node]:
        if analysis is None or not analysis.moves:
            return []
        position, groups = analysis.position, analysis.position.branches(self._folded)
        picked = ""  # the key of the opponent's move, which its mirror images share
        if self._starred_opponent:
            picked = position.after(
                finish(self._starred_opponent.strategy(position, Chance(vary=False)))
            ).key
        nodes = []
        for move, area in zip(groups, self.layout.generation(band, len(groups)), strict=True):
            entry, child = analysis.about(move), position.after(move)
            assert entry.games
            if self._recursion == "weighted_sum":
                caption = self._sum(child, depth)
            else:
                caption = self._caption(
                    entry, position.turn, self.layout.tree_card(area).caption_room
                )
            nodes.append(
                Node(
                    area, child, move, entry.games, *caption, len(groups[move]), child.key == picked
                )
            )
        return nodes

    def _nodes(self) -> _Nodes:
        """The cards. Every frame and every click needs them, so they are kept until they change."""
        look = self.session.canvas, self._recursion, self._folded, self._shows_cards
        key = self._game, self._chosen, look
        if key not in self._laid_out:
            self._laid_out = {key: self._lay_out()}
        return self._laid_out[key]

    def _lay_out(self) -> _Nodes:
        places, position, moves = self._places, self._top.position, self._game.moves
        verdict = (
            Verdict.of(position.outcome, position.turn) if position.outcome else self._top.verdict
        )
        assert verdict
        summed = self._recursion == "weighted_sum"
        caption = self._sum(position, 0) if summed else _verdict_caption(verdict, position.turn)
        root = Node(places.root, position, moves[-1] if moves else None, self._top.games, *caption)
        if not self._shows_cards:
            return root, [], []
        return (
            root,
            self._generation(self._top, 1, places.children),
            self._generation(self._below, 2, places.grandchildren),
        )

    def _show_view(self, recursion: Recursion) -> None:
        self._show_cards()
        self._recursion = recursion

    def _show_cards(self) -> None:
        """On a phone the counts are in the cards' place, so they must make way."""
        self._shows_counts = self._shows_counts and self._shows_cards
        self._just_folded = False

    def _toggle_counts(self) -> None:
        self._shows_counts = not self._shows_counts

    def _tabs(self) -> list[Control]:
        shown = self._recursion if self._shows_cards else None
        tabs = [
            Control(_VIEWS[each].name, partial(self._show_view, each), lit=each == shown)
            for each in self._setup.board.recursions
        ]
        tabs.append(Control("Counts", self._toggle_counts, "c", lit=self._shows_counts, weight=0.8))
        return in_row(self.layout.tabbed_page.tabs, tabs, 180)

    def _link_button(self) -> list[Control]:
        return link_button(self.session, self.link)

    @property
    def _link_corner(self) -> Area | None:
        """Where the row of buttons is full, the link takes the sound icon's place."""
        return self.layout.tree_page(1).link if self._link_button() else None

    def icon_places(self) -> list[Area]:
        return super().icon_places()[: 1 if self._link_corner else None]

    def _buttons(self, up: Action | None) -> list[Control]:
        position, frame = self._top.position, self.layout.page
        steps = self.opens(StepsScene, position, self._recursion)
        buttons = [
            Control("Up", up, "u", Shortcut.UNDO, weight=0.75),
            Control("Fold", self._toggle_fold, "f", lit=self._folded, weight=0.75),
            Control("Step through", None if position.outcome else steps, "s", weight=1.15),
            Control("Play from here", None if position.outcome else self._play, "p", weight=1.25),
        ]
        back = Control("Back", self.scenes.pop, shortcut=Shortcut.BACK, weight=0.75)
        if corner := self._link_corner:
            return in_row(frame.buttons, [*buttons, back], 180) + in_row(
                corner, self._link_button()
            )
        return in_row(frame.buttons, [*buttons, *self._link_button(), back], 180)

    def controls(self) -> list[Control]:
        if self.searching:
            back = Control("Back", self.scenes.pop, shortcut=Shortcut.BACK)
            return in_row(self.layout.page.buttons, [back], 180)
        root, children, grandchildren = self._nodes()
        up = self._up if self._game.moves else None
        cards = [
            Control(kind(node.move), partial(action, node.move), area=node.area, look="card")
            for kind, action, nodes in (
                (Child, self._open_child, children),
                (Grandchild, self._open_grandchild, grandchildren),
            )
            for node in nodes
            if node.move is not None
        ]
        top = Control(_TOP, up, shortcut=Shortcut.ERASE, area=root.area, look="card")
        return [*cards, *self._buttons(up), *self._tabs(), *([top] if up else [])]

    def main_control(self, controls: list[Control]) -> Control:
        if self.searching or self._chosen is None:
            return controls[0]
        main = Child(self._chosen) if self._shows_cards else "Counts"
        return next(each for each in controls if each.value == main)

    def key(self, key: Key) -> None:
        super().key(key)
        if isinstance(key, Text):
            move = typed_cell(key, self._top.position.grid)
            if move is not None and move in self._top.position.moves():
                self._open_child(move)
        # The chosen child follows the focus, so that its children show at once.
        if isinstance(key, Direction) and isinstance(self.focus, Child):
            self._choose(self.focus.move)

    def update(self, dt: float) -> bool:
        if self.searching:
            return super().update(dt)
        for job in reversed(self._counts.values()):  # the quickest first
            if self._shows_counts and not job.done:
                job.advance(SLICE)
                return True
        return False

    def paint_body(self, canvas: Canvas) -> None:
        palette = canvas.palette
        root, children, grandchildren = self._nodes()
        chosen = next((node for node in children if node.move == self._chosen), None)
        draw_branches(canvas, root, children)
        if chosen:
            draw_branches(canvas, root, [chosen], palette.gold)
            draw_branches(canvas, chosen, grandchildren)
        with_odds = self._recursion == "count_leaves"
        draw_node(canvas, root, palette.grid if self.hover == _TOP else None, with_odds)
        for kind, nodes in ((Child, children), (Grandchild, grandchildren)):
            for node in nodes:
                hovered = isinstance(self.hover, kind) and self.hover.move == node.move
                edge = palette.grid if hovered else None
                draw_node(canvas, node, palette.gold if node is chosen else edge, with_odds)
        places = self._places
        draw_facts(canvas, places, self._facts())
        if not self._shows_cards:
            draw_counts_tab(canvas, places.counts, self._facts(), self._counts)
        elif self._shows_counts:
            draw_counts(canvas, self._counts, places.counts)
        elif self._recursion == "weighted_sum" and not places.counts_in_a_tab:
            draw_weights(canvas, places.counts)

    def _facts(self) -> Facts:
        position, games = self._top.position, self._top.games
        if outcome := position.outcome:
            return Facts("A leaf", "A leaf", outcome.winner, advice=f"{outcome.reason}.")
        turn = f"{position.turn} to move"
        title = f"{self._setup.board.title}: {turn}"
        if 0 < len(self._game.moves) <= _MOVES_LISTED:
            title += f" after {str(self._game).replace(' ', ', ')}"
        opponent = self._starred_opponent if self._shows_cards else None
        counts = f"{counted(games.total, 'game')} below: {by_winner(games)}"
        return Facts(
            title,
            turn,
            position.turn,
            counts if self._shows_counts else "",
            f"A star marks what {opponent.name} plays." if opponent else "",
            self._advice() if self._shows_cards else "",
        )

    def _advice(self) -> str:
        assert self._chosen is not None
        entry, turn = self._top.about(self._chosen), self._top.position.turn
        if self._just_folded:
            return "Mirror images now share a card, which says how many."
        if self._recursion == "weighted_sum" and self._places.counts_in_a_tab:
            first, second = (short_sum(solver.weight_at(depth))[1:] for depth in (1, 2))
            return f"A win by {turn} weighs {first} next move, then {second}, and so on."
        if self._recursion == "weighted_sum":
            return f"Sums are for {turn}; the gold move's is {entry.weighted:,}."
        if self._recursion == "count_leaves" and entry.games:
            lost, total = entry.games.seen_by(turn)[2], entry.games.total
            return f"After the gold move {turn} loses {lost:,} of {total:,}."
        verb = "Tap" if self.session.touch or not self.layout.HAS_KEYBOARD else "Click"
        return f"{verb} the gold move to go down."
