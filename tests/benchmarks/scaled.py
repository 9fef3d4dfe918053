"""NoReC and its vectors at several sizes, as files that a user might bring."""

import json

import numpy as np

from norlex_core.formats.corpora import read_documents
from norlex_core.workspace import builtin


def write_reviews(archive, copies, path):
    """Each copy keeps its split and rating, under new ids."""
    documents = read_documents(archive)
    with path.open("w", encoding="utf-8") as file:
        for copy in range(copies):
            for one in documents:
                fields = {"id": f"{copy}{one.id}", "rating": one.rating, "split": one.split}
                fields |= {"category": one.category, "text": one.text}
                print(json.dumps(fields, ensure_ascii=False), file=file)


def write_vectors(size, path):
    """`norec` turned into 300 dimensions, and filled up with made-up words."""
    norec, random = builtin.vectors("norec"), np.random.default_rng(0)
    turn = np.linalg.qr(random.standard_normal((300, norec.unit.shape[1])))[0].T
    with path.open("wb") as file:
        file.write(f"{size} 300\n".encode())
        for word, row in zip(norec.words, (norec.unit @ turn).astype(np.float32), strict=True):
            file.write(word.encode() + b" " + row.tobytes())
        for number in range(len(norec), size):
            row = random.standard_normal(300, np.float32)
            file.write(made_up_word(number).encode() + b" " + row.tobytes())


def made_up_word(number):
    return "".join("bdfgjklmpv"[int(digit)] + "ø" for digit in str(number))
