import pytest
import soundfile

from zhengyin.engine.scorer import Scorer
from zhengyin.training.methods.recordings import hear
from zhengyin.training.trials.figures import Examiner
from zhengyin.training.trials.lists import read_list, read_rows


@pytest.fixture(scope="session")
def s_syllables(speech):
    """Dev clips of one syllable that starts with s."""
    clips = (each for each in read_list(speech / "clips.tsv") if each["split"] == "dev" and not each["text"])
    return [each for each in clips if each["pinyin"].startswith(("sa", "so"))][:8]


@pytest.fixture(scope="session")
def labelled_list(speech, s_syllables, tmp_path_factory):
    """Each syllable against itself and against sh, and a silence with an error that no method can catch."""
    folder = tmp_path_factory.mktemp("list")
    soundfile.write(folder / "silence.wav", [0.0] * 8000, 16000)
    lines = ["audio\ttext\tpinyin\terrors", "silence.wav\t\tma1\t0:final"]
    for clip in s_syllables:
        audio, pinyin = speech / clip["audio"], clip["pinyin"]
        lines += [f"{audio}\t\t{pinyin}\t", f"{audio}\t\tsh{pinyin[1:]}\t0:initial:s"]
    (folder / "near.tsv").write_text("\n".join(lines), encoding="utf-8")
    return folder / "near.tsv"


@pytest.fixture(scope="session")
def scorer():
    return Scorer()


@pytest.fixture(scope="session")
def recordings(scorer, labelled_list):
    return hear(Examiner(scorer), read_rows(labelled_list))
