"""Reads the clips that `gomoku-lab clips` writes; include/gomoku/lab/examples.hpp describes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

POINTS = 22 * 22
POSITIONS = 12

_EXAMPLE = [("win_chance", "f4"), ("logit", "f4"), ("best", "i2"), ("mover", "u1"), ("context", "u1")]
_CLIP = np.dtype(
    [
        ("line_codes", "i2", (POINTS, 4)),
        ("present", "i2", POINTS),
        ("candidate", "i2", POINTS),
        ("examples", _EXAMPLE, POSITIONS),
    ]
)
_BITS = ((torch.arange(1 << POSITIONS)[:, None] >> torch.arange(POSITIONS)) & 1).float()


@dataclass(frozen=True)
class Batch:
    line_codes: Tensor  # clip, point, direction
    present: Tensor  # clip, point, position
    candidate: Tensor
    win_chance: Tensor  # clip, position; as are the rest
    logit: Tensor
    best: Tensor
    white_to_move: Tensor
    context: Tensor


class Clips:
    """The clips of several files as one list, which stays on the disk."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._files = [np.memmap(file, _CLIP, "r") for file in files]
        self._places = [
            (file, index) for file, clips in enumerate(self._files) for index in range(len(clips))
        ]

    def __len__(self) -> int:
        return len(self._places)

    def batch(self, numbers: Sequence[int], device: torch.device) -> Batch:
        places = (self._places[number] for number in numbers)
        clips = np.concatenate([self._files[file][index : index + 1] for file, index in places])

        def tensor(array: NDArray[Any]) -> Tensor:
            return torch.from_numpy(array.copy()).to(device)

        def bits(field: str) -> Tensor:
            return torch.embedding(_BITS.to(device), tensor(clips[field]).int())

        examples = clips["examples"]
        return Batch(
            line_codes=tensor(clips["line_codes"]).int(),
            present=bits("present"),
            candidate=bits("candidate"),
            win_chance=tensor(examples["win_chance"]),
            logit=tensor(examples["logit"]),
            best=tensor(examples["best"]).long(),
            white_to_move=tensor(examples["mover"]).bool(),
            context=tensor(examples["context"]).long(),
        )
