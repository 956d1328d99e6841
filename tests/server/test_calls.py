"""`serve`, as a program that calls it sees it."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from playing import random_game
from terminal import refusal

from game.boards import BOARDS


def play(x, o, moves):
    for ply, move in enumerate(moves.split()):
        status, game = (x, o)[ply % 2].act("moves", ply=ply, move=move)
        assert status == 200, game
    return game


def test_a_game_is_made_joined_and_played(server):
    status, made = server.post("games", {"board": "classic"})
    assert (status, made.keys(), made["mark"]) == (201, {"code", "mark", "token"}, "X")
    assert re.fullmatch("[A-Z0-9]{6}", made["code"]) and len(made["token"]) >= 32
    status, joined = server.post(f"games/{made['code'].lower()}/join")
    assert (status, joined.keys(), joined["mark"]) == (200, {"mark", "token"}, "O")
    assert server.post(f"games/{made['code']}/join") == (409, {"error": "both seats are taken"})
    for ply, (seat, move) in enumerate([(made, "5"), (joined, "1")]):
        answer = server.post(
            f"games/{made['code']}/moves", {"ply": ply, "move": move}, seat["token"]
        )
    game = {"board": "classic", "moves": "5 1", "turn": "X", "result": None}
    assert (answer, server.game(made["code"].lower())) == ((200, game), game)


@pytest.mark.parametrize("board", [*BOARDS, "7x6:4-b2"])
def test_every_board_is_judged_by_its_own_rules(server, board):
    game = random_game(board, 1)
    x, o = server.pair(board)
    result = game.position.outcome.winner or "draw"
    assert play(x, o, str(game)) == {
        "board": board,
        "moves": str(game),
        "turn": None,
        "result": result,
    }
    assert x.act("moves", ply=len(game.moves), move="1") == (409, {"error": "the game is over"})


def test_a_wrong_move_gets_its_status_and_changes_nothing(server):
    (x, o), (stranger, _) = server.pair(), server.pair()
    before = play(x, o, "5 1")
    path = f"games/{x.code}/moves"
    for token, body, status in [
        ("", {"ply": 2, "move": "9"}, 401),
        (stranger.token, {"ply": 2, "move": "9"}, 401),
        (o.token, {"ply": 2, "move": "9"}, 409),
        (o.token, {"ply": 0, "move": "5"}, 409),
        (x.token, {"ply": 0, "move": "9"}, 409),
        (x.token, {"ply": 4, "move": "9"}, 409),
        (x.token, {"ply": -2, "move": "5"}, 409),
        (x.token, {"ply": 2, "move": "9", "round": 1}, 409),
        (x.token, {"ply": 2, "move": "1"}, 422),
        (x.token, {"ply": 2, "move": "9 3"}, 422),
        (x.token, {"ply": True, "move": "9"}, 422),
        (x.token, {"move": "9"}, 422),
        (x.token, b"[" * 1000, 400),
        (x.token, b"\xff", 400),
        (x.token, b" " * 2000, 413),
    ]:
        answer = server.post(path, body, token)
        assert (answer[0], [*answer[1]]) == (status, ["error"]), body
    assert server.send("POST", "/api/games", b"{}", {"Content-Encoding": "gzip"})[0] == 400
    assert x.act("moves", ply=0, move="5") == o.act("moves", ply=1, move="1") == (200, before)


def test_of_many_moves_at_once_just_one_is_played(server):
    x, _ = server.pair()
    with ThreadPoolExecutor(9) as pool:
        statuses = pool.map(lambda cell: x.act("moves", ply=0, move=cell)[0], "123456789")
    assert sorted(statuses) == [200] + [409] * 8


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("games", {"board": "cube"}, 422, "no board 'cube'"),
        ("games", {"board": 5}, 422, "'board' must be a text"),
        ("games", {"name": "x" * 13}, 422, "up to 12"),
        ("games", {"name": "a\x00"}, 422, "printable"),
        ("games/ZZZZZ0/join", None, 404, "no game"),
        ("nothing", None, 404, "not found"),
    ],
)
def test_a_refusal_names_its_cause(server, path, body, status, cause):
    answer = server.post(path, body)
    assert answer[0] == status and cause in answer[1]["error"]


def test_a_player_who_brings_a_token_keeps_the_seat_if_the_answer_is_lost(server):
    path, token = f"games/{server.make().code}/join", "t" * 32
    assert (
        server.post(path, None, token)
        == server.post(path, None, token)
        == (200, {"mark": "O", "token": token})
    )
    assert server.post(path, None, "guessable")[0] == 422


def test_a_draw_needs_both_and_a_move_turns_it_down(server):
    x, o = server.pair()
    assert o.act("draw")[1]["result"] is None
    x.play("5")
    assert x.act("draw")[1]["result"] is None
    assert o.act("draw")[1]["result"] == o.act("draw")[1]["result"] == "draw"


def test_a_rematch_needs_both_and_swaps_the_marks(server):
    x, o = server.pair()
    assert x.act("rematch")[0] == 409
    x.play("5")
    assert x.act("resign")[1]["result"] == x.act("resign")[1]["result"] == "O"
    assert x.act("rematch", round=0)[1]["moves"] == "5"
    assert o.act("rematch", round=0)[1] == o.act("rematch", round=0)[1] == server.game(x.code)
    assert x.act("moves", ply=0, move="5")[0] == 409
    assert o.play("1")["moves"] == "1"


def test_a_class_of_sixty_behind_one_address_is_paired_off(server):
    code = server.post("classes", {"board": "four"})[1]["code"]
    with ThreadPoolExecutor(20) as pool:
        answers = [
            *pool.map(
                lambda _: server.post(f"games/{code}/join", None, "", "203.0.113.60")[1], range(60)
            )
        ]
    seats = {(each["code"], each["mark"]) for each in answers}
    assert len(seats) == 60 and len({room for room, _ in seats}) == 30
    first = answers[0]
    assert server.post(f"games/{code}/join", None, first["token"])[1] == first
    again = server.post(f"games/{code}/join", {"leaving": first["code"]}, first["token"])[1]
    assert again["code"] not in {room for room, _ in seats}
    assert server.game(again["code"])["board"] == "four"


def test_a_kill_loses_no_acknowledged_move_and_no_token_is_written_down(new_server):
    server = new_server()
    seats, moves = server.pair("five"), str(random_game("five", 2)).split()
    acknowledged = []

    def play_on():
        for ply in range(len(acknowledged), len(moves)):
            assert seats[ply % 2].act("moves", ply=ply, move=moves[ply])[0] == 200
            acknowledged.append(moves[ply])
            yield

    playing = play_on()
    for _ in range(10):
        next(playing)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(list, playing)
        output = server.kill()
    server.start()
    kept = server.game(seats[0].code)["moves"].split()
    assert kept[: len(acknowledged)] == acknowledged and len(kept) <= len(acknowledged) + 1
    list(play_on())
    assert server.game(seats[0].code)["moves"].split() == moves
    output += server.kill()
    written = output.encode() + b"".join(
        path.read_bytes() for path in server.folder.glob("games.*")
    )
    assert not any(seat.token.encode() in written for seat in seats)


def test_a_game_that_has_been_idle_for_too_long_is_gone(new_server):
    server = new_server()
    old, recent = server.make(), server.make()
    server.kill()
    with closing(sqlite3.connect(server.folder / "games.sqlite3")) as file, file:
        file.execute(
            "UPDATE rooms SET changed = changed - 8 * 24 * 3600 WHERE code = ?", [old.code]
        )
    server.start()
    assert ["error" in server.game(each.code) for each in (old, recent)] == [True, False]


def test_it_serves_only_the_files_of_the_site(new_server, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    files = {"index.html": "<title>Game</title>", "worker.js": "work"}
    for name, text in (files | {"notes.txt": "mine", "built-files.txt": "\n".join(files)}).items():
        (site / name).write_text(text)
    server = new_server()
    assert server.send("GET", "/") == (200, b'<meta name="live-games"><title>Game</title>')
    assert server.send("GET", "/worker.js") == (200, b"work")
    for path in ("/notes.txt", "/../games.sqlite3", "/%2e%2e/games.sqlite3", "//games.sqlite3"):
        assert server.send("GET", path)[0] == 404


def test_with_no_node_it_says_what_the_site_needs(new_server):
    server = new_server()
    while "no web site" not in (line := server.process.stdout.readline()):
        assert line
    assert "install Node.js" in line
    status, page = server.send("GET", "/")
    assert (status, b"needs Node.js" in page) == (503, True)


def test_an_invitation_has_a_link_and_its_qr_code(server):
    code = server.make().code
    _, here = server.post(f"games/{code}/invitation")
    _, public = server.post(f"games/{code}/invitation", {"address": "https://school.example/"})
    assert (here["link"], here["local"]) == (f"{server.address}#join={code}", True)
    assert (public["link"], public["local"]) == (f"https://school.example/#join={code}", False)
    assert {len(row) for row in public["qr"]} == {len(public["qr"])} and public["qr"] != here["qr"]
    assert "token" not in json.dumps(public)


def test_a_port_or_a_folder_that_is_in_use_is_refused(server, tmp_path):
    assert "cannot listen" in refusal("serve", "--port", str(server.port), "--data", str(tmp_path))
    assert "another server is using it" in refusal(
        "serve", "--port", "0", "--data", str(server.folder)
    )


def test_the_rooms_that_a_class_has_left_do_not_use_up_its_share(new_server):
    server = new_server(OPEN_GAMES_EACH=4)
    path, seats = f"games/{server.post('classes')[1]['code']}/join", [{"code": "", "token": ""}] * 2
    for _ in range(6):
        seats = [
            server.post(path, {"leaving": each["code"]}, each["token"], "203.0.113.1")[1]
            for each in seats
        ]
        assert seats[0]["code"] == seats[1]["code"]


def test_one_who_waits_keeps_their_room_until_a_partner_comes(server):
    code = server.post("classes")[1]["code"]
    ann, bo = server.join(code), server.join(code)
    path = f"games/{code}/join"
    waiting = server.post(path, {"leaving": ann.code}, ann.token)[1]["code"]
    assert server.post(path, None, ann.token)[1]["code"] == waiting != bo.code
    assert server.post(path, {"leaving": bo.code}, bo.token)[1]["code"] == waiting
