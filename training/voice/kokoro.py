"""Kokoro-82M (Apache 2.0), cut into its three stages so that timing and pitch can be set between them."""

import json
import tarfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, load
from onnx.utils import Extractor

from zhengyin.engine.arrays import Floats, Indices

RATE = 24_000
STEP_SECONDS = 0.025
"""The unit of a token's duration. Pitch and energy have two values a step."""

_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
_STYLE_SIZE = 256
_DURATIONS = "/encoder/Clip_output_0"
_TEXT = ["/encoder/Transpose_output_0", "/encoder/text_encoder/Transpose_2_output_0"]
_PLAN = ["/encoder/MatMul_1_output_0", "/encoder/F0_proj/Conv_output_0", "/encoder/N_proj/Conv_output_0"]
_STAGES = {
    "timing": (["input_ids", "style", "speed"], [_DURATIONS, *_TEXT]),
    "prosody": ([_DURATIONS, *_TEXT, "style"], _PLAN),
    "decoder": ([*_PLAN, "style"], ["waveform"]),
}


@dataclass(frozen=True, slots=True)
class Text:
    """Encoded tokens, with one more at each end for the silence there."""

    steps: Floats
    """The duration that Kokoro would give each token."""
    encodings: list[Floats]
    style: Floats


@dataclass(frozen=True, slots=True)
class Plan:
    """What the decoder turns into sound."""

    phones: Floats
    """(1, channels, steps)"""
    hertz: Floats
    """(2 * steps,), near 0 where there is no voice."""
    energy: Floats
    style: Floats

    @staticmethod
    def joined(plans: Sequence["Plan"]) -> "Plan":
        """One after another, in the style of the first."""
        parts = zip(*((plan.phones, plan.hertz, plan.energy) for plan in plans), strict=True)
        phones, hertz, energy = (np.concatenate(part, axis=-1) for part in parts)
        return Plan(phones, hertz, energy, plans[0].style)


class Kokoro:
    def __init__(self, voices: Path, cache: Path) -> None:
        """`voices` is the tarball of the npm package kokoro-js. The stages are kept in `cache`."""
        self._voices, self._styles = voices, dict[str, Floats]()
        tokenizer = Path(hf_hub_download(_REPOSITORY, "tokenizer.json")).read_bytes()
        self._vocabulary: dict[str, int] = json.loads(tokenizer)["model"]["vocab"]
        if not all((cache / f"{stage}.onnx").exists() for stage in _STAGES):
            _cut_stages(cache)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._stages = {
            stage: onnxruntime.InferenceSession(str(cache / f"{stage}.onnx"), options) for stage in _STAGES
        }

    def encode(self, symbols: str, voice: str, style_length: int) -> Text:
        """The voice speaks as it would in a text of `style_length` tokens."""
        ids = np.array([[0, *(self._vocabulary[symbol] for symbol in symbols), 0]])
        style = self._style(voice)[None, style_length]
        steps, *encodings = self._run("timing", ids, style, np.ones(1, np.float32))
        return Text(steps[0], encodings, style)

    def plan(self, text: Text, steps: Indices) -> Plan:
        phones, hertz, energy = self._run(
            "prosody", steps[None].astype(np.float32), *text.encodings, text.style
        )
        return Plan(phones, hertz[0, 0], energy[0, 0], text.style)

    def decode(self, plans: Sequence[Plan]) -> list[Floats]:
        """Samples at RATE for each plan. The decoder normalizes over time, so it needs several seconds."""
        plan = Plan.joined(plans)
        curves = (curve[None, None].astype(np.float32) for curve in (plan.hertz, plan.energy))
        samples = self._run("decoder", plan.phones, *curves, plan.style)[0].ravel()
        ends = np.cumsum([each.phones.shape[-1] for each in plans]) * round(STEP_SECONDS * RATE)
        return np.split(samples, ends[:-1])

    def _run(self, stage: str, *inputs: np.ndarray) -> list[Floats]:
        return list(self._stages[stage].run(None, dict(zip(_STAGES[stage][0], inputs, strict=True))))

    def _style(self, voice: str) -> Floats:
        """(tokens, _STYLE_SIZE): a voice has a style for each length of text."""
        if voice not in self._styles:
            with tarfile.open(self._voices) as package:
                member = package.extractfile(f"package/voices/{voice}.bin")
                content = member.read() if member else b""
            self._styles[voice] = np.frombuffer(content, np.float32).reshape(-1, _STYLE_SIZE)
        return self._styles[voice]


def _cut_stages(cache: Path) -> None:
    model = load(hf_hub_download(_REPOSITORY, "onnx/model.onnx"))
    model.graph.value_info.extend(
        helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in (_DURATIONS, *_TEXT, *_PLAN)
    )
    extractor = Extractor(model)
    for stage, (inputs, outputs) in _STAGES.items():
        draft = cache / f"{stage}.draft"
        draft.write_bytes(extractor.extract_model(inputs, outputs).SerializeToString())
        draft.replace(draft.with_suffix(".onnx"))
