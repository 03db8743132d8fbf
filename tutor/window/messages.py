"""Translations of what the layers below the window say, which they say in English."""

import re

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.error_log import apology

# Those that users commonly meet. Any other is shown in English.
KNOWN_MESSAGES = (
    QT_TRANSLATE_NOOP(
        "Messages",
        "Recording and playback need the PortAudio library, which is not installed (on Debian: "
        "libportaudio2). You can still open a recording from a file.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "The computer's sound system does not answer. Restart the computer, and try again."
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "No microphone is working. Plug one in and try again, or open a recording from a file."
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The microphone will not start. Check that it is plugged in, that no other program is using it, "
        "and that the system's privacy settings let Zhengyin use it.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The microphone was unplugged or changed while you spoke. Check its plug, and say it again.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The microphone gave no sound. Check that it is not muted, and that the system's privacy settings "
        "let Zhengyin use it. Or choose another in Settings.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The microphone was silent for part of the recording. Check its plug and its mute switch, and say "
        "it again.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "The computer was too busy and lost part of the recording. Please say it again."
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "The speakers were still playing. Wait until they have stopped, and say it again."
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "No speakers or headphones are working. Plug some in, or choose others in Settings."
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "The recording is far too quiet. Move closer to the microphone, or turn up its volume."
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The recording is so loud that it is distorted. Move back from the microphone, or turn down its "
        "volume.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "There is too much noise behind the voice. Move closer to the microphone, or find a quieter place.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "Something unexpected went wrong, and that step was not finished. Try it again. If it keeps "
        "happening, run “zhengyin doctor”. The details are in {}.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "No speech was heard. Check that the microphone is on and near you, then read the prompt aloud.",
    ),
    QT_TRANSLATE_NOOP("Messages", "That does not sound like this prompt. Read the words shown, in Mandarin."),
    QT_TRANSLATE_NOOP("Messages", "Most of the recording is not this prompt. Read only the words shown."),
    QT_TRANSLATE_NOOP("Messages", "The recording is too short to hold any speech."),
    QT_TRANSLATE_NOOP("Messages", "There is no recording at {}."),
    QT_TRANSLATE_NOOP(
        "Messages", "{} is not audio that can be opened, or is damaged. Use WAV, FLAC, Ogg, Opus, MP3 or M4A."
    ),
    QT_TRANSLATE_NOOP("Messages", "There is nothing to read. Type Chinese characters or pinyin."),
    QT_TRANSLATE_NOOP(
        "Messages", "The pinyin has no tones. Write them as marks or numbers: nǐ hǎo, or ni3 hao3."
    ),
    QT_TRANSLATE_NOOP("Messages", "{}, syllable {}, is not in the dictionary. Give the pinyin."),
    QT_TRANSLATE_NOOP("Messages", "“{}” is not one syllable of pinyin."),
    QT_TRANSLATE_NOOP("Messages", "“{}” at syllable {} is not pinyin. Check its spelling."),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The text has {} syllables and the pinyin has {}. They part at syllable {}, where {} has “{}”.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "The text has {} syllables and the pinyin has {}. {}, syllable {}, has no pinyin."
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "The text has {} syllables and the pinyin has {}. “{}”, syllable {}, has no character."
    ),
    QT_TRANSLATE_NOOP("Messages", "{} has no prompts. Each needs Chinese characters, or pinyin with tones."),
    QT_TRANSLATE_NOOP("Messages", "{} is already in this lesson."),
    QT_TRANSLATE_NOOP(
        "Messages", "The tuning was made for another version of the model, and is not used. Tune again."
    ),
    QT_TRANSLATE_NOOP("Messages", "Verdicts: {}. Recordings: {}."),
    QT_TRANSLATE_NOOP(
        "Messages", "Agreement with you, on recordings held back: {} % before tuning, {} % after."
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The tuning is kept, and applies to new attempts. The kiosks get it with your next class file.",
    ),
    QT_TRANSLATE_NOOP("Messages", "That is too few to tune on. Give {} more, each on another recording."),
    QT_TRANSLATE_NOOP(
        "Messages", "The gain could be chance, so nothing was changed. Give about {} more verdicts."
    ),
    QT_TRANSLATE_NOOP("Messages", "Tuning does not agree with you better, so nothing was changed."),
    QT_TRANSLATE_NOOP(
        "Messages", "The verdicts follow no pattern that can be heard, so nothing was changed."
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "Tuning would upset too many verdicts that you did not question, so nothing was changed."
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "There is no model voice for this prompt, and this computer has no Mandarin voice. "
        "A teacher can record it on the Lessons page.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "There is no model voice for this prompt, and this computer's Mandarin voice does not say it "
        "well enough to copy. A teacher can record it on the Lessons page.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages", "That syllable cannot be found in the model voice. Listen to the whole prompt."
    ),
    QT_TRANSLATE_NOOP("Messages", "A lesson needs a name."),
    QT_TRANSLATE_NOOP("Messages", "A learner needs a name."),
    QT_TRANSLATE_NOOP("Messages", "A PIN needs at least {} digits or letters."),
    QT_TRANSLATE_NOOP("Messages", "Too many wrong PINs. Try again in {} seconds."),
    QT_TRANSLATE_NOOP("Messages", "{} cannot be saved: {}. Nothing was changed."),
    QT_TRANSLATE_NOOP(
        "Messages",
        "{} is not a Zhengyin export or class file, or is damaged or cut short. "
        "Nothing was changed. Export it again, and eject the stick before you pull it out.",
    ),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The file's name does not give the learner and the prompt. "
        "Name it as Anna_你好, or choose the lesson and name it as Anna_3 for the third prompt.",
    ),
    QT_TRANSLATE_NOOP("Messages", "There is already a lesson called “{}”."),
    QT_TRANSLATE_NOOP("Messages", "{} is damaged, or is not a file of {}. It was left as it is."),
    QT_TRANSLATE_NOOP(
        "Messages",
        "The disk that holds {} is full or failing. Free some space, and try again. "
        "Nothing saved earlier was lost.",
    ),
)


def translated(message: str) -> str:
    for known in map(str, KNOWN_MESSAGES):
        if found := re.fullmatch("(.+?)".join(map(re.escape, known.split("{}"))), message):
            return QCoreApplication.translate("Messages", known).format(*found.groups())
    return message


def explain(error: Exception) -> str:
    """In words that a learner can act on."""
    return translated(str(error) if isinstance(error, ZhengyinError) else apology())
