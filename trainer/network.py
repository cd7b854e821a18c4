"""The engine's network in floating point. The bounds are those of include/gomoku/engine/network.hpp."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

import line_codes
from examples import Batch

CHANNELS = 32
HIDDEN = 32
CONTEXTS = 5
HEADS = 4

LARGEST_EMBEDDING = 240 / 128
LARGEST_WEIGHT = 2047 / 1024
LARGEST_ACTIVATION = 8191 / 256
ACCUMULATOR_FACTOR = 1 / 8


def _rectified(sums: Tensor) -> Tensor:
    """The flat parts get a slight slope on the way back, so that a silent unit can wake."""
    return sums.clamp(0, LARGEST_ACTIVATION) + 0.01 * (sums - sums.detach())


class LineTable(nn.Module):
    """A vector for each stored line code.

    Most lines are too rare to be learnt alone, so a small network gives each what it shares with similar
    ones. Only the resulting table is stored, so that network costs nothing in play.
    """

    start: Tensor
    readings: Tensor
    has_stones: Tensor

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        stored = line_codes.STORED
        described = line_codes.describe(line_codes.POINTS)
        self.register_buffer(
            "readings", torch.stack([described[stored], described[line_codes.MIRRORED[stored]]])
        )
        self.register_buffer("has_stones", line_codes.HAS_STONES[:, None].float())
        self.register_buffer("start", torch.zeros(len(stored), CHANNELS))
        self.reader = nn.Linear(described.shape[1], width)
        self.mixer = nn.Linear(width, width)
        self.writer = nn.Linear(width, CHANNELS)
        self.own = nn.Parameter(torch.zeros(len(stored), CHANNELS))
        self.empty = nn.Parameter(torch.zeros(CHANNELS))

    def forward(self) -> Tensor:
        shared: Tensor = self.writer(self.mixer(self.reader(self.readings).relu().sum(0)).relu())
        table = self.empty + self.has_stones * (self.start + shared + self.own)
        return table.clamp(-LARGEST_EMBEDDING, LARGEST_EMBEDDING)

    @torch.no_grad()
    def start_from(self, table: Tensor) -> None:
        self.empty.copy_(table[0])
        self.start.copy_(table - table[0])
        for parameter in (self.writer.weight, self.writer.bias, self.own):
            parameter.zero_()


class Network(nn.Module):
    places: Tensor
    swapped: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("places", line_codes.PLACES.int())
        self.register_buffer("swapped", line_codes.PLACES[line_codes.SWAPPED[line_codes.STORED]])
        self.table = LineTable()
        self.first = nn.Linear(2 * CHANNELS, HIDDEN, bias=False)
        self.first_bias = nn.Parameter(torch.zeros(CONTEXTS, HIDDEN))
        self.second = nn.Linear(HIDDEN, HIDDEN)
        self.policy = nn.Linear(HIDDEN, 2 * CHANNELS)
        self.heads = nn.Linear(2 * HIDDEN, HEADS)

    def rows(self) -> Tensor:
        """Black's view of each stored line code, then White's."""
        table: Tensor = self.table()
        return torch.cat([table, table.index_select(0, self.swapped)], dim=1)

    def forward(self, rows: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """The heads by clip and position, and the policies by clip, point and position."""

        def turned(views: Tensor) -> Tensor:
            """From Black's view first to the mover's first, or back."""
            return torch.where(batch.white_to_move[..., None], views.roll(CHANNELS, -1), views)

        places = self.places.index_select(0, batch.line_codes.flatten()).view(-1, 4)
        points = embedding_bag(places, rows, mode="sum").relu_().view(len(batch.present), -1, 2 * CHANNELS)
        inputs = (turned(batch.present.mT @ points) * ACCUMULATOR_FACTOR).clamp(max=LARGEST_ACTIVATION)
        first = _rectified(self.first(inputs) + self.first_bias[batch.context])
        second = _rectified(self.second(first))
        weights = turned(self.policy(first)).clamp(-LARGEST_ACTIVATION, LARGEST_ACTIVATION)
        return self.heads(torch.cat([first, second], dim=-1)), points @ weights.mT

    @torch.no_grad()
    def keep_within_bounds(self) -> None:
        # Points far from every stone must count for nothing, or the board's size would sway the score.
        self.table.empty.clamp_(-LARGEST_EMBEDDING, 0)
        for layer in (self.first, self.second, self.policy, self.heads):
            layer.weight.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        for bias in (self.first_bias, self.second.bias, self.policy.bias, self.heads.bias):
            bias.clamp_(-LARGEST_ACTIVATION, LARGEST_ACTIVATION)
