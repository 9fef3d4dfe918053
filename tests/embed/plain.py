"""The methods as a textbook has them, for the tests and benchmarks to compare with."""

import torch
from torch import nn


class PlainNetwork(nn.Module):
    """Kim's CNN on padded texts, starting from the weights of one of ours."""

    def __init__(self, network, channels, max_tokens):
        super().__init__()
        self.max_tokens = max_tokens
        self.tables = nn.ModuleList(
            nn.Embedding.from_pretrained(torch.tensor(table), freeze=number > 0, padding_idx=0)
            for number, table in enumerate(channels)
        )
        widths = [table.shape[1] for table in channels]
        self.kernels = nn.ModuleList(
            nn.ParameterList(map(_copy, kernel.permute(1, 2, 0).split(widths, dim=1)))
            for kernel in network.kernels
        )
        self.biases = nn.ParameterList(map(_copy, network.bias.chunk(len(self.kernels))))
        self.dropout = nn.Dropout(network.dropout.p)
        self.weight, self.bias = _copy(network.output.weight), _copy(network.output.bias)

    def forward(self, texts):
        padded = torch.zeros((len(texts), self.max_tokens), dtype=torch.long)
        for row, text in zip(padded, texts, strict=True):
            row[: len(text)] = torch.tensor(text[: self.max_tokens])
        channels = [table(padded).transpose(1, 2) for table in self.tables]
        pooled = []
        for kernels, bias in zip(self.kernels, self.biases, strict=True):
            responses = nn.functional.conv1d(channels[0], kernels[0], bias)
            if len(channels) == 2:
                responses = responses + nn.functional.conv1d(channels[1], kernels[1])
            pooled.append(responses.relu().max(dim=2).values)
        features = self.dropout(torch.cat(pooled, dim=1))
        return nn.functional.linear(features, self.weight, self.bias)


def _copy(weights):
    return nn.Parameter(weights.detach().clone().contiguous())


def retrofit_word_by_word(vectors, synonyms, iterations=10):
    """The new vector of each word that moves. The synonyms must be spelt as the vocabulary is."""
    first = dict(zip(vectors.words, vectors.unit, strict=True))
    known = {
        head: {word for word in listed if word in first and word != head}
        for head, listed in synonyms.items()
        if head in first
    }
    known = {head: listed for head, listed in known.items() if listed}
    new = dict(first)
    for _ in range(iterations):
        for head, listed in known.items():
            total = len(listed) * first[head]
            for word in listed:
                total += new[word]
            new[head] = total / (2 * len(listed))
    return {head: new[head] for head in known}


def synonym_test_by_query(model, synonyms):
    """Correct, attempted and all headwords, for a vocabulary in lower case."""
    correct = attempted = 0
    for head, listed in synonyms.items():
        head = head.lower()
        known = {word.lower() for word in listed if word.lower() in model} - {head}
        if head in model and known:
            attempted += 1
            correct += any(word in known for word, _ in model.most_similar(head, topn=5))
    return correct, attempted, len(synonyms)


def analogy_test_by_query(model, analogies, most_frequent, file):
    """Correct and attempted questions in each section, from gensim's evaluator."""
    lines = []
    for section, questions in analogies.items():
        lines += [f": {section}", *map(" ".join, questions)]
    file.write_text("\n".join(lines), "utf-8")
    _, sections = model.evaluate_word_analogies(str(file), restrict_vocab=most_frequent)
    return {
        section["section"]: (
            len(section["correct"]),
            len(section["correct"] + section["incorrect"]),
        )
        for section in sections[:-1]
    }
