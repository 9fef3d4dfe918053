import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from norlex_core.embed.cnn.network import Batch, Network
from norlex_core.embed.cnn.optimisers import Optimiser
from tests.embed.plain import PlainNetwork


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    lengths=st.lists(st.integers(0, 60), min_size=1, max_size=5),
    sizes=st.lists(st.integers(1, 8), min_size=1, max_size=3),
    max_tokens=st.integers(8, 70),
    widths=st.lists(st.integers(1, 6), min_size=1, max_size=2),
)
def test_outputs_and_gradients_equal_a_padded_networks(lengths, sizes, max_tokens, widths):
    random = np.random.default_rng(0)
    texts = [random.integers(0, 20, length, np.int32) for length in lengths]
    gold = torch.tensor(random.integers(0, 2, len(texts)))
    channels = [random.standard_normal((20, width)) for width in widths]
    for channel in channels:
        channel[0] = 0
    torch.manual_seed(0)
    network = Network(sum(widths), sizes, 7, dropout=0.3).double()
    torch.nn.init.normal_(network.bias)
    plain = PlainNetwork(network, channels, max_tokens)
    table = torch.tensor(np.hstack(channels), requires_grad=True)
    batch = Batch.of(texts, max(sizes), max_tokens, torch.device("cpu"))

    torch.manual_seed(1)
    ours = network(table[batch.words], batch)
    torch.manual_seed(1)
    theirs = plain(texts)
    for logits in (ours, theirs):
        torch.nn.functional.cross_entropy(logits, gold).backward()

    same = torch.testing.assert_close
    same(ours, theirs)
    same(table.grad[1:, : widths[0]], plain.tables[0].weight.grad[1:])
    same(network.bias.grad, torch.cat([bias.grad for bias in plain.biases]))
    same(network.output.weight.grad, plain.weight.grad)
    for kernel, parts in zip(network.kernels, plain.kernels, strict=True):
        same(kernel.grad.permute(1, 2, 0), torch.cat([part.grad for part in parts], dim=1))


@pytest.mark.parametrize(
    ("name", "theirs", "options"),
    [
        ("adadelta", torch.optim.Adadelta, {"rho": 0.95}),
        ("rmsprop", torch.optim.RMSprop, {"alpha": 0.9, "eps": 1e-7}),
        ("sgd", torch.optim.SGD, {}),
        ("adam", torch.optim.SparseAdam, {"eps": 1e-7}),
    ],
)
def test_stepping_some_rows_equals_torchs_optimiser(name, theirs, options):
    torch.manual_seed(0)
    weights = torch.randn(9, 4, dtype=torch.float64)
    expected = weights.clone().requires_grad_()
    ours, theirs = Optimiser(name, weights, 0.3), theirs([expected], lr=0.3, **options)
    for _ in range(25):
        rows, gradient = torch.randperm(9)[:3], torch.randn(3, 4, dtype=torch.float64)
        ours.step(gradient, rows)
        whole = torch.zeros_like(weights).index_copy(0, rows, gradient)
        expected.grad = whole.to_sparse(1) if name == "adam" else whole
        theirs.step()
    torch.testing.assert_close(weights, expected.detach())
