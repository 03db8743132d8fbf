"""The errors that Zhengyin raises on purpose."""


class ZhengyinError(Exception):
    """Something was refused. The message says why, in words that a learner can act on."""


class PromptError(ZhengyinError):
    """The text or pinyin cannot be read."""


class RecordingError(ZhengyinError):
    """The recording cannot be scored."""
