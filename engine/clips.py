"""Where a prompt's clip of the model voice is kept."""

from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from zhengyin.engine.prompt import Prompt, to_script

VOICE_FOLDER = Path(str(files("zhengyin.assets") / "voice"))
CLIP_SUFFIX = ".opus"


def clip_name(prompt: Prompt) -> str:
    """A file name that follows the words and their reading, whatever the script and the punctuation."""
    written = prompt.before + "".join(syllable.text + syllable.after for syllable in prompt.syllables)
    words = to_script("".join(filter(str.isalnum, written)), "simplified")
    reading = " ".join(str(syllable.pinyin) for syllable in prompt.syllables)
    return sha256(f"{words}|{reading}".encode()).hexdigest()[:16] + CLIP_SUFFIX
