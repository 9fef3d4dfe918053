"""python -m tests.benchmarks.devices [MODEL]: the CNN and the encoder, on a GPU and on the CPU.

Without MODEL, the encoder is a BERT of the usual one's width with random weights, so that no
network is needed. It prints each result's largest difference, and fails where that is too large.
"""

import os
import string
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np

from norlex_core import Workspace
from norlex_core.embed.cnn.inputs import LEARNING_RATES, FineTuning
from norlex_core.embed.finetuning import task_of, train_network
from norlex_core.progress import silent
from norlex_core.workspace import builtin
from norlex_core.workspace.encoding import CachedEncoder

TOLERANCE = 0.01  # Sums come in another order on a GPU, and training carries the difference on.
SHORT = FineTuning(epochs=3, frozen_epochs=1)
TUNINGS = {name: SHORT._replace(optimiser=name) for name in LEARNING_RATES}
TUNINGS |= {mode: SHORT._replace(mode=mode) for mode in ("static", "two-channel")}


def results(model):
    """The devices that were used, and the arrays by name."""
    corpus, vectors, arrays = builtin.corpus("sample"), builtin.vectors("norec"), {}
    for name, tuning in TUNINGS.items():
        moved, figures = train_network(*task_of(corpus, vectors, tuning))
        table = vectors.unit * vectors.lengths[:, None]
        table[moved.rows] = moved.table
        arrays[f"CNN, {name}: vectors"] = table
        arrays[f"CNN, {name}: losses"] = np.array(
            [(epoch["loss"], epoch["validation_loss"]) for epoch in figures["history"]]
        )
    with tempfile.TemporaryDirectory() as home:
        encoder = CachedEncoder(Workspace(home), model)
        arrays["Encoder"] = encoder.encode([f"Det er {w}" for w in vectors.words[:500]], silent)
    return {figures["device"], encoder._loaded.device.type}, arrays


def save_random_encoder(folder):
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = string.ascii_lowercase + "æø"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{x}" for x in letters)]
    BertTokenizer({piece: at for at, piece in enumerate(pieces)}).save_pretrained(folder)
    shape = {"hidden_size": 384, "intermediate_size": 1536, "num_hidden_layers": 2}
    BertModel(BertConfig(vocab_size=len(pieces), **shape)).save_pretrained(folder)


def main(model=""):
    with tempfile.TemporaryDirectory() as folder:
        if not model:
            save_random_encoder(model := folder)
        devices, on_gpu = results(model)
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            others, on_cpu = pool.submit(results, model).result()
    gaps = {name: float(abs(on_gpu[name] - on_cpu[name]).max()) for name in on_cpu}
    for name, gap in gaps.items():
        print(f"| {name} | {gap:.2g} |")
    assert (devices, others) == ({"cuda"}, {"cpu"}), f"It compared {devices} with {others}."
    assert max(gaps.values()) < TOLERANCE


if __name__ == "__main__":
    main(*sys.argv[1:])
