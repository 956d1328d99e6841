"""The game tree: a node, its children, and the children of the chosen one."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.coach import forecast, winner_of
from game.engine.analysis import Analysis, MoveAnalysis, Verdict
from game.engine.node_counts import METHODS, count_nodes
from game.engine.stepper import Recursion
from game.engine.strategy import Chance
from game.engine.thinking import Job, finish
from game.match import Match, Setup
from game.rules.notation import Game
from game.rules.position import Position, other
from game.window import figures
from game.window.canvas import LEFT, RIGHT, Canvas
from game.window.controls import Control, in_row
from game.window.duel import SLICE
from game.window.geometry import Area, around
from game.window.lettering import counted
from game.window.miniature import by_winner, draw_miniature, short_sum
from game.window.odds import coloured, shares
from game.window.page import page
from game.window.scene import CORNER_WIDTH, Navigator, Scene
from game.window.shell import Shell
from game.window.theme import Colour, mix


class _View(NamedTuple):
    name: str
    opponent: str  # the one that chooses by it


_VIEWS: dict[Recursion, _View] = {
    "minimax": _View("Best play", "perfect"),
    "count_leaves": _View("Odds", "odds"),
    "weighted_sum": _View("Weighted sum", "weighted"),
}


class _Node(NamedTuple):
    """A card. `entry` is the move that leads to it; the top card has none."""

    area: Area
    position: Position
    entry: MoveAnalysis | None = None
    alike: int = 1  # how many moves it stands for
    picked: bool = False


class _Layout(NamedTuple):
    tabs: Area
    counts: Area
    about: Area
    generations: list[Area]


class TreeScene(Scene):
    def __init__(self, shell: Shell, go: Navigator, setup: Setup, game: Game) -> None:
        """`setup` gives the board, and the opponent for a game played from here."""
        super().__init__(shell, go)
        self._setup = setup
        self._recursion = setup.board.recursions[0]
        self._folded = False
        self._visit(game)

    @property
    def headline(self) -> str:
        return "Game tree"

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
            move = next(first for first, twins in self._groups(self._top).items() if move in twins)
        self._chosen = move
        self._below = None if move is None else self._analyse(position.after(move))

    def _open_child(self, move: int) -> None:
        if move == self._chosen:
            self._visit(self._game.then(move))
            self.focus = ""
        else:
            self._choose(move)

    def _open_grandchild(self, move: int) -> None:
        assert self._chosen is not None
        self._visit(self._game.then(self._chosen), move)
        self.focus = ""

    def _up(self) -> None:
        self._visit(self._game.upto(len(self._game.moves) - 1), self._game.moves[-1])

    def _toggle_fold(self) -> None:
        self._folded = not self._folded
        self._choose(self._chosen)

    def _play(self) -> None:
        turn = self._top.position.turn
        self.go.play(Match(replace(self._setup, mark=turn, opening=self._game, practice=True)))

    def _groups(self, analysis: Analysis) -> dict[int, list[int]]:
        """The moves to show, each with all the moves that it stands for."""
        groups: dict[object, list[int]] = {}
        for move in analysis.position.moves():
            groups.setdefault(
                analysis.position.after(move).key if self._folded else move, []
            ).append(move)
        return {moves[0]: moves for moves in groups.values()}

    def _picks(self, position: Position) -> list[int]:
        """The move of the view's opponent, and its mirror images."""
        for opponent in self._setup.board.computers:
            if (
                opponent.name == _VIEWS[self._recursion].opponent
                and opponent.strategy
                and position.moves()
            ):
                key = position.after(finish(opponent.strategy(position, Chance(vary=False)))).key
                return [move for move in position.moves() if position.after(move).key == key]
        return []

    def _layout(self) -> _Layout:
        stage = self.shell.canvas.stage
        body = page(stage).body
        body = Area(body.x, 70, body.w, body.bottom - 74)
        if self.shell.canvas.portrait:
            tabs, body = body.cut_top(44, 12)
            facts, body = body.cut_top(130, 12)
            counts, about = facts.columns((4, 5), 24)
            return _Layout(tabs, counts, about, body.columns(3, 34))
        width = min(530, stage.w - 230 - CORNER_WIDTH)
        tabs = Area(stage.w - CORNER_WIDTH - 10 - width, 13, width, 44)
        generations = body.rows(3, body.h * 0.085)
        counts, _, about = generations[0].columns((body.w / 2 - 90, 180, body.w / 2 - 90))
        counts = counts.cut_right(min(counts.w, 330))[0].middle(min(counts.w, 330), 128)
        return _Layout(tabs, counts, about.middle(about.w, 140), generations)

    def _places(self, band: Area, count: int) -> list[Area]:
        if self.shell.canvas.portrait:
            height = min(100, (band.h + 6) / count - 6)
            slots = band.middle(band.w, min(band.h + 6, count * (height + 22))).rows(count)
            return [slot.middle(slot.w, height) for slot in slots]
        width = min(band.h * 0.74, (band.w + 6) / count - 6)
        slots = band.middle(min(band.w + 6, count * (width + 50))).columns(count)
        return [slot.middle(width, min(band.h, width + 50)) for slot in slots]

    def _generation(self, analysis: Analysis | None, band: Area) -> list[_Node]:
        if analysis is None or not analysis.moves:
            return []
        position, groups = analysis.position, self._groups(analysis)
        picks = self._picks(position)
        return [
            _Node(area, position.after(move), analysis.about(move), len(twins), move in picks)
            for (move, twins), area in zip(
                groups.items(), self._places(band, len(groups)), strict=True
            )
        ]

    def _nodes(self) -> tuple[_Node, list[_Node], list[_Node]]:
        top, middle, bottom = self._layout().generations
        root = _Node(self._places(top, 1)[0], self._top.position)
        return root, self._generation(self._top, middle), self._generation(self._below, bottom)

    def controls(self) -> list[Control]:
        root, children, grandchildren = self._nodes()
        up = self._up if self._game.moves else None
        cards = [
            Control(
                f"{name} {node.entry.move}", partial(action, node.entry.move), "", node.area, "card"
            )
            for name, action, nodes in (
                ("child", self._open_child, children),
                ("grandchild", self._open_grandchild, grandchildren),
            )
            for node in nodes
            if node.entry
        ]
        tabs = [
            Control(
                _VIEWS[each].name,
                partial(setattr, self, "_recursion", each),
                lit=each == self._recursion,
            )
            for each in self._setup.board.recursions
        ]
        steps = partial(self.go.steps, root.position, self._recursion)
        buttons = [
            Control("Up", up, "u", weight=0.75),
            Control("Fold", self._toggle_fold, "f", lit=self._folded, weight=0.75),
            Control("Step through", steps if children else None, "s", weight=1.15),
            Control("Play from here", self._play if children else None, "p", weight=1.25),
            Control("Back", self.go.back, "esc", weight=0.75),
        ]
        return [
            *cards,
            *in_row(page(self.shell.canvas.stage).buttons, buttons, 180),
            *in_row(self._layout().tabs, tabs, 180),
            *([Control("top", up, "backspace", root.area, "card")] if up else []),
        ]

    def main_control(self, controls: list[Control]) -> Control:
        return next(
            (each for each in controls if each.name == f"child {self._chosen}"), controls[0]
        )

    def press(self, key: str) -> None:
        if key.isdigit() and (move := int(key) - 1) in self._top.position.moves():
            self._open_child(move)
        else:
            super().press(key)
        # The chosen child follows the focus, so that its children show at once.
        if key in ("left", "right", "up", "down") and self.focus.startswith("child "):
            self._choose(int(self.focus[6:]))

    def update(self, dt: float) -> bool:
        for job in reversed(self._counts.values()):  # the quickest first
            if not job.done:
                job.advance(SLICE)
                return True
        return False

    def paint(self, canvas: Canvas) -> None:
        palette, places = canvas.palette, self._layout()
        canvas.text(self.headline, Area(22, 12, 190, 48), 40, palette.grid, "neon", LEFT)
        root, children, grandchildren = self._nodes()
        chosen = next((n for n in children if n.entry and n.entry.move == self._chosen), root)
        ends = ((1, 0.5), (0, 0.5)) if canvas.portrait else ((0.5, 1), (0.5, 0))
        for parent, nodes in ((root, children), (chosen, grandchildren)):
            for node in sorted(nodes, key=lambda node: node is chosen):
                colour = palette.gold if node is chosen else mix(palette.edge, palette.grid, 0.25)
                canvas.line(parent.area.at(*ends[0]), node.area.at(*ends[1]), 1.8, colour)
        for name, nodes in (("top", [root]), ("child", children), ("grandchild", grandchildren)):
            for node in nodes:
                hovered = self.hover == (f"{name} {node.entry.move}" if node.entry else name)
                edge = (
                    palette.gold
                    if node is chosen and node.entry
                    else palette.grid
                    if hovered
                    else None
                )
                self._paint_node(canvas, node, edge)
        self._paint_counts(canvas, places.counts)
        self._paint_about(canvas, places.about)

    def _caption(self, node: _Node) -> tuple[str, Colour]:
        palette, position, entry = self.shell.canvas.palette, node.position, node.entry
        mover = other(position.turn)
        if entry and entry.weighted is not None and self._recursion == "weighted_sum":
            favours = (
                None if entry.weighted == 0 else mover if entry.weighted > 0 else position.turn
            )
            return f"{mover} {short_sum(entry.weighted)}", palette.of(favours)
        if entry and entry.games and self._recursion == "count_leaves":
            return f"{mover} loses {shares(entry.games, mover)[2]:.0%}", palette.of(mover)
        if outcome := position.outcome:
            return forecast(Verdict.of(outcome, mover), mover), palette.of(outcome.winner)
        verdict = self._top.verdict if entry is None else entry.verdict
        assert verdict
        # A move's verdict counts that move too, and is the mover's.
        side = position.turn if entry is None else mover
        if entry and verdict.plies:
            verdict = verdict._replace(plies=verdict.plies - 1)
        return forecast(verdict, side), palette.of(winner_of(verdict, side))

    def _paint_node(self, canvas: Canvas, node: _Node, edge: Colour | None) -> None:
        palette, inside = canvas.palette, node.area.inset(min(9, node.area.w * 0.06), 8)
        canvas.panel(node.area, edge, lit=edge is not None, radius=12)
        if canvas.portrait:
            board, foot = inside.cut_left(inside.h, 8)
            foot = foot.middle(foot.w, 40)
        else:
            foot, board = inside.cut_bottom(38, 2)
        moves = (node.entry.move,) if node.entry else self._game.moves
        draw_miniature(canvas, node.position, board.square(), moves[-1] if moves else None)
        bar, caption = foot.cut_bottom(8, 3)
        text, colour = self._caption(node)
        canvas.text(text, caption.inset(-2, 0), 20, colour, "bold")
        games = node.entry.games if node.entry and node.entry.games else self._top.games
        canvas.bar(bar, coloured(shares(games, "X"), "X", palette))
        if node.picked:
            star = around(node.area.at(0, 0), 18, 18)._replace(x=node.area.x - 2)
            canvas.figure(figures.STAR, star, 1.5, palette.gold, "solid")
        if node.alike > 1:
            tag = Area(node.area.right - 30, node.area.y - 12, 32, 20)
            canvas.panel(tag, palette.quiet, radius=10)
            canvas.text(f"\N{MULTIPLICATION SIGN}{node.alike}", tag, 15, face="bold")

    def _paint_counts(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area)
        heading, *rows = area.inset(16, 10).rows(1 + len(METHODS))
        canvas.text("Nodes visited to solve this", heading, 17, canvas.palette.quiet, align=LEFT)
        for (method, job), row in zip(self._counts.items(), rows, strict=True):
            number, name = row.cut_right(100)
            canvas.text(method, name, 19, align=LEFT)
            colour = canvas.palette.gold if job.done else canvas.palette.quiet
            canvas.text(
                f"{job.answer or 0:,}" + ("" if job.done else "..."),
                number,
                19,
                colour,
                "bold",
                RIGHT,
            )

    def _paint_about(self, canvas: Canvas, area: Area) -> None:
        palette, position, games = canvas.palette, self._top.position, self._top.games
        heading, rest = area.cut_top(30, 2)
        if outcome := position.outcome:
            canvas.text("A leaf", heading, 23, palette.of(outcome.winner), "bold", LEFT)
            canvas.text(f"{outcome.reason}.", rest, 19, palette.quiet, align=LEFT, drop=0)
            return
        played = str(self._game).replace(" ", ", ")
        turn = f"{self._setup.board.title}: {position.turn} to move" + (
            f" after {played}" if played else ""
        )
        canvas.text(turn, heading, 23, palette.of(position.turn), "bold", LEFT)
        lines = [f"{counted(games.total, 'game')} below: {by_winner(games)}"]
        view = _VIEWS[self._recursion]
        if self._picks(position):
            lines.append(f"A star marks what {view.opponent.capitalize()} plays.")
        assert self._chosen is not None
        entry = self._top.about(self._chosen)
        if self._recursion == "weighted_sum":
            lines.append(f"The gold move sums to {entry.weighted:,} for {position.turn}.")
        elif self._recursion == "count_leaves" and entry.games:
            lost, total = entry.games.seen_by(position.turn)[2], entry.games.total
            lines.append(f"After the gold move {position.turn} loses {lost:,} of {total:,}.")
        else:
            lines.append("Click the gold move to go down.")
        canvas.text("\n".join(lines), rest, 19, palette.quiet, align=LEFT, drop=0)
