"""Playing by touch, by mouse and by keys."""

import pytest
from player import DESKTOP, PHONE, SMALL_DESKTOP

from game.storage.export import decode, encode
from game.storage.saved import Record
from game.storage.saved_game import SavedGame

SHORT_RUN = "1"  # the seed of a run that begins on Classic
WATCH_SOUND = """
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor(options) { super(options); contexts.push(this); }
};
window.loudness = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  if (!this.loop) loudness.push(Math.max(...this.buffer.getChannelData(0).map(Math.abs)));
  start.call(this);
};
"""


@pytest.mark.parametrize("player", [PHONE, DESKTOP], ids=["touch", "mouse"], indirect=True)
def test_a_whole_game_and_an_arcade_stage(player):
    assert player.ask("scene.layout.HAS_KEYBOARD") == (not player.touch)
    player.press("Play another").play_well()
    assert player.page.title() == "Draw - Tic-Tac-Toe Arcade"
    assert player.saved.records["classic/perfect"] == Record(draws=1)
    assert player.ask("session.touch") == player.touch
    assert not (player.touch and player.ask("scene.hover is not None"))

    player.follow(f"run={SHORT_RUN}").press("Offer(index=0)").play_well()
    assert player.scene == "StageResult"
    (run,) = player.saved.runs
    assert (run.seed, len(run.log)) == (SHORT_RUN, 1)
    assert player.saved.settings.width is None


def test_keys_and_the_mouse_work_as_in_the_window(computer):
    page = computer.page
    page.mouse.move(*computer.place("Play"))
    computer.until(lambda: computer.ask("scene.hover") == "Play")
    assert page.evaluate("document.querySelector('canvas').style.cursor") == "pointer"
    page.mouse.click(*computer.place("Play"), button="right")
    assert computer.scene == "Title"

    computer.follow("opponent=human")
    for key, cells in [
        ("1", "X........"),
        ("Numpad1", "X.....O.."),
        ("Control+z", "X........"),
        ("Control+Shift+Z", "X.....O.."),
        ("Alt+5", "X.....O.."),
    ]:
        page.keyboard.press(key)
        assert computer.cells == cells, key
    page.keyboard.down("u")
    page.keyboard.down("u")  # a key that is held counts once
    page.keyboard.up("u")
    assert computer.cells == "X........"
    for key, scene in [("F1", "Help"), ("Escape", "Play"), ("Escape", "Title")]:
        page.keyboard.press(key)
        assert computer.scene == scene
    page.keyboard.press("Tab")
    assert computer.ask("scene.focus is not None")


def test_a_name_can_be_typed_before_its_screen_is_drawn(computer):
    computer.calm().press("Friend").frames(2)
    computer.stop()
    computer.press("Your name").page.keyboard.type("Zo")
    computer.page.keyboard.press("Enter")
    assert computer.ask("session.settings.name") == "Zo"


def test_full_screen_follows_the_browser(computer):
    def is_full():
        return computer.page.evaluate("Boolean(document.fullscreenElement)")

    computer.calm().press("Fill the screen").until(is_full)
    assert computer.ask("session.fullscreen")
    computer.page.evaluate("document.exitFullscreen()")
    computer.until(lambda: not computer.ask("session.fullscreen"))
    computer.page.keyboard.press("Alt+Enter")
    computer.until(is_full)
    computer.reload().until(lambda: computer.ask("session.fullscreen") == is_full())
    assert computer.ask("session.store.notices") == []


def test_a_phone_with_no_full_screen_is_not_offered_it(device, host):
    iphone = "delete Document.prototype.fullscreenEnabled"
    phone = device(PHONE, iphone)().visit(host.address)
    assert phone.place("Help") and not phone.place("Fill the screen")
    assert phone.press("Settings").place("Volume") and not phone.place("Full screen")


@pytest.mark.parametrize("player", [PHONE, DESKTOP], ids=["finger", "wheel"], indirect=True)
def test_my_games_scrolls_and_a_drag_opens_nothing(player):
    player.calm()
    games = (SavedGame(str(n), str(n), moves="5 1", when="2026-03-01").fact(n) for n in range(30))
    player.drop(encode(games).decode())
    player.press("Close", "My games")
    x, y = player.place("Row(index=3, action='open')")
    tools = player.page.context.new_cdp_session(player.page)
    for distance, top in [(200, 2), (-120, 1)] if player.touch else [(160, 2), (-80, 1)]:
        if player.touch:
            for type, along in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
                points = [{"x": x, "y": y - along * distance}]
                tools.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
            tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            player.page.mouse.move(x, y)
            player.page.mouse.wheel(0, distance)
        player.frames(3)
        assert player.scene == "MyGames"
        player.until(lambda top=top: player.ask("scene._top") == top)


def test_a_browser_that_refuses_more_history_does_not_stop_the_game(phone):
    phone.page.evaluate(
        """() => {
            history.pushState = history.replaceState = () => {
                throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
            };
        }"""
    )
    phone.calm().press("Learn", "Game tree").reach("Tree")
    phone.frames(3)
    assert phone.page.is_hidden("#cover")
    phone.page.evaluate("delete history.pushState, delete history.replaceState")
    phone.until(lambda: phone.page.evaluate("history.state.level") > 2)
    phone.back()
    phone.reach("FirstLesson")


def test_back_leaves_one_scene_at_a_time_and_then_the_game(device, host):
    phone = device(PHONE)().visit(host.address)
    phone.calm().press("Learn", "Game tree", "Step through").reach("Steps")
    assert "def " in phone.text  # it reads its own source
    phone.until(lambda: phone.page.evaluate("history.state.level") > 2)
    for scene in ("Tree", "FirstLesson", "Title"):
        phone.back()
        phone.reach(scene)
    assert not phone.ask("session.keyboard")

    # Neither a scene that is left by its own button nor a reload leaves an idle Back behind.
    phone.press("Settings", "Menu").until(lambda: phone.page.evaluate("history.state.level") == 0)
    phone.press("Medals")
    phone.until(lambda: phone.page.evaluate("history.state.level") > 0)
    phone.reload().until(lambda: phone.page.evaluate("history.state.level") == 0)
    phone.back()
    phone.page.wait_for_url("about:blank")


def test_back_by_the_keyboard_adds_no_entry_that_chrome_would_skip(device, host):
    def entries():
        history = computer.page.context.new_cdp_session(computer.page).send(
            "Page.getNavigationHistory"
        )
        return history["currentIndex"], history["entries"][history["currentIndex"]]["title"]

    computer = device(SMALL_DESKTOP)().visit(host.address).calm()
    computer.press("Play", "Help").until(lambda: entries()[0] > 3)
    computer.back()
    computer.reach("Play")
    place, _ = entries()
    computer.page.keyboard.press("Alt")
    computer.frames(3)  # entries are added after a frame
    assert entries() == (place, "Your move - Tic-Tac-Toe Arcade")
    computer.back()
    computer.until(lambda: entries() == (1, "Tic-Tac-Toe Arcade"))


def test_hiding_the_page_stops_the_clock_and_the_music(device, host):
    def states():
        return phone.page.evaluate("contexts.map((each) => each.state)")

    phone = device(PHONE, WATCH_SOUND)().visit(f"{host.address}#run={SHORT_RUN}")
    phone.press("Clock", "Clock")
    phone.until(lambda: states()[1] == "running")
    assert 0.01 < phone.page.evaluate("Math.max(...loudness)") <= 1
    phone.press("Offer(index=0)").until(lambda: phone.headline == "Your move")
    phone.move(phone.ask("scene.match.position.moves()[0]"))
    full = phone.ask("scene.game.seconds_left")
    phone.until(lambda: phone.ask("scene.game.seconds_left") < full - 1)

    phone.set_hidden(True)
    assert phone.scene == "Stage"
    assert phone.saved.runs[0].move_seconds > 1
    phone.until(lambda: states() == ["suspended", "suspended"])
    phone.set_hidden(False)
    phone.until(lambda: states()[1] == "running")
    assert phone.place("Resume")


def test_links(device, host):
    phone = device()().visit(f"{host.address}?from=chat#board=five&moves=h8+i9").calm()
    assert (phone.scene, phone.cells.count("."), phone.page.url[-9:]) == ("Play", 223, "from=chat")
    phone.move(0)
    phone.reload().press("Continue game")
    assert phone.cells[0] == "X"

    phone.follow("moves=1+5+9&view=tree").press("Odds", "Fold")
    link = "board=classic&moves=1+5+9&view=tree&show=odds&fold=yes"
    address = f"{host.address}?from=chat#{link}"
    phone.until(lambda: phone.page.evaluate("location.href") == address)
    assert phone.reload().ask("scene.link") == link
    assert phone.ask("session.platform.page.address") == host.address
    phone.press("Play from here").until(lambda: "#" not in phone.page.evaluate("location.href"))

    assert phone.follow("board=<b>%ff").headline == "This link does not work"
    phone.back()
    phone.reach("Title")


def test_text_reaches_the_clipboard_or_else_is_shown(phone):
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.calm().follow("opponent=human&moves=1+4+2+5").move(2)
    phone.press("Review", "Copy")
    copied = phone.until(lambda: phone.page.evaluate("navigator.clipboard.readText()"))
    assert "1 4 2 5 3" in copied

    clipboard = phone.page.evaluate_handle(
        "Object.getOwnPropertyDescriptor(Navigator.prototype, 'clipboard')"
    )
    phone.page.evaluate("delete Navigator.prototype.clipboard")
    phone.press("Copy")
    assert "1 4 2 5 3" in phone.page.input_value("dialog[open] textarea")
    assert "no clipboard" in phone.text
    phone.back()
    phone.page.wait_for_selector("dialog", state="hidden")
    assert phone.scene == "Review"
    clipboard.evaluate("(it) => void Object.defineProperty(Navigator.prototype, 'clipboard', it)")


def test_every_kind_of_screen_runs_on_the_part_of_python_that_is_shipped(phone):
    phone.calm()
    for link in ("board=vanishing", "board=misere", "board=four", "board=ultimate&moves=5.5"):
        phone.follow(link).move(phone.ask("scene.match.position.moves()[0]"))
        if phone.ask("scene.game.rated and not session.settings.coach"):
            phone.press("Coach")  # the next press answers its question
        phone.press("Coach", "Hint")
    for names, scene in [
        (["Puzzles", "Next puzzle", "Hint"], "Puzzle"),
        (["Choose", "Tile(board='five')", "Rung(player='you')"], "Rating"),
        (["Choose", "Tile(board='classic')", "Play"], "Play"),
        (["Daily run", "Top ten"], "Scores"),
        (["Learn", "Game tree", "Step through", "Step", "More", "Step over"], "Steps"),
        (["Settings", "High contrast", "Help"], "Help"),
    ]:
        phone.follow("bad").back()
        phone.reach("Title")
        assert phone.press(*names).scene == scene
        assert phone.text
    assert phone.page.is_hidden("#cover")


@pytest.mark.parametrize("method", ["draw", "press"])
def test_an_exception_in_python_is_put_in_words(device, host, method):
    phone = device(PHONE)().visit(host.address).calm()
    phone.press("Play").move(4)
    phone.page.add_script_tag(content="throw new Error('from an extension')")
    assert phone.page.is_hidden("#cover")
    phone.run(f"def broken(*_): raise KeyError('<b>')\nloop.app.scenes.scene.{method} = broken")
    phone.press_at(1, 1)  # on no control, so that this scene takes the press and is drawn again
    words = phone.failure()
    assert "The game has stopped with an error" in words
    assert "KeyError: '<b>'" in words
    phone.page.tap("text=Saved files")
    facts, faults = decode(phone.download("tictactoe-progress.json"))
    assert ([fact.fields["moves"][0] for fact in facts if fact.kind == "games"], faults) == (
        ["5"],
        [],
    )
