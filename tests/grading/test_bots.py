"""Other people's programs as opponents: good ones, and every way of being a bad one."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import venv
from collections import Counter
from unittest.mock import Mock

import pytest
from children import WITH_A_CHILD, all_gone
from playing import position, seating
from terminal import (
    ASKING_TWICE,
    BARE_PYTHON,
    PATIENCE,
    ROOT,
    answer,
    command,
    posix_only,
    program_with,
    read_until,
    refusal,
    run,
    signal_at_a_prompt,
    start,
)

from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.grading.bot import Bot, BotError
from game.grading.process import with_path
from game.match import Match, Setup
from game.seats import Computer

FIRST_FREE = "for line in sys.stdin: print(line.index('.') + 1, flush=True)"


@pytest.fixture
def script(tmp_path):
    return tmp_path / "my bot.py"


@pytest.fixture
def bot(script):
    def write(source):
        script.write_text(f"import os, subprocess, sys, time\n{source}\n")
        return command(*BARE_PYTHON, script)

    return write


def test_the_python_example_cannot_be_beaten():
    bot = command(sys.executable, ROOT / "examples" / "bot.py")
    done = run("audit", "--bot", bot, "--json", program=ASKING_TWICE)
    report = json.loads(done.stdout)
    assert (done.returncode, report["shortest_loss"], report["missed_wins"]) == (0, None, 0)


@pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")
def test_the_java_example_falls_to_a_fork(tmp_path):
    quick = "-XX:TieredStopAtLevel=1"  # Java's optimiser would cost more than it saves
    javac = ["javac", f"-J{quick}", "-d", tmp_path, ROOT / "examples" / "Bot.java"]
    if subprocess.run(javac).returncode:
        assert subprocess.run(["javac", "-version"]).returncode, "the example does not compile"
        pytest.skip("javac is only a stub that offers to install Java")
    java = command("java", quick, "-cp", tmp_path, "Bot")
    report = answer("audit", "--bot", java, "--timeout", str(PATIENCE), program=ASKING_TWICE)
    assert (report["missed_wins"], report["missed_blocks"]) == (0, 0)
    assert len(report["shortest_loss"]) == 7


def test_a_bot_is_started_once_and_asked_each_position_before_any_is_asked_again(bot, script):
    source = """
log = open(__file__ + ".log", "x")
for line in sys.stdin:
    print(line, end="", file=log, flush=True)
    print("chatter " * 100, file=sys.stderr)
    os.write(1, b"\\xef\\xbb\\xbf %d \\r\\n" % (line.index(".") + 1))
"""
    assert answer("audit", "--bot", bot(source), program=ASKING_TWICE)["shortest_loss"] == [
        1,
        2,
        4,
        3,
        7,
    ]
    asked = script.with_suffix(".py.log").read_text().splitlines()
    assert asked[0] == "......... X"
    positions = len(set(asked))
    assert len(set(asked[:positions])) == positions > 100
    assert max(Counter(asked).values()) == 2


def test_a_loss_on_a_second_asking_is_a_loss(bot):
    source = f"""
sys.path.append({str(ROOT / "examples" / "class" / "cs50_minimax")!r})
from tictactoe import minimax
seen = set()
for line in sys.stdin:
    row, column = minimax([line[:9]])
    slips = line in seen and line.count(".") == 5
    print(line.index(".") + 1 if slips else 3 * row + column + 1, flush=True)
    seen.add(line)
"""
    audit = ("audit", "--bot", bot(source), "--side", "X")
    done = run(*audit, "--json", program=ASKING_TWICE)
    report = json.loads(done.stdout)
    assert (done.returncode, report["first"]["losses"]) == (1, 0) and report["shortest_loss"]
    assert report["varies"] and report["blunders"]
    assert "can be beaten" in run(*audit, program=ASKING_TWICE).stdout


def test_a_bot_that_fails_only_when_asked_again_keeps_its_exit_status(bot):
    source = """
seen = set()
for line in sys.stdin:
    print(0 if line in seen else line.index(".") + 1, flush=True)
    seen.add(line)
"""
    done = run("audit", "--bot", bot(source), "--side", "X")
    assert done.returncode == 1
    assert "when it was asked again, the bot printed something other" in done.stderr


def test_a_failed_bot_is_an_error_in_the_json_too(bot):
    done = run("audit", "--bot", bot("time.sleep(300)"), "--timeout", "0.05", "--json")
    assert done.returncode == 2
    assert "silent for 0.05 seconds" in json.loads(done.stdout)["error"]


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_a_bot_plays_in_the_console(bot, board):
    done = run("console", "--board", board, "--bot", bot(FIRST_FREE), typed="7\n8\n9\n")
    assert "|O|O|_|\n|_|_|_|\n|X|X|X|\n" in done.stdout
    assert done.returncode == 0


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("pass", ["exited with status 0", "stops early"]),
        ("input(); sys.exit('no idea')", ["exited with status 1", "error: no idea", "crashed"]),
        ("input(); os.close(1); time.sleep(300)", ["closed its output"]),
        ("input(); print('Your move?')", ["other than a cell", "'Your move?'", "prompts"]),
        ("input(); print(0)", ["'0'", "counts cells from 0"]),
        ("input(); print()", ["other than a cell", "printed: ''"]),
        ("input(); os.write(1, b'\\xff\\x1b[2J\\n')", ["other than a cell", r"\x1b[2J"]),
        ("for _ in sys.stdin: print(5, flush=True)", ["cell 5, which is filled", "O...X.... X"]),
        ("input()\nwhile True: print('spam')", ["other than a cell", "'spam'"]),
        ("input()\nwhile True: os.write(1, b'5' * 9999)", ["other than a cell", "555'..."]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_bad_bot_is_stopped_with_a_full_report(bot, source, words):
    message = refusal("audit", "--bot", bot(source))
    for expected in (*words, "position: ", "it printed: ", "standard error: ", "likely cause: "):
        assert expected in message
    assert len(message) < 1500
    assert message.replace("\n", "").isprintable()


def test_a_second_line_is_not_taken_for_the_next_answer(bot):
    with Bot(bot("input(); os.write(1, b'5\\n9\\n'); input()")) as running:
        assert finish(running.choose(position("classic"), Chance())) == 4
        time.sleep(0.2)  # the player's turn
        with pytest.raises(BotError, match=r"(?s)'9'.*more than one line"):
            finish(running.choose(position("classic", "5 1"), Chance()))


@pytest.mark.parametrize("text", ["no-such-program-anywhere", "", " ", '""', str(ROOT)])
def test_a_bot_that_cannot_start(text):
    assert "cannot start" in refusal("audit", "--bot", text)


@posix_only
def test_a_quote_that_is_never_closed():
    assert "cannot start: No closing quotation" in refusal("audit", "--bot", "python 'bot.py")


def test_a_path_is_quoted_as_this_system_quotes(tmp_path):
    script = tmp_path / "O'Brien" / "bot.py"
    script.parent.mkdir()
    script.write_text(f"import sys\n{FIRST_FREE}")
    bot = command(sys.executable, script)
    assert answer("audit", "--bot", bot, "--side=X", program=ASKING_TWICE)["shortest_loss"]


def test_python_is_the_one_on_the_path_as_in_an_active_environment(tmp_path, monkeypatch):
    venv.create(tmp_path / "active", symlinks=os.name == "posix")
    programs = tmp_path / "active" / ("bin" if os.name == "posix" else "Scripts")
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    source = "import os, sys; input(); print(os.path.basename(sys.prefix))"
    assert "printed: 'active'" in refusal("audit", "--bot", f'python -c "{source}"')


def test_the_games_own_python_is_found_though_it_is_not_on_the_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    source = "import sys; input(); print(sys.prefix == sys.argv[1])"
    bot = command(os.path.basename(sys.executable), "-c", source, sys.prefix)
    assert "printed: 'True'" in refusal("audit", "--bot", bot)


@pytest.mark.parametrize("name", ["python", "python3"])
def test_a_python_that_only_offers_the_store_is_passed_over(tmp_path, monkeypatch, name):
    stub = tmp_path / "WindowsApps" / (name if os.name == "posix" else f"{name}.exe")
    stub.parent.mkdir()
    stub.touch(0o755)
    monkeypatch.setenv("PATH", str(stub.parent), prepend=os.pathsep)
    with Bot(f'{name} -S -c "input(); print(5)"', PATIENCE) as bot:
        assert finish(bot.choose(position("classic"), Chance())) == 4


def test_a_batch_file_gets_a_name_as_one_word_or_not_at_all(monkeypatch):
    monkeypatch.setattr("game.grading.process.sys", Mock(platform="win32", executable=""))
    assert with_path("Run.BAT {} x", "Tom&Ann,1") == 'Run.BAT "Tom&Ann,1" x'
    assert with_path("run.exe {}", "100%") == "run.exe 100%"
    with pytest.raises(ValueError, match="rename"):
        with_path("run.cmd {}", "%PATH%")


def test_a_command_goes_through_no_shell(bot):
    source = "input(); print(*sys.argv[1:])"
    assert "'$HOME ; *'" in refusal("audit", "--bot", bot(source) + " $HOME ; *")


def test_a_bot_that_hangs_is_stopped_with_its_child(bot, script):
    source = """
input(); print("hmm\\n" * 99_999, file=sys.stderr, flush=True); print(1, flush=True)
input(); os.write(1, b"5"); time.sleep(300)
"""
    with Bot(bot(WITH_A_CHILD + source)) as running:
        assert running.timeout == 5
        assert finish(running.choose(position("classic"), Chance())) == 0
        running.timeout = 0.5  # only now, since starting up may take longer
        with pytest.raises(BotError) as failure:
            finish(running.choose(position("classic", "1 2"), Chance()))
        assert all_gone(script)
    for expected in ("silent for 0.5 seconds", "XO....... X", "printed: '5'", "hmm", "flush"):
        assert expected in str(failure.value)


def test_the_timeout_covers_the_start(bot):
    with Bot(bot("time.sleep(300)"), timeout=0.01) as running:
        thinking = running.choose(position("classic"), Chance())
        with pytest.raises(BotError, match=r"silent for 0\.01 seconds"):
            finish(thinking)


def test_a_bot_that_fails_ends_the_console_game_and_leaves_no_child(bot, script):
    message = refusal("console", "--mark", "O", "--bot", bot(WITH_A_CHILD + "input(); print(0)"))
    assert "......... X" in message
    assert all_gone(script)


def test_no_process_outlives_an_audit(bot, script):
    done = run("audit", "--bot", bot(WITH_A_CHILD + FIRST_FREE), "--side=X", program=ASKING_TWICE)
    assert done.returncode == 1
    assert all_gone(script)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_no_process_outlives_a_game_that_is_interrupted(bot, script, name):
    number = getattr(signal, name)
    before = signal.signal(number, signal.SIG_DFL)  # a child inherits an ignored signal
    with start("console", "--mark", "O", "--bot", bot(WITH_A_CHILD + FIRST_FREE)) as process:
        signal.signal(number, before)
        read_until(process, "Please make a move")
        assert signal_at_a_prompt(process, number) == 128 + number
    assert all_gone(script)


def test_a_crash_is_reported_though_a_child_keeps_the_output_open(bot, script):
    with Bot(bot(WITH_A_CHILD + "input(); print(5, flush=True); os._exit(3)")) as running:
        assert finish(running.choose(position("classic"), Chance())) == 4
        running.timeout = 0.2  # only now, since starting up may take longer
        with pytest.raises(BotError, match="exited with status 3"):
            finish(running.choose(position("classic", "5 1"), Chance()))
    assert all_gone(script)


def test_a_slow_bot_shows_progress_apart_from_the_report(bot):
    eager = program_with("game.cli.audit", _PROGRESS_EVERY=0.05)
    slow = bot("input(); time.sleep(0.06); print(1, flush=True)\n" + FIRST_FREE)
    done = run("audit", "--bot", slow, "--side=X", "--json", program=eager)
    assert "positions answered" in done.stderr
    assert json.loads(done.stdout)["shortest_loss"]


def match_against(running):
    usual = seating()
    return Match(
        Setup.against(
            usual.board, Computer("bot", "Bot", strategy=running.choose), "X", usual.opening
        )
    )


def test_waiting_for_a_bot_does_not_block_and_an_undo_drops_its_late_answer(bot, script):
    gate = "while not os.path.exists(__file__ + '.go'): time.sleep(0.01)\n"
    with Bot(bot(gate + FIRST_FREE)) as running:
        match = match_against(running)
        match.play(0)
        while not match.analysed:
            match.think(0)
        for _ in range(5):
            match.think(0)
        assert not match.reply_ready
        match.undo()
        script.with_suffix(".py.go").touch()
        match.play(4)
        match.reply()
    assert str(match.game) == "5 1"


def test_a_failed_bot_never_seems_to_have_a_reply(bot):
    with Bot(bot("pass")) as running:
        match = match_against(running)
        match.play(0)
        for _ in range(2):
            with pytest.raises(BotError):
                match.reply()
            assert not match.reply_ready
