"""Fits a network to clips."""

import random
from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import (
    binary_cross_entropy,
    binary_cross_entropy_with_logits,
    nll_loss,
    smooth_l1_loss,
)
from torch.nn.utils import clip_grad_norm_

from examples import POSITIONS, Batch, Clips
from network import Network

STEPS_TO_A_CHECKPOINT = 500
_CLIPS_IN_A_STEP = 128
_CLIPS_AT_ONCE = 64 if torch.cuda.is_available() else 16  # A processor is fastest within its cache.
_CLIPS_HELD_BACK = 4000
_WEIGHTS = {"value": 1.0, "policy": 0.15, "swing": 0.03, "breadth": 0.01, "draw": 0.03, "silence": 1.0}
_SWING_ODDS = 1 / 6
_LARGEST_LOGIT = 5
_TRUST_IN_A_SCORE = 0.75  # About that of the engine's win chance, which the draws are shown with.
_NO_CANDIDATE = -1e4
_LEAST_FEATURE = 0.15


def _swing_loss(swing: Tensor, predicted: Tensor) -> Tensor:
    """The pinball loss, which is least for a prediction that the swing exceeds with the chosen odds."""
    excess = swing - predicted
    return torch.maximum(excess * (1 - _SWING_ODDS), -excess * _SWING_ODDS)


def losses(network: Network, rows: Tensor, batch: Batch) -> dict[str, Tensor]:
    """Each loss added up over the batch."""
    heads, policies, pooled = network(rows, batch)
    value, fall, rise, breadth, drawishness = heads.unbind(-1)
    is_used = batch.win_chance >= 0
    logits = torch.full_like(batch.present, _NO_CANDIDATE).flatten().scatter_(0, batch.candidates, policies)
    log_odds = logits.view_as(batch.present).log_softmax(-1)
    # A side's share of the points leaves only so much room for draws.
    share = (batch.logit * _TRUST_IN_A_SCORE).sigmoid()
    draw_chance = drawishness.sigmoid() * (1 - (2 * share - 1).abs()).clamp(0.01, 0.99)
    is_drawn = batch.is_drawn[:, None].expand_as(draw_chance)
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
        "draw": binary_cross_entropy(
            draw_chance, is_drawn.relu(), (is_used & (is_drawn >= 0)).float(), reduction="sum"
        ),
        # A channel that falls silent never learns again, and without this a third of them do.
        "silence": (_LEAST_FEATURE - pooled.mean((0, 1))).relu().square().sum() * is_used.sum(),
    }


@torch.no_grad()
def mean_losses(
    network: Network, clips: Clips, numbers: Sequence[int], device: torch.device
) -> dict[str, float]:
    rows = network.rows()
    totals = dict.fromkeys(_WEIGHTS, 0.0)
    count = 0
    for group in clips.groups(numbers, _CLIPS_AT_ONCE):
        batch = clips.batch(group, device)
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


def _optimisers(network: Network) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers, where it needs about half of Adam's steps."""
    table = network.table
    layers = (table.reader, table.mixer, table.writer, network.first, network.second, network.policy)
    matrices = [layer.weight for layer in layers]
    others = [
        one for one in network.parameters() if all(one is not taken for taken in (table.own, *matrices))
    ]
    # The large epsilon slows the vectors of rare lines, which would otherwise memorise games.
    kinds = [
        {"params": [table.own], "eps": 3e-4, "weight_decay": 0.1},
        {"params": others, "weight_decay": 0.01},
    ]
    return [
        torch.optim.AdamW(kinds, betas=(0.9, 0.99), fused=True),
        torch.optim.Muon(matrices, weight_decay=0.03, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
    ]


def _steps(clips: Clips, shown: int, epochs: int, seed: int) -> list[tuple[tuple[int, ...], ...]]:
    """Each is a few groups of the first `shown` clips."""
    shuffler = random.Random(seed)
    steps: list[tuple[tuple[int, ...], ...]] = []
    for _ in range(epochs):
        groups = clips.groups(shuffler.sample(range(shown), shown), _CLIPS_AT_ONCE)
        steps += batched(shuffler.sample(groups, len(groups)), _CLIPS_IN_A_STEP // _CLIPS_AT_ONCE)
    return steps


def fit(network: Network, clips: Clips, epochs: int, rate: float, seed: int, checkpoint: Path) -> None:
    """Trains on a GPU if there is one. The last clips are held back, to report the losses on.

    It notes its progress in `checkpoint` now and then, and goes on from there if that file exists.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device)
    torch.set_flush_denormal(True)  # Rare lines' averages fade into numbers that are very slow to work with.
    shown = len(clips) - min(_CLIPS_HELD_BACK, len(clips) // 10 + 1)
    held_back = range(shown, len(clips))
    steps = _steps(clips, shown, epochs, seed)
    optimisers = _optimisers(network)
    parts: list[Network | torch.optim.Optimizer] = [network, *optimisers]
    plan = (len(clips), epochs, rate, seed)
    planned, done, states = torch.load(checkpoint, device) if checkpoint.exists() else (plan, 0, [])
    if planned != plan:
        raise ValueError(f"{checkpoint} is from other settings; give those again, or delete it")
    for part, state in zip(parts, states, strict=False):
        part.load_state_dict(state)

    print("before training:", mean_losses(network, clips, held_back, device), flush=True)
    for number, chosen in enumerate(steps[done:], done + 1):
        network.zero_grad()
        _add_gradients(network, [clips.batch(group, device) for group in chosen])
        clip_grad_norm_(network.parameters(), 1)
        share = number / len(steps)
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * min(50 * share, 1.02 - share)  # Warm up, then fade out.
            optimiser.step()
        network.keep_within_bounds()
        if number % STEPS_TO_A_CHECKPOINT == 0:
            torch.save((plan, number, [part.state_dict() for part in parts]), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    print("after training:", mean_losses(network, clips, held_back, device), flush=True)
