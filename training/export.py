"""Torch networks to the ONNX files that the engine runs."""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from zhengyin.engine.acoustics import Network
from zhengyin.engine.arrays import Floats
from zhengyin.engine.features import MEL_BANDS, PROSODY_CHANNELS
from zhengyin.engine.melody import MELODY_CHANNELS
from zhengyin.engine.softmax import SoftmaxLayer
from zhengyin.training.encoder import Encoder
from zhengyin.training.melody import MelodyNetwork


class _Hidden(nn.Module):
    """The encoder up to the input of its softmax layer."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, mel: Tensor, prosody: Tensor) -> Tensor:
        return self.encoder.hidden(mel, prosody)


def as_network(encoder: Encoder) -> Network:
    """The unquantized encoder, for the engine to call as it would the shipped one."""

    @torch.no_grad()
    def run(mel: Floats, prosody: Floats) -> list[Floats]:
        return [_Hidden(encoder)(torch.from_numpy(mel), torch.from_numpy(prosody)).numpy()]

    return run


def softmax_of(encoder: Encoder) -> SoftmaxLayer:
    return SoftmaxLayer(encoder.head.weight.detach().numpy().T.copy(), encoder.head.bias.detach().numpy())


def export_encoder(encoder: Encoder, path: Path) -> None:
    """Also writes the softmax layer, beside `path`."""
    path.parent.mkdir(exist_ok=True)
    softmax_of(encoder).save(path.parent)
    with TemporaryDirectory() as folder:
        unquantized = Path(folder) / path.name
        torch.onnx.export(
            _Hidden(encoder).eval(),
            (torch.zeros(200, MEL_BANDS), torch.zeros(200, PROSODY_CHANNELS)),
            unquantized,
            input_names=["mel", "prosody"],
            output_names=["hidden"],
            dynamic_axes={"mel": {0: "hops"}, "prosody": {0: "hops"}},
            opset_version=20,
            dynamo=False,
        )
        quantize_dynamic(
            unquantized,
            path,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,  # with eight bits, sums overflow on processors without VNNI
            weight_type=QuantType.QInt8,
            nodes_to_exclude=["/prosody/prosody.0/Gemm_MatMul"],
        )


def export_melody(network: MelodyNetwork, path: Path) -> None:
    torch.onnx.export(
        nn.Sequential(network, nn.Softmax(dim=1)).eval(),
        (torch.zeros(5, MELODY_CHANNELS),),
        path,
        input_names=["melody"],
        dynamic_axes={"melody": {0: "syllables"}},
        opset_version=20,
        dynamo=False,
    )
