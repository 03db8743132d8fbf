"""The errors that the application adds to the engine's."""

from zhengyin.engine.errors import ZhengyinError


class TableError(ZhengyinError):
    """A file of rows and columns cannot be read at all."""


class LessonError(ZhengyinError):
    """A lesson cannot be read, found or changed."""


class StorageError(ZhengyinError):
    """A stored file cannot be opened or written. What was there is untouched."""
