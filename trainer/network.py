"""The engine's network in floating point. The bounds are those of include/gomoku/engine/network.hpp."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

import line_codes
from examples import POINTS, Batch
from row_sums import row_sums

CHANNELS = 48
MIXED = 16
FIRST = 64
SECOND = 32
CONTEXTS = 6
HEADS = 5
FEATURES = 2 * (CHANNELS + MIXED)

LARGEST_EMBEDDING = 120 / 64
FILTER_SCALE = 32
LARGEST_FILTER = 60 / FILTER_SCALE
LARGEST_WEIGHT = 2047 / 1024
LARGEST_ACTIVATION = 4095 / 256
ACCUMULATOR_FACTOR = 1 / 8

#: Which of a filter's two weights each of the nine points gets.
TAPS = torch.tensor([[1, 1, 1], [1, 0, 1], [1, 1, 1]])


class Outputs(NamedTuple):
    heads: Tensor  # clip, position, head
    policies: Tensor  # one for each of the batch's candidates
    pooled: Tensor  # clip, position, feature


def _side_by_side(black: Tensor, white: Tensor) -> Tensor:
    """The two views of each channel are neighbours."""
    return torch.stack([black, white], dim=-1).flatten(-2)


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

    def __init__(self, width: int = 96) -> None:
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
        self.filters = nn.Parameter(0.03 + 0.05 * torch.randn(2, CHANNELS))
        self.filter_bias = nn.Parameter(torch.full((MIXED,), -0.02))
        self.first = nn.Linear(FEATURES, FIRST, bias=False)
        self.first_bias = nn.Parameter(torch.zeros(CONTEXTS, FIRST))
        self.second = nn.Linear(FIRST, SECOND)
        self.policy = nn.Linear(SECOND, FEATURES)
        self.heads = nn.Linear(FIRST + SECOND, HEADS)
        self.keep_within_bounds()

    def rows(self) -> Tensor:
        table: Tensor = self.table()
        return _side_by_side(table, table.index_select(0, self.swapped))

    def rounded_filters(self) -> Tensor:
        """Their steps are too coarse to leave out of training. The way back ignores them."""
        rounded = (self.filters * FILTER_SCALE).round() / FILTER_SCALE
        return self.filters + (rounded - self.filters).detach()

    def _mixed(self, points: Tensor, windows: Tensor) -> Tensor:
        """The 3x3 convolution, for each window. Every MIXEDth channel goes into the same one."""
        goes_into = torch.eye(2 * MIXED).repeat(CHANNELS // MIXED, 1).to(points)
        filters = self.rounded_filters()
        weights = (_side_by_side(filters, filters).T[..., None] * goes_into[:, None]).flatten(1)
        terms = pad(points @ weights, (0, 0, 1, 0)).view(-1, 2 * MIXED)
        sums = row_sums(terms, windows * len(self.filters) + TAPS.flatten().to(windows))
        return (sums + _side_by_side(self.filter_bias, self.filter_bias)).relu_()

    def forward(self, rows: Tensor, batch: Batch) -> Outputs:

        def turned(views: Tensor) -> Tensor:
            """From Black's view first to the mover's first, or back."""
            swapped = _side_by_side(views[..., 1::2], views[..., ::2])
            return torch.where(batch.white_to_move[..., None], swapped, views)

        places = self.places.index_select(0, batch.line_codes.flatten()).view(-1, 4)
        points = row_sums(rows, places).relu_()
        mixed = self._mixed(points, batch.windows.points)
        by_clip = points.view(len(batch.present), -1, 2 * CHANNELS)
        mixed_pool = row_sums(mixed, batch.windows.on_board).view(*batch.best.shape, -1)
        pooled = torch.cat([batch.present @ by_clip, mixed_pool], dim=-1)
        inputs = (turned(pooled) * ACCUMULATOR_FACTOR).clamp(max=LARGEST_ACTIVATION)
        first = _rectified(self.first(inputs) + self.first_bias[batch.context])
        second = _rectified(self.second(first))

        weights = turned(self.policy(second)).clamp(-LARGEST_ACTIVATION, LARGEST_ACTIVATION)
        for_points, for_mixed = torch.split(weights, [2 * CHANNELS, 2 * MIXED], dim=-1)
        positions = (batch.candidates // POINTS)[:, None].int()
        around = row_sums(mixed, batch.windows.of_candidates[:, None])
        policies = (for_points @ by_clip.mT).flatten().index_select(0, batch.candidates)
        policies += (around * row_sums(for_mixed.flatten(0, 1).contiguous(), positions)).sum(-1)
        return Outputs(self.heads(torch.cat([first, second], dim=-1)), policies, inputs)

    @torch.no_grad()
    def keep_within_bounds(self) -> None:
        # Points far from every stone must count for nothing, or the board's size would sway the score.
        self.table.empty.clamp_(-LARGEST_EMBEDDING, 0)
        self.filter_bias.clamp_(-LARGEST_EMBEDDING, 0)
        while (excess := self.rounded_filters()[TAPS].abs().view(-1, MIXED).sum(0) > LARGEST_FILTER).any():
            self.filters.mul_(1 - 0.01 * excess.repeat(CHANNELS // MIXED))
        for layer in (self.first, self.second, self.policy, self.heads):
            layer.weight.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        for bias in (self.first_bias, self.second.bias, self.policy.bias, self.heads.bias):
            bias.clamp_(-LARGEST_ACTIVATION, LARGEST_ACTIVATION)
