"""The error that the records add to the application's."""

from zhengyin.engine.errors import ZhengyinError


class RecordsError(ZhengyinError):
    """A learner, attempt, assignment or PIN cannot be found or changed as asked."""
