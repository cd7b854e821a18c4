"""Fits a network to clips."""

import random
from collections.abc import Sequence
from itertools import batched

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, nll_loss, smooth_l1_loss

from examples import POSITIONS, Batch, Clips
from network import Network

_CLIPS_IN_A_STEP = 96
_CLIPS_AT_ONCE = 96 if torch.cuda.is_available() else 16  # A processor is fastest within its cache.
_CLIPS_HELD_BACK = 2000
_WEIGHTS = {"value": 1.0, "policy": 0.15, "swing": 0.03, "breadth": 0.01}
_SWING_ODDS = 1 / 6
_LARGEST_LOGIT = 5


def _swing_loss(swing: Tensor, predicted: Tensor) -> Tensor:
    """The pinball loss, which is least for a prediction that the swing exceeds with the chosen odds."""
    excess = swing - predicted
    return torch.maximum(excess * (1 - _SWING_ODDS), -excess * _SWING_ODDS)


def losses(network: Network, rows: Tensor, batch: Batch) -> dict[str, Tensor]:
    """Each loss added up over the batch."""
    heads, policies = network(rows, batch)
    value, fall, rise, breadth = heads.unbind(-1)
    is_used = batch.win_chance >= 0
    log_odds = (policies + (batch.candidate - 1) * 1e4).mT.contiguous().log_softmax(-1)
    with torch.no_grad():
        entropy = -(log_odds.softmax(-1) * log_odds).sum(-1)
        swing = batch.logit.clamp(-_LARGEST_LOGIT, _LARGEST_LOGIT) - value.clamp(
            -_LARGEST_LOGIT, _LARGEST_LOGIT
        )
    return {
        "value": binary_cross_entropy_with_logits(value, batch.win_chance, is_used.float(), reduction="sum"),
        "policy": nll_loss(log_odds.flatten(0, 1), batch.best.flatten(), ignore_index=-1, reduction="sum"),
        "swing": ((_swing_loss(-swing, fall) + _swing_loss(swing, rise)) * is_used).sum(),
        "breadth": (smooth_l1_loss(breadth, entropy, reduction="none") * is_used).sum(),
    }


@torch.no_grad()
def mean_losses(
    network: Network, clips: Clips, numbers: Sequence[int], device: torch.device
) -> dict[str, float]:
    rows = network.rows()
    totals = dict.fromkeys(_WEIGHTS, 0.0)
    count = 0
    for chosen in batched(numbers, _CLIPS_AT_ONCE):
        batch = clips.batch(chosen, device)
        count += int((batch.win_chance >= 0).sum())
        for name, loss in losses(network, rows, batch).items():
            totals[name] += float(loss)
    return {name: round(total / count, 4) for name, total in totals.items()}


def _add_gradients(network: Network, batches: Sequence[Batch]) -> None:
    """The batches share the rows, so the way back through the table is taken only once."""
    rows = network.rows()
    shared = rows.detach().requires_grad_()
    for batch in batches:
        total = torch.stack(
            [_WEIGHTS[name] * loss for name, loss in losses(network, shared, batch).items()]
        ).sum()
        torch.autograd.backward(total / (_CLIPS_IN_A_STEP * POSITIONS))
    torch.autograd.backward(rows, shared.grad)


def fit(network: Network, clips: Clips, epochs: int, rate: float, seed: int) -> None:
    """Trains on a GPU if there is one. The last clips are held back, to report the losses on."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device)
    torch.set_flush_denormal(True)  # Rare lines' averages fade into numbers that are very slow to work with.
    shown = len(clips) - min(_CLIPS_HELD_BACK, len(clips) // 10 + 1)
    held_back = range(shown, len(clips))
    shuffler = random.Random(seed)
    order = [number for _ in range(epochs) for number in shuffler.sample(range(shown), shown)]
    steps = list(batched(order, _CLIPS_IN_A_STEP))

    own = network.table.own
    others = [parameter for parameter in network.parameters() if parameter is not own]
    # The large epsilon slows the vectors of rare lines, which would otherwise memorise games.
    groups = [{"params": [own], "eps": 3e-4, "weight_decay": 0.1}, {"params": others, "weight_decay": 0.01}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.995), fused=True)

    print("before training:", mean_losses(network, clips, held_back, device), flush=True)
    for number, chosen in enumerate(steps, 1):
        done = number / len(steps)
        for group in optimiser.param_groups:
            group["lr"] = rate * min(20 * done, 1.02 - done)  # Warm up, then fade out.
        optimiser.zero_grad()
        _add_gradients(network, [clips.batch(some, device) for some in batched(chosen, _CLIPS_AT_ONCE)])
        optimiser.step()
        network.keep_within_bounds()
    print("after training:", mean_losses(network, clips, held_back, device), flush=True)
