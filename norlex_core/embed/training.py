"""word2vec and fastText on the lemmas of a corpus's training split, with gensim."""

import os
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.progress import Progress, silent
from norlex_core.text import WordClass
from norlex_core.vectors import Vectors


class Training(NamedTuple):
    algorithm: str = "word2vec"  # Or "fasttext".
    skip_gram: bool = True  # Else CBOW.
    dimensions: int = 100
    window: int = 5
    epochs: int = 5
    min_count: int = 5
    sample: float = 1e-3  # Words more frequent than this are thinned out.
    seed: int = 1


def train_vectors(
    corpus: Corpus, name: str, training: Training, progress: Progress = silent
) -> Vectors:
    from gensim.models import FastText, Word2Vec
    from gensim.models.callbacks import CallbackAny2Vec

    class Reporter(CallbackAny2Vec):  # type: ignore[misc]
        epoch = 0

        def on_epoch_begin(self, model: Any) -> None:
            progress(self.epoch / training.epochs, f"Epoch {self.epoch + 1} of {training.epochs}")
            self.epoch += 1

    model = (FastText if training.algorithm == "fasttext" else Word2Vec)(
        sg=int(training.skip_gram),
        vector_size=training.dimensions,
        window=training.window,
        min_count=training.min_count,
        sample=training.sample,
        seed=training.seed,
        workers=os.cpu_count() or 1,
    )
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sentences.txt"
        frequencies = write_sentences(corpus, file)
        model.build_vocab_from_freq(frequencies)
        if len(model.wv) < 2:
            raise NorLexError(f"Too few words occur {training.min_count} times in {corpus.name!r}.")
        model.train(
            corpus_file=str(file),
            total_words=sum(frequencies.values()),
            epochs=training.epochs,
            callbacks=[Reporter()],
        )
    origin = {"method": training.algorithm, "corpus": corpus.name, "settings": training._asdict()}
    return Vectors.of(name, model.wv.index_to_key, model.wv.vectors, corpus.language, origin)


def write_sentences(corpus: Corpus, file: Path) -> dict[str, int]:
    """One sentence of lemmas on each line, for gensim's fastest mode. Returns their frequencies."""
    tokens, readings = corpus.index.tokens, corpus.index.tokens.readings
    in_train = np.zeros(len(corpus), np.bool_)
    in_train[corpus.rows_in("train")] = True
    kept = np.repeat(in_train, np.diff(tokens.bounds))
    kept &= (readings.classes != WordClass.PUNCTUATION)[tokens.ids]
    ids, sentence = tokens.ids[kept], np.cumsum(tokens.opens_sentence, dtype=np.int32)[kept]
    bounds = np.append(np.flatnonzero(np.diff(sentence, prepend=0)), len(ids))

    lemmas = pa.array(readings.lemmas, pa.large_string())
    space, newline = (pa.scalar(mark, pa.large_string()) for mark in " \n")
    lines = pc.binary_join(pa.LargeListArray.from_arrays(bounds, lemmas.take(ids)), space)
    whole = pc.binary_join(pa.LargeListArray.from_arrays([0, len(lines)], lines), newline)
    file.write_bytes(whole[0].as_buffer())

    encoded = lemmas.dictionary_encode()
    counts = np.bincount(encoded.indices.to_numpy()[ids], minlength=len(encoded.dictionary))
    return {w: n for w, n in zip(encoded.dictionary.to_pylist(), counts.tolist(), strict=True) if n}
