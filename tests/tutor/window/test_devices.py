"""Choosing devices, and the test recording."""

import numpy as np
import soundfile

from zhengyin.tutor.audio.devices import list_devices, rescan_devices
from zhengyin.tutor.settings import Settings


def choose(box, name):
    box.setCurrentText(name)
    assert box.currentText() == name
    box.activated.emit(box.currentIndex())


def names(sound_card, *plugged):
    sound_card.devices = []
    for name, hostapi in plugged:
        sound_card.plug(name, hostapi=hostapi)
    rescan_devices()
    return [device.name for device in list_devices("input")]


def test_windows_devices_are_listed_once_and_whole(sound_card):
    whole = "Microphone Array (Realtek(R) Audio)"
    listed = [
        ("Microsoft Sound Mapper - Input", 0),
        (whole[:31], 0),
        ("麦克风 (USB)", 0),
        ("麦克风 (USB)", 0),
    ]
    listed += [(name, hostapi) for hostapi in (1, 2) for name in (whole, "麦克风 (USB)")]
    assert names(sound_card, *listed) == [whole, "麦克风 (USB)", "麦克风 (USB) #2"]


def test_alsa_aliases_are_left_out(sound_card):
    listed = ["HDA: HDMI (hw:0,3)", "sysdefault", "surround51", "dmix", "pulse", "default"]
    assert names(sound_card, *((name, 0) for name in listed)) == ["HDA: HDMI (hw:*,3)", "pulse"]


def test_a_choice_outlasts_a_restart_unplugging_and_renumbering(sound_card, open_window, plugs, until, home):
    sound_card.plug("USB: Audio (hw:1,0)")
    window = open_window()
    choose(window.settings.devices.microphone, "USB: Audio (hw:*,0)")
    until(lambda: sound_card.stream.name == "USB: Audio (hw:1,0)")
    window.close()

    sound_card.unplug("USB: Audio (hw:1,0)")
    plugs.inputs_changed = None
    window = open_window()
    devices = window.settings.devices
    assert (sound_card.stream.name, window.services.sound.state) == ("Built-in microphone", "ready")
    assert devices.microphone.currentText() == "USB: Audio (hw:*,0) (unplugged)"
    assert "default is in use" in devices.problem.text()
    assert Settings.load(home).microphone == "USB: Audio (hw:*,0)"

    sound_card.plug("Webcam: Audio (hw:1,0)", at=0)
    sound_card.plug("USB: Audio (hw:2,0)")
    until(lambda: plugs.inputs_changed)
    plugs.inputs_changed()
    until(lambda: sound_card.stream.name == "USB: Audio (hw:2,0)" and not devices.problem.text())


def test_a_test_recording_is_played_on_the_chosen_speakers_and_never_stored(
    sound_card, open_window, until, speech
):
    sound_card.plug("Headphones", "output", rates=(48_000,), channels=(2,), default_samplerate=44_100)
    window = open_window()
    window.pages.setCurrentWidget(window.settings)
    choose(window.settings.devices.speakers, "Headphones")
    check = window.settings.devices.check
    word = np.pad(soundfile.read(speech / "words/yue-tan/6617.opus")[0], sound_card.RATE)
    for samples, words in ((word, "works"), (np.clip(300 * word, -1, 1), "distorted")):
        check.button.click()
        until(window.services.sound._speakers_quiet.hasExpired)
        sound_card.say(samples)
        until(lambda words=words: words in check.notice.text())
    until(lambda: sound_card.played_on == ["Headphones"] * 2)
    assert window.services.learner.attempts == ()
