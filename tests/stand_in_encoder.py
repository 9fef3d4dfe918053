"""An encoder that takes no time: words are alike as far as they end in the same letters."""

from zlib import crc32

import numpy as np

from norlex_core.workspace.encoding import CachedEncoder


class StandIn:
    def __init__(self):
        self.seen = []

    def encode(self, texts, batch_size):
        self.seen += texts
        matrix = np.zeros((len(texts), 256), np.float32)
        for row, text in enumerate(texts):
            word = text.split()[-1]
            for size in range(1, 6):
                matrix[row, crc32(word[-size:].encode()) % 256] += 1
        return matrix


def use_stand_in(monkeypatch):
    model = StandIn()
    monkeypatch.setattr(CachedEncoder, "_loaded", model)
    return model
