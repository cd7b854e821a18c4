"""Sums of a table's rows, which is most of the work of training."""

from typing import Any

import numpy as np
import torch
from scipy.sparse import csc_array
from torch import Tensor
from torch.nn.functional import embedding_bag


class _OnProcessor(torch.autograd.Function):
    """PyTorch's own way back sorts the indices, and takes five times as long."""

    @staticmethod
    def forward(context: Any, table: Tensor, indices: Tensor) -> Tensor:
        context.indices, context.rows = indices.numpy(), len(table)
        return embedding_bag(indices, table.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        indices = context.indices
        starts = np.arange(0, indices.size + 1, indices.shape[1], dtype=indices.dtype)
        uses = csc_array((np.ones(indices.size, "f4"), indices.ravel(), starts), (context.rows, len(indices)))
        return torch.from_numpy(uses @ gradient.numpy()), None


def row_sums(table: Tensor, indices: Tensor) -> Tensor:
    """For each row of `indices`, the sum of the rows of `table` that it names."""
    if not table.is_cpu:
        return embedding_bag(indices, table, mode="sum")
    sums: Tensor = _OnProcessor.apply(table, indices)  # type: ignore[no-untyped-call]
    return sums
