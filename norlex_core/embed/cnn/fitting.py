"""The training loop of the CNN."""

import math
import threading
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from norlex_core.embed.cnn.inputs import Epoch, FineTuning, Task
from norlex_core.embed.cnn.network import PADDING, Batch, Network
from norlex_core.embed.cnn.optimisers import Optimiser
from norlex_core.errors import NorLexError
from norlex_core.progress import Progress, stage

_seeding = threading.Lock()


class Learner:
    """The network, its table of vectors and their optimisers. Takes settings from `task_of`."""

    def __init__(self, task: Task, settings: FineTuning, device: torch.device) -> None:
        assert settings.learning_rate
        assert settings.max_tokens
        self.table, self._static = (
            torch.tensor(channel / _scales(channel, settings), device=device)
            for channel in (task.tuned, task.static)
        )
        self._texts, self._gold = task.texts, torch.tensor(task.is_positive, device=device).long()
        self._padding = max(settings.filter_sizes), settings.max_tokens, device
        width = self.table.shape[1] + self._static.shape[1]
        self.network = _seeded_network(width, settings).to(device)
        self._table_optimiser, *self._optimisers = (
            Optimiser(settings.optimiser, weights, settings.learning_rate)
            for weights in (self.table, *self.network.parameters())
        )

    def learn(self, texts: NDArray[np.intp], tune_vectors: bool) -> Tensor:
        """Takes one step, and returns the logits from before it."""
        batch = self._batch(texts)
        tuned = self.table[batch.words].requires_grad_(tune_vectors)
        self.network.train().zero_grad()
        logits = self._logits(tuned, batch)
        cross_entropy(logits, self._gold[texts]).backward()
        for optimiser, weights in zip(self._optimisers, self.network.parameters(), strict=True):
            assert weights.grad is not None
            optimiser.step(weights.grad)
        if tuned.grad is not None:
            self._table_optimiser.step(tuned.grad, batch.words)
            self.table[PADDING] = 0
        return logits.detach()

    def predict(self, texts: NDArray[np.intp]) -> Tensor:
        batch = self._batch(texts)
        self.network.eval()
        with torch.no_grad():
            return self._logits(self.table[batch.words], batch)

    def loss_and_accuracy(self, logits: Tensor, texts: NDArray[np.intp]) -> tuple[float, float]:
        gold = self._gold[texts]
        return float(cross_entropy(logits, gold)), int((logits.argmax(1) == gold).sum()) / len(gold)

    def _batch(self, texts: NDArray[np.intp]) -> Batch:
        return Batch.of([self._texts[text] for text in texts], *self._padding)

    def _logits(self, tuned: Tensor, batch: Batch) -> Tensor:
        return self.network(torch.cat([tuned, self._static[batch.words]], dim=1), batch)


def fit(
    task: Task,
    settings: FineTuning,
    progress: Progress,
    on_epoch: Callable[[Epoch, NDArray[np.float32]], None] | None,
) -> tuple[NDArray[np.float32], dict[str, Any]]:
    """The table of vectors after training, and how the network did on the validation texts.

    `on_epoch` also gets the table, which it must not keep.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    training, validation = np.flatnonzero(~task.is_validation), np.flatnonzero(task.is_validation)
    random = np.random.default_rng(settings.seed)
    history: list[Epoch] = []
    learner = Learner(task, settings, device)
    while len(history) < settings.epochs and not _has_converged(history, settings):
        epoch, order = len(history) + 1, random.permutation(training)
        report = stage(progress, (epoch - 1) / settings.epochs, epoch / settings.epochs)
        tune_vectors = settings.mode != "static" and epoch > settings.frozen_epochs
        seen: list[Tensor] = []
        for done, texts in _batches(order, settings):
            report(done / len(task.texts), f"Epoch {epoch} of {settings.epochs}")
            seen.append(learner.learn(texts, tune_vectors))
        held = torch.cat([learner.predict(part) for _, part in _batches(validation, settings)])

        figures: Epoch = {"epoch": epoch}
        figures["loss"], figures["accuracy"] = learner.loss_and_accuracy(torch.cat(seen), order)
        figures["validation_loss"], figures["validation_accuracy"] = learner.loss_and_accuracy(
            held, validation
        )
        if not all(map(math.isfinite, figures.values())):
            raise NorLexError(
                f"Training diverged in epoch {epoch}. Try a learning rate under "
                f"{settings.learning_rate:g}."
            )
        history.append(figures)
        if on_epoch:
            on_epoch(figures, learner.table.cpu().numpy())
    progress(1, f"Finished after {len(history)} epochs")
    gold, said = task.is_positive[validation], held.argmax(dim=1).bool().cpu().numpy()
    sides = {"positive": True, "negative": False}
    table, scales = learner.table.cpu().numpy(), _scales(task.tuned, settings)
    return np.where(table == task.tuned / scales, task.tuned, table * scales), {
        "device": device.type,
        "history": history,
        "accuracy": float(np.mean(said == gold)),
        "balanced_accuracy": float(said[gold].mean() + (~said[~gold]).mean()) / 2,
        "confusion": {
            truth: {name: int((said[gold == g] == p).sum()) for name, p in sides.items()}
            for truth, g in sides.items()
        },
    }


def _scales(channel: NDArray[np.float32], settings: FineTuning) -> NDArray[np.float32]:
    """What each row is divided by while the network learns."""
    lengths = np.linalg.norm(channel, axis=1, keepdims=True)
    return np.where(settings.unit_length & (lengths > 0), lengths, 1)


def _seeded_network(width: int, settings: FineTuning) -> Network:
    """It only borrows the global generator, so neither the caller nor another run is disturbed."""
    with _seeding, torch.random.fork_rng([]):
        torch.default_generator.manual_seed(settings.seed)
        network = Network(width, settings.filter_sizes, settings.filters, settings.dropout)
        network.dropout.random = torch.Generator().set_state(torch.get_rng_state())
    return network


def _batches(
    texts: NDArray[np.intp], settings: FineTuning
) -> Iterator[tuple[int, NDArray[np.intp]]]:
    assert settings.batch_size
    for start in range(0, len(texts), settings.batch_size):
        yield start, texts[start : start + settings.batch_size]


def _has_converged(history: list[Epoch], settings: FineTuning) -> bool:
    counted = history if settings.mode == "static" else history[settings.frozen_epochs :]
    recent = [epoch["loss"] for epoch in counted[-settings.patience :]]
    return len(recent) == settings.patience and max(recent) < settings.stop_loss
