"""The network, and the file that Scorebook reads it from."""

import struct
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import ALPHABET

FORMAT_VERSION = 1


class Layer(nn.Module):
    """A convolution and a rectifier, then pooling. One that is `residual` adds its input to its output."""

    def __init__(
        self,
        channels: tuple[int, int],
        kernel: tuple[int, int] = (3, 3),
        *,
        stride: int = 1,
        dilation: int = 1,
        pool: tuple[int, int] = (1, 1),
        pads_rows: bool = True,
        residual: bool = False,
    ) -> None:
        super().__init__()
        padding = (kernel[0] // 2 * pads_rows, kernel[1] // 2 * dilation)
        self.convolution = nn.Conv2d(*channels, kernel, stride, padding, (1, dilation), bias=False)
        self.norm = nn.BatchNorm2d(channels[1])
        self.pool, self.residual = pool, residual
        self.shape = (*channels, *kernel, padding[0], stride, dilation, *pool, residual)

    def forward(self, given: Tensor) -> Tensor:
        found = self.convolution(given)
        # Pooling before the normalisation leaves it less to do.
        found = functional.relu(self.norm(found if self.pool == (1, 1) else functional.max_pool2d(found, self.pool)))
        return given + functional.dropout(found, 0.1, self.training) if self.residual else found


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = [
            Layer((1, 16), (5, 5), stride=2),
            Layer((16, 32), pool=(2, 2)),
            Layer((32, 64)),
            Layer((64, 64), pool=(2, 1)),
            Layer((64, 96), pool=(2, 1)),
            Layer((96, 160), pads_rows=False),
            *(Layer((160, 160), (1, 3), dilation=dilation, residual=True) for dilation in (2, 4, 1)),
        ]
        self.body = nn.Sequential(*self.layers)
        self.head = nn.Conv2d(160, len(ALPHABET), 1)

    def forward(self, pictures: Tensor) -> Tensor:
        """Logarithms of chances, by column, picture and character."""
        found: Tensor = self.head(functional.dropout(self.body(pictures), 0.1, self.training))
        return found.float().squeeze(2).permute(2, 0, 1).log_softmax(2)

    @torch.no_grad()
    def export(self, path: Path) -> None:
        """The layout is described in `crates/vision/src/network.rs`."""
        parts = [struct.pack("<2H", FORMAT_VERSION, len(self.layers) + 1)]
        for layer in self.layers:
            norm = layer.norm
            assert norm.running_var is not None and norm.running_mean is not None
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            parts.append(_packed(layer.shape, layer.convolution.weight, gain, norm.bias - gain * norm.running_mean))
        assert self.head.bias is not None
        shape = (self.head.in_channels, len(ALPHABET), 1, 1, 0, 1, 1, 1, 1, False)
        parts.append(_packed(shape, self.head.weight, torch.ones(len(ALPHABET)), self.head.bias))
        path.write_bytes(b"".join(parts))


def _packed(shape: tuple[int, ...], weight: Tensor, gain: Tensor, bias: Tensor) -> bytes:
    step = weight.abs().amax((1, 2, 3)) / 127
    steps = (weight / step[:, None, None, None]).round().to(torch.int8).permute(2, 3, 1, 0)
    return struct.pack("<10H", *shape) + b"".join(
        part.contiguous().numpy().tobytes() for part in (gain * step, bias, steps)
    )
