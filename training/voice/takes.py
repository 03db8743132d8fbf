"""The takes that are tried in turn, until one of them is clear."""

from zhengyin.training.voice.delivery import Take

TAKES = (
    Take("zf_xiaobei"),
    Take("zf_xiaoyi"),
)
