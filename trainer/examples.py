"""Reads the clips that `gomoku-lab clips` writes; include/gomoku/lab/examples.hpp describes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

POINTS = 22 * 22
POSITIONS = 12

_POINT = [
    ("line_codes", "i2", 4),
    ("row", "u1"),
    ("column", "u1"),
    ("first", "u1"),
    ("end", "u1"),
    ("candidate", "i2"),
]
_EXAMPLE = [("win_chance", "f4"), ("logit", "f4"), ("best", "i2"), ("mover", "u1"), ("context", "u1")]
_CLIP = np.dtype(
    [("points", _POINT, POINTS), ("examples", _EXAMPLE, POSITIONS), ("size", "i2"), ("is_drawn", "i2")]
)
_BITS = ((torch.arange(1 << POSITIONS)[:, None] >> torch.arange(POSITIONS)) & 1).float()


@dataclass(frozen=True)
class Windows:
    """The 3x3 squares round the points of the boards. One that a move leaves alone is listed once."""

    points: Tensor  # window, its nine points: each counted through the batch from 1, or 0 for none
    on_board: Tensor  # position, point of the board: the window round it
    of_candidates: Tensor  # the window round each candidate, in the order of `Batch.candidates`


@dataclass(frozen=True)
class Batch:
    line_codes: Tensor  # clip, point, direction
    present: Tensor  # clip, position, point
    candidates: Tensor  # their places in `present`, flattened
    windows: Windows
    is_drawn: Tensor  # clip
    win_chance: Tensor  # clip, position; as are the rest
    logit: Tensor
    best: Tensor
    white_to_move: Tensor
    context: Tensor


def _windows(points: NDArray[Any], candidates: NDArray[Any], size: int) -> list[NDArray[Any]]:
    side = size + 2  # With a margin.
    cells = (points["row"].astype("i4") + 1) * side + points["column"] + 1
    # Each point is added to its cell when it appears, and taken away when it goes.
    clip, point = points["end"].nonzero()
    grid = np.zeros((len(points), POSITIONS + 1, side * side), "i4")
    grid[clip, points["first"][clip, point], cells[clip, point]] = clip * POINTS + point + 1
    grid[clip, points["end"][clip, point], cells[clip, point]] -= clip * POINTS + point + 1
    is_changed = grid[:, :POSITIONS].reshape(-1, POSITIONS, side, side) != 0
    for position in range(1, POSITIONS):
        grid[:, position] += grid[:, position - 1]

    is_changed[:, 0] = True
    across = is_changed[..., :-2] | is_changed[..., 1:-1] | is_changed[..., 2:]
    is_new = np.zeros((len(points), POSITIONS + 1, side, side), bool)
    is_new[:, :POSITIONS, 1:-1, 1:-1] = across[:, :, :-2] | across[:, :, 1:-1] | across[:, :, 2:]
    centres = np.flatnonzero(is_new)
    latest = np.zeros(is_new.shape, "i4")
    latest.ravel()[centres] = np.arange(len(centres))
    for position in range(1, POSITIONS):
        np.maximum(latest[:, position], latest[:, position - 1], out=latest[:, position])

    around = (np.arange(-1, 2)[:, None] * side + np.arange(-1, 2)).ravel()
    by_point = np.take_along_axis(latest.reshape(grid.shape)[:, :POSITIONS], cells[:, None], 2)
    return [
        grid.take(centres[:, None] + around),
        latest[:, :POSITIONS, 1:-1, 1:-1].reshape(-1, size * size),
        by_point.take(candidates),
    ]


def _batch_of(clips: NDArray[Any], device: torch.device) -> Batch:
    def tensor(array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(array).copy()).to(device)

    points, examples = clips["points"], clips["examples"]
    bits = (1 << np.arange(POSITIONS, dtype="i2"))[:, None]
    present = ((1 << points["end"].astype("i2")) - (1 << points["first"].astype("i2")))[:, None] & bits
    candidates = np.flatnonzero(points["candidate"].copy()[:, None] & bits != 0)
    return Batch(
        line_codes=tensor(points["line_codes"]).int(),
        present=tensor(present != 0).float(),
        candidates=tensor(candidates),
        windows=Windows(*map(tensor, _windows(points, candidates, int(clips["size"][0])))),
        is_drawn=tensor(clips["is_drawn"]).float(),
        win_chance=tensor(examples["win_chance"]),
        logit=tensor(examples["logit"]),
        best=tensor(examples["best"]).long(),
        white_to_move=tensor(examples["mover"]).bool(),
        context=tensor(examples["context"]).long(),
    )


class Clips:
    """The clips of several files as one list, which stays on the disk."""

    def __init__(self, files: Sequence[Path]) -> None:
        # As plain bytes, which are copied far faster than fields.
        mapped = [np.asarray(np.memmap(file, "u1", "r")).reshape(-1, _CLIP.itemsize) for file in files]
        self._clips = [clip for clips in mapped for clip in clips]
        self._sizes = np.concatenate([clips.view(_CLIP)["size"][:, 0] for clips in mapped]).tolist()

    def __len__(self) -> int:
        return len(self._clips)

    def groups(self, numbers: Sequence[int], most: int) -> list[tuple[int, ...]]:
        """The numbers in groups that can each be a batch, which needs one size of board."""
        by_size: dict[int, list[int]] = {}
        for number in numbers:
            by_size.setdefault(self._sizes[number], []).append(number)
        return [group for same in by_size.values() for group in batched(same, most)]

    def batch(self, group: Sequence[int], device: torch.device) -> Batch:
        return _batch_of(np.concatenate([self._clips[number] for number in group]).view(_CLIP), device)
