"""The takes that are tried in turn, until one of them passes."""

from zhengyin.training.voice.delivery import Take

_AFTER_VOWEL = "wo↓mən i↘ʨʰi↓ ʂwo→, "
_STRONG_R = "-r:ɚɹ e:ə* ueng:wʌ*ŋ"
_BEFORE_H = ", xau↓ pu↘ xau↓."

TAKES = (
    Take("zf_xiaobei"),  # the steadiest pitch, and the most sounds right
    Take("zf_xiaoyi", stretch=0.9),
    Take("zf_xiaoxiao", stretch=0.9),
    Take("zf_xiaoyi", _AFTER_VOWEL, stretch=0.9, respellings=_STRONG_R, brisk=True),
    Take("zf_xiaoxiao", _AFTER_VOWEL, respellings=_STRONG_R, brisk=True),
    Take("zf_xiaobei", _AFTER_VOWEL, _BEFORE_H, 160, respellings="ueng:wɤ*ŋ", brisk=True),
    Take("zf_xiaobei", stretch=1.1, respellings="ueng:wʊ*ŋ"),
    Take("zf_xiaoni", stretch=0.9, brisk=True),
    Take("zf_xiaoyi", after=_BEFORE_H, style_length=160, stretch=1.1),
    Take("zf_xiaoxiao", after=_BEFORE_H, style_length=60, stretch=0.8, brisk=True),
)
