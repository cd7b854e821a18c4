"""The weights file: two lines of text that give its version and shape, then little-endian integers."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import line_codes
from network import CHANNELS, CONTEXTS, FILTER_SCALE, FIRST, HEADS, MIXED, SECOND, Network

_HEADER = (
    "gomoku network 4\n"
    f"codes {line_codes.COUNT} channels {CHANNELS} mixed {MIXED} hidden {FIRST} {SECOND} "
    f"contexts {CONTEXTS} heads {HEADS}\n"
).encode()


def _parts(network: Network, table: Tensor) -> list[tuple[Tensor, str, int]]:
    """In file order, each with its type and the integer that stands for 1."""
    parts = [
        (table, "i1", 64),
        (network.filters, "<i2", FILTER_SCALE),
        (network.filter_bias, "<i2", 64 * FILTER_SCALE),
    ]
    for weight, bias in (
        (network.first.weight, network.first_bias),
        (network.second.weight, network.second.bias),
        (network.policy.weight, network.policy.bias),
        (network.heads.weight, network.heads.bias),
    ):
        parts += [(weight, "<i2", 1024), (bias, "<i4", 1024 * 256)]
    return parts


@torch.no_grad()
def save(network: Network, file: Path) -> None:
    """Replaces the file in one step. Raises ValueError if the training has diverged."""
    parts = _parts(network, network.table())
    if not all(part.isfinite().all() for part, _, _ in parts):
        raise ValueError("some weights are not finite; try a lower rate")
    numbers = ((part * one).round().cpu().numpy().astype(kind).tobytes() for part, kind, one in parts)
    unfinished = file.with_suffix(".part")
    unfinished.write_bytes(_HEADER + b"".join(numbers))
    unfinished.replace(file)


@torch.no_grad()
def load(file: Path) -> Network:
    """Raises ValueError for a file of another version, shape or length."""
    data = file.read_bytes()
    network = Network()
    table = torch.empty(len(line_codes.STORED), CHANNELS)
    parts = _parts(network, table)
    length = len(_HEADER) + sum(part.numel() * np.dtype(kind).itemsize for part, kind, _ in parts)
    if not data.startswith(_HEADER) or len(data) != length:
        raise ValueError(f"{file} is not a whole network of this version and shape")
    offset = len(_HEADER)
    for part, kind, one in parts:
        numbers = np.frombuffer(data, kind, part.numel(), offset)
        part.copy_(torch.from_numpy(numbers / one).view_as(part))
        offset += numbers.nbytes
    network.table.start_from(table)
    return network
