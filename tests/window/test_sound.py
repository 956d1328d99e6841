"""What the window sends to its speaker, and what those samples are like."""

from array import array
from typing import get_args

import pygame
import pytest

from game.platforms.desktop.speaker import MixerSpeaker
from game.storage.saved import Settings
from game.window.boards.move_input import Cell
from game.window.scenes.scene import Scene
from game.window.sound import music
from game.window.sound.cues import CUES, Cue
from game.window.sound.synthesiser import SAMPLE_RATE, synthesise

pytestmark = pytest.mark.usefixtures("audio_device")

FULL_SCALE = 32_768


def samples_of(sound):
    work = synthesise(sound)
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value.samples


class Ear:
    """Listens in on the real speaker."""

    def __init__(self, monkeypatch):
        self.played, self.loops, self.volumes = [], [], []
        self._listen(monkeypatch, "play", lambda *cue: self.played.append(cue))
        self._listen(monkeypatch, "add_loop", self.loops.append)
        self._listen(monkeypatch, "set_loop_volumes", self.volumes.append)

    def _listen(self, monkeypatch, name, note):
        real = getattr(MixerSpeaker, name)
        monkeypatch.setattr(MixerSpeaker, name, lambda *given: note(*given[1:]) or real(*given))

    @property
    def cues(self):
        names = {samples_of(sound): cue for cue, sounds in CUES.items() for sound in sounds}
        return [names[samples] for samples, _ in self.played]

    @property
    def layers(self):
        """How many layers of the music can be heard."""
        return sum(volume > 0 for volume in self.volumes[-1]) if self.volumes else 0


@pytest.fixture
def ear(monkeypatch):
    return Ear(monkeypatch)


def settled(window):
    """The window, once all is synthesised and every fade has ended."""
    window.wait(0.3)
    window.until(lambda: not window.app.session.audio.busy)
    return window


def test_each_event_has_its_sound_and_m_mutes(launch, ear):
    window = settled(launch("--opponent", "human"))
    window.hover(Cell(0))
    window.key(*"11u142")
    assert ear.cues == ["hover", "X", "refuse", "undo", "X", "O", "X"]
    window.key(*"53")
    assert "win" in ear.cues
    assert any(map(pygame.mixer.Channel.get_busy, map(pygame.mixer.Channel, range(8, 24))))
    ear.played.clear()
    window.key("m", "RETURN", "1")
    window.wait()
    assert (ear.cues, ear.layers) == ([], 0)


def test_no_move_of_a_game_sounds_like_another(launch, ear):
    settled(launch("--opponent", "human")).key(*"159287364")
    moves = [
        samples for (samples, _), cue in zip(ear.played, ear.cues, strict=True) if cue in ("X", "O")
    ]
    assert len(set(moves)) == len(moves) == 9


def test_the_mute_flag_holds_for_one_run_and_opens_no_device(launch):
    window = settled(launch("--mute"))
    assert (window.app.session.muted, pygame.mixer.get_init()) == (True, None)
    assert not launch().app.session.muted


def test_no_audio_device_means_silence(launch, ear, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window = settled(launch("--opponent", "human"))
    window.play("1 4 2 5 3")
    assert (window.headline, pygame.mixer.get_init()) == ("X wins", None)
    assert (ear.played, ear.loops, capfd.readouterr().err) == ([], [], "")


def test_the_first_frame_does_not_wait_for_the_device(launch):
    launch().picture()
    assert pygame.mixer.get_init() is None


def test_an_introduction_plays_until_the_piece_can_start_in_step(launch, ear, monkeypatch):
    monkeypatch.setattr("game.window.sound.audio._SLICE", 0)  # one block of samples in a frame
    window = launch()
    window.until(lambda: ear.layers)
    assert len(ear.loops) == 1
    clips = set(map(samples_of, music.introduction().sounds))
    assert sum(map(len, clips)) / 2 / SAMPLE_RATE < 3  # seconds of sound to synthesise first
    monkeypatch.setattr("game.window.sound.audio._SLICE", 0.01)
    window.until(lambda: len(ear.loops) > 1)
    assert ear.layers == 0
    settled(window)
    assert {len(volumes) for volumes in ear.volumes} == {1, 1 + len(music.compose())}
    assert (ear.volumes[-1][0], ear.layers) == (0, 3)


def test_the_music_fades_out_with_the_focus_and_comes_back(launch, ear):
    window = settled(launch())
    playing = ear.volumes[-1]
    assert any(playing) and all(pygame.mixer.Channel(n).get_busy() for n in range(len(playing)))
    window.post(pygame.WINDOWFOCUSLOST)
    assert 0 < max(ear.volumes[-1]) < max(playing)
    window.wait(0.5)
    assert ear.layers == 0
    window.post(pygame.WINDOWFOCUSGAINED)
    window.wait(0.5)
    assert ear.volumes[-1] == playing


def test_the_music_turns_off_by_itself_and_is_then_never_made(launch, ear):
    window = settled(launch())
    window.click("Settings")
    for _ in range(5):
        window.click_at(window.place("Music", 0.35))
    window.wait()
    assert (window.control("Music").label, ear.layers) == ("Off", 0)
    ear.loops.clear()
    ear.played.clear()
    settled(launch()).click("Settings")
    assert (ear.loops, ear.cues) == ([], ["press"])


def test_an_old_save_with_no_volume_has_no_music(launch, ear, home):
    home.mkdir()
    (home / "progress.json").write_text('{"version": 1, "settings": {"volume": 0}}')
    settled(launch()).click("Settings")
    assert (ear.played, ear.loops, pygame.mixer.get_init()) == ([], [], None)


def test_the_music_tightens_within_a_beat_and_relaxes_slowly(launch, ear, monkeypatch):
    window = settled(launch())
    layers = [ear.layers]
    for tension in (0.25, 0.6, 1):
        monkeypatch.setattr(Scene, "tension", tension)
        window.wait(0.6)
        assert not window.app.session.audio.busy
        layers.append(ear.layers)
    assert layers == [3, 4, 6, 7]
    monkeypatch.setattr(Scene, "tension", 0)
    window.wait(1)
    assert ear.layers == 7
    window.wait(5)
    assert ear.layers == 3


def test_the_loops_stay_in_step_and_within_their_peak(launch, ear):
    settled(launch())
    longest = max(map(len, ear.loops))
    assert longest / 2 / SAMPLE_RATE > 75
    assert [longest % len(loop) for loop in ear.loops] == [0] * len(ear.loops)
    # Whatever their volumes, the layers cannot add up to more than their magnitudes do.
    step = 2 * 3360  # the bytes of a sixteenth note, many of which are alike
    moments = {
        tuple(bytes(loop[at % len(loop) :][:step]) for loop in map(memoryview, ear.loops[1:]))
        for at in range(0, longest, step)
    }
    for moment in moments:
        magnitudes = zip(*(map(abs, array("h", layer)) for layer in moment), strict=True)
        assert max(map(sum, magnitudes)) < music.PEAK * FULL_SCALE


def test_every_cue_at_once_at_full_volume_leaves_room_for_the_music(launch, ear):
    window = settled(launch())
    window.given(settings=Settings(volume=100, music_volume=100))
    for cue in reversed(get_args(Cue)):
        window.app.session.sound(cue)
    window.until(lambda: len(ear.played) == len(CUES))
    peaks = [volume * max(map(abs, array("h", samples))) for samples, volume in ear.played]
    assert sum(peaks) < (1 - music.PEAK) * FULL_SCALE
    window.wait(3)
    window.click("Settings")
    assert ear.played[-1][1] == 1


def test_no_sound_starts_or_ends_with_a_click():
    sounds = [sound for each in CUES.values() for sound in each]
    sounds += [sound for layer in music.compose() for sound in layer.sounds]
    for sound in set(sounds):
        samples = array("h", samples_of(sound))
        assert max(map(abs, samples[:2] + samples[-2:])) < FULL_SCALE / 500
