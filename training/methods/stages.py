"""Results kept on disk, so that a stopped comparison carries on where it was."""

import logging
import pickle
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha1
from pathlib import Path
from typing import TypeVar, cast

from zhengyin.training.drafts import draft_of

log = logging.getLogger(__name__)
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Stages:
    folder: Path
    title: str = ""

    def of(self, name: str, inputs: Iterable[Path] = ()) -> "Stages":
        """Stages that depend on these files too, and are made again if any of them changes."""
        return Stages(self.folder / f"{name}-{digest(inputs)}", f"{self.title} {name}".strip())

    def kept(self, name: str, make: Callable[[], Result]) -> Result:
        path = self.folder / f"{name}.pickle"
        if path.exists():
            return cast(Result, pickle.loads(path.read_bytes()))
        started = time.process_time()
        result = make()
        self.folder.mkdir(parents=True, exist_ok=True)
        with draft_of(path) as draft:
            draft.write_bytes(pickle.dumps(result))
        log.info("%s: %s took %.0f s of CPU", self.title, name, time.process_time() - started)
        return result


def digest(files: Iterable[Path]) -> str:
    return sha1(b"".join(sha1(path.read_bytes()).digest() for path in files)).hexdigest()[:12]
