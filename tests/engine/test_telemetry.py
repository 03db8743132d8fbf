"""ONNX Runtime reports to its makers unless it is told not to."""

import os
import shutil
import subprocess
import sys

from zhengyin.engine.templates import MODEL_FOLDER

LOAD = (
    "import sys, pathlib; from zhengyin.engine.scorer import Scorer; Scorer(model=pathlib.Path(sys.argv[1]))"
)


def test_the_model_loads_from_a_chinese_path_and_leaves_no_identifier_or_queue_of_events(tmp_path):
    model = shutil.copytree(MODEL_FOLDER, tmp_path / "王 老师")
    (user := tmp_path / "user").mkdir()
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(user))
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")
    }
    subprocess.run([sys.executable, "-c", LOAD, model], env=inherited | folders, check=True)
    assert list(user.rglob("*")) == []
