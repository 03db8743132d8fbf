"""Our readings in the phonetic spelling that Kokoro's Mandarin voices were trained on."""

from dataclasses import dataclass

from zhengyin.engine.phones import units_of
from zhengyin.engine.prompt import Syllable

# The star is where the tone's arrow goes, and `-r` is the r of erhua.
_SYMBOLS = """
    : b:p p:pʰ m:m f:f d:t t:tʰ n:n l:l g:k k:kʰ h:x j:ʨ q:ʨʰ x:ɕ zh:ꭧ ch:ꭧʰ sh:ʂ r:ɻ z:ʦ c:ʦʰ s:s
    a:a* e:ɤ* ai:ai* ei:ei* ao:au* ou:ou* an:a*n en:ə*n ang:a*ŋ eng:ə*ŋ ong:ʊ*ŋ er:ˈɑɹ -r:ɹ
    i:i* i_z:ɨ* i_zh:ɨ* ia:ja* ie:je* iao:jau* iou:jou* ian:jɛ*n in:i*n iang:ja*ŋ ing:i*ŋ iong:jʊ*ŋ
    u:u* ua:wa* uo:wo* uai:wai* uei:wei* uan:wa*n uen:wə*n uang:wa*ŋ ueng:wə*ŋ
    v:y* ve:ɥe* van:ɥɛ*n vn:y*n
"""
# Erhua drops a closing -i or nasal, and centres a front vowel.
_BEFORE_R = {"ai": "a", "ei": "ə", "ɛ": "a", "ɨ": "ə", "i": "iə", "y": "yə", "a": "ɑ"}
_ARROWS = {1: "→", 2: "↗", 3: "↓", 4: "↘", 5: ""}


@dataclass(frozen=True, slots=True)
class Spelling:
    """One syllable. Each character is one of Kokoro's tokens."""

    initial: str
    final: str
    space: str

    def __str__(self) -> str:
        return self.initial + self.final + self.space


def spell(syllable: Syllable, respellings: str = "") -> Spelling:
    """As it is spoken, after sandhi. `respellings` has other symbols for some sounds, as `b:b v:ɥy*`."""
    symbols = dict(pair.split(":") for pair in f"{_SYMBOLS} {respellings}".split())
    reading = syllable.spoken
    final = symbols[reading.final if reading.final == "ueng" else units_of(reading)[1].phones[0]]
    if reading.erhua:
        final = final.partition("*")[0]
        for plain, coloured in _BEFORE_R.items():
            final = final.replace(plain, coloured)
        final += symbols["-r"]
    return Spelling(
        symbols[reading.initial], final.replace("*", _ARROWS[reading.tone]), " " * syllable.ends_word
    )
