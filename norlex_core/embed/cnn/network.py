"""Kim's (2014) CNN: convolutions, ReLU, max pooling, dropout and a softmax over two classes.

Outputs and gradients are those of texts padded to `max_tokens`. Three facts save the work:

- All windows of padding alone are alike, so one of them stands for the rest.
- A filter's response to a window is a sum of one term for each word, and words repeat.
- Max pooling passes a gradient only to the window that won.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

PADDING = 0
GROUP = 16  # Windows that share one maximum.


class Batch(NamedTuple):
    words: Tensor  # The distinct rows of the table, ascending.
    tokens: Tensor  # The padded texts end to end, as places in `words`.
    starts: Tensor  # Where each window starts in `tokens`; one row for each group of windows.
    last_places: Tensor  # For each group, where its padded text ends.
    groups: Tensor  # Each text's groups, the last one repeated to fill the row.

    @classmethod
    def of(
        cls, texts: Sequence[NDArray[np.int32]], widest: int, max_tokens: int, device: torch.device
    ) -> Batch:
        padding = np.full(widest, PADDING)
        padded = [np.concatenate([text, padding])[:max_tokens] for text in texts]
        words, tokens = np.unique(np.concatenate(padded), return_inverse=True)
        lengths = np.array([len(text) for text in padded])
        ends, counts = np.cumsum(lengths), -(-lengths // GROUP)
        firsts = np.cumsum(counts) - counts
        starts = np.arange(counts.sum() * GROUP).reshape(-1, GROUP)
        starts += np.repeat(ends - lengths - firsts * GROUP, counts)[:, None]
        groups = firsts[:, None] + np.minimum(np.arange(counts.max()), counts[:, None] - 1)
        arrays = words, tokens, starts, np.repeat(ends, counts), groups
        return cls(*(torch.as_tensor(array, device=device) for array in arrays))


class Network(nn.Module):
    """Two channels summed before pooling are one channel as wide as both, so it needs only one."""

    def __init__(self, width: int, sizes: Sequence[int], filters: int, dropout: float) -> None:
        super().__init__()
        self.kernels = nn.ParameterList(
            _glorot((size, filters, width), size * (width + filters)) for size in sizes
        )
        features = len(sizes) * filters
        self.bias = nn.Parameter(torch.zeros(features))
        self.dropout = _Dropout(dropout)
        self.output = nn.Linear(features, 2)
        nn.init.xavier_uniform_(self.output.weight)
        nn.init.zeros_(self.output.bias)

    def forward(self, embedded: Tensor, batch: Batch) -> Tensor:
        """The logits of negative and positive, from the vectors of `batch.words`."""
        peaks = [_Peaks.apply(embedded, kernel, batch) for kernel in self.kernels]
        return self.output(self.dropout(torch.relu(torch.cat(peaks, dim=1) + self.bias)))


class _Dropout(nn.Module):
    """torch's own draws from the global generator, which networks in other threads share."""

    def __init__(self, p: float) -> None:
        super().__init__()
        self.p = p
        self.random: torch.Generator | None = None

    def forward(self, features: Tensor) -> Tensor:
        if not self.training:
            return features
        kept = torch.empty_like(features, device="cpu").bernoulli_(
            1 - self.p, generator=self.random
        )
        return features * (kept / (1 - self.p)).to(features.device)


class _Peaks(torch.autograd.Function):
    """Each filter's strongest response in each text."""

    @staticmethod
    def forward(context: Any, embedded: Tensor, kernel: Tensor, batch: Batch) -> Tensor:
        size, filters, _ = kernel.shape
        offsets = torch.arange(size, device=kernel.device)
        # A window that would pass the end of its text repeats the last one, and changes no maximum.
        starts = torch.minimum(batch.starts, batch.last_places[:, None] - size)
        windows = batch.tokens[starts[:, :, None] + offsets]

        terms = (embedded @ kernel.flatten(0, 1).T).view(-1, filters)  # By word, then offset.
        bags = (windows * size + offsets).view(-1, size)
        responses = nn.functional.embedding_bag(bags, terms, mode="sum").view(-1, GROUP, filters)

        # A maximum is far cheaper than its place, so that is sought only in the winning group.
        peaks, best = responses.amax(dim=1)[batch.groups].max(dim=1)
        group = batch.groups.gather(1, best)
        place = responses[group, :, torch.arange(filters, device=kernel.device)].argmax(dim=2)
        context.save_for_backward(embedded, kernel, windows[group, place])
        return peaks

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor, None]:
        embedded, kernel, winners = context.saved_tensors
        size, filters, _ = kernel.shape
        text, which = gradient.nonzero(as_tuple=True)  # Dropout and ReLU have silenced most.
        slots = torch.arange(size, device=kernel.device) * filters + which[:, None]
        by_term = torch.sparse_coo_tensor(
            torch.stack([winners[text, which].flatten(), slots.flatten()]),
            gradient[text, which].repeat_interleave(size),
            (len(embedded), size * filters),
            check_invariants=False,
        )
        to_words = by_term @ kernel.flatten(0, 1) if context.needs_input_grad[0] else None
        return to_words, (by_term.t() @ embedded).view_as(kernel), None


def _glorot(shape: tuple[int, ...], fans: int) -> nn.Parameter:
    """The starting weights that Keras gave the thesis's network."""
    return nn.Parameter(torch.empty(shape).uniform_(-1, 1) * (6 / fans) ** 0.5)
