"""NoReC and its vectors at several sizes, as files that a user might bring."""

import json
from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np

from norlex_core.formats.corpora import read_documents
from norlex_core.workspace import builtin


def write_reviews(archive, copies, path):
    """Each copy keeps its split and rating, under new ids, and brings new words.

    By Heaps' law the vocabulary grows as (size ^ β), where β is the share of its words that occur
    once. So many of those words get a new syllable in each copy, and keep their ending and case.
    """
    documents, random = read_documents(archive), Random(0)
    counts = Counter(word for one in documents for word in one.text.split())
    single = {word for word, count in counts.items() if count == 1}
    beta = len(single) / len(counts)
    texts = [cut_inside(one.text, single) for one in documents]
    with path.open("w", encoding="utf-8") as file:
        for copy in range(copies):
            share = ((copy + 1) ** beta - copy**beta) / beta if copy else 0
            syllable = made_up_word(copy)
            for one, (first, *rest) in zip(documents, texts, strict=True):
                new = (syllable + piece if random.random() < share else piece for piece in rest)
                fields = {"id": f"{copy}{one.id}", "rating": one.rating, "split": one.split}
                fields |= {"category": one.category, "text": first + "".join(new)}
                print(json.dumps(fields, ensure_ascii=False), file=file)


def cut_inside(text, words):
    """The text in pieces, with a cut after the first letter of each of these words."""
    cuts = [0]
    for word in filter(words.__contains__, text.split()):
        if word[:2].isalpha():
            cuts.append(text.index(word, cuts[-1]) + 1)
    return [text[start:end] for start, end in pairwise([*cuts, None])]


def pieces_of(archive, size=400):
    """Real texts of a customer review's length."""
    texts = (document.text for document in read_documents(archive))
    return [text[at : at + size] for text in texts for at in range(0, len(text) - size, size)]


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
