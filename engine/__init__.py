"""Samples and a prompt in, scores out."""

import os

# Before ONNX Runtime loads: its official builds store a device identifier and report to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
