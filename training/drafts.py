"""Writing a stage's file so that a stopped run never finds half of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A path to write to, which replaces `path` when the block ends well."""
    draft = path.with_stem(f"draft-{path.stem}")
    yield draft
    draft.replace(path)
