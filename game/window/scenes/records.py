"""Opening someone's game in the review, from a file or from pasted text. Nothing is saved."""

import re
from collections.abc import Callable
from functools import partial

from game.boards import BOARDS
from game.coach.review import Review
from game.links import read_pasted
from game.match import Setup
from game.records.files import is_record, read_record
from game.records.pasted import readings_of
from game.records.record import Record
from game.rules.errors import GameError, capitalised
from game.seats import FRIEND
from game.window.scenes.board_scene import BoardScene
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.review import ReviewScene
from game.window.scenes.sharing import open_link
from game.window.session import Session


def ask_for_record(session: Session) -> None:
    """Say how a record is opened, and offer the ways that this platform has."""
    page = session.platform.page
    # pygame has no way to choose a file.
    file = "choose a .psq or SGF file" if page else "drop a .psq or SGF file on this window"
    text = f"To review any game, paste moves such as h8\xa0i9\xa0i7, or {file}."
    answers = [("Paste", lambda: open_pasted(session, session.platform.paste()))]
    if page:
        answers.append(("File", page.choose_file))
    show_dialog(session, "Open a record", text, *answers)


def open_pasted(session: Session, text: str) -> None:
    """Open whatever was pasted: a record, a link or a list of moves."""
    data, scene = text.encode(errors="replace"), session.scenes.scene
    if is_record(data):
        open_file(session, data)
    elif re.search("://|#[a-z]", text):
        open_link(session, lambda: read_pasted(text))
    else:
        chosen = BOARDS[session.progress.choices.board]
        in_view = scene.board if isinstance(scene, BoardScene) else chosen
        _open(session, lambda: readings_of(text, in_view))


def open_file(session: Session, data: bytes) -> None:
    """Open a `.psq` or SGF record."""
    _open(session, lambda: [read_record(data)])


def _open(session: Session, read: Callable[[], list[Record]]) -> None:
    try:
        records = read()
    except GameError as error:
        show_dialog(session, "Not opened", f"{capitalised(str(error))}.")
        return
    if len(records) == 1:
        _review(session, records[0])
    else:
        answers = [(each.board.title, partial(_review, session, each)) for each in records]
        show_dialog(session, "Which board?", "These moves can be played on both.", *answers)


def _review(session: Session, record: Record) -> None:
    """The review opens over the current screen, so Back returns to a game that is in progress."""
    setup = Setup(record.board, FRIEND, FRIEND, record.game.upto(record.set_up), practice=True)
    session.scenes.push(ReviewScene(session, Review(setup, record.game)))
    if record.note:
        show_dialog(session, "Opened", record.note)
