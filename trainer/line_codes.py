"""Line codes, numbered as in include/gomoku/engine/line_code.hpp."""

import itertools

import torch
from torch import Tensor
from torch.nn.functional import one_hot

FREE, BLACK, WHITE, WALL = range(4)
REACH = 4

# Each half is the four points on one side, nearest first.
_HALVES = [
    digits[::-1] + (WALL,) * (REACH - room)
    for room in range(REACH + 1)
    for digits in itertools.product((FREE, BLACK, WHITE), repeat=room)
]
_SWAPPED_HALVES = [
    _HALVES.index(tuple({BLACK: WHITE, WHITE: BLACK}.get(point, point) for point in half)) for half in _HALVES
]
_PAIRS = list(itertools.product(range(len(_HALVES)), repeat=2))

COUNT = len(_PAIRS)
#: Each code's eight points, from one end to the other.
POINTS = torch.tensor([_HALVES[behind][::-1] + _HALVES[ahead] for behind, ahead in _PAIRS])
MIRRORED = torch.tensor([ahead * len(_HALVES) + behind for behind, ahead in _PAIRS])
SWAPPED = torch.tensor(
    [_SWAPPED_HALVES[behind] * len(_HALVES) + _SWAPPED_HALVES[ahead] for behind, ahead in _PAIRS]
)

#: A line reads the same from either end, so only these codes have a vector of their own.
STORED = (torch.arange(COUNT) <= MIRRORED).nonzero().flatten()
#: Where each code is among the stored ones.
PLACES = torch.searchsorted(STORED, torch.minimum(torch.arange(COUNT), MIRRORED))
HAS_STONES = SWAPPED[STORED] != STORED


def describe(points: Tensor) -> Tensor:
    """Each point's stone, and each side's stones in each row of five that it can still fill."""
    fives = points.unfold(1, REACH, 1)
    parts = [one_hot(points, 4)]
    for colour in (BLACK, WHITE):
        alive = ((fives == colour) | (fives == FREE)).all(2, keepdim=True)
        parts.append(alive & ((fives == colour).sum(2, keepdim=True) >= torch.arange(REACH + 1)))
    return torch.cat([part.flatten(1).float() for part in parts], dim=1)
