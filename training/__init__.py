"""From a folder of speech to the shipped model."""

import os

import zhengyin.engine  # noqa: F401  (turns ONNX Runtime's telemetry off before anything here loads it)

# Before numpy loads: its BLAS threads would fight torch's for the cores, and training would crawl.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
