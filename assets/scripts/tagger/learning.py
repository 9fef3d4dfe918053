"""Learns the Norwegian analysis from the development parts of the treebanks."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import block_array, csr_array, hstack, vstack
from sklearn.linear_model import LogisticRegression

from assets.scripts.tagger.compiling import compile_wordbook
from assets.scripts.tagger.paradigms import paradigms
from assets.scripts.tagger.saving import save_tagger
from assets.scripts.tagger.treebank import (
    STANDARDS,
    Text,
    Word,
    read_treebank,
    spellings_in,
    words_in,
)
from norlex_core.paths import ASSETS
from norlex_core.text.norwegian.features import (
    OFFSETS,
    describe,
    neighbours,
    sort_into_kinds,
    tail_cue,
)
from norlex_core.text.norwegian.tagger import GENITIVE_NAME, LABELS, PASSIVE, WEIGHT_SCALE, Tagger
from norlex_core.text.norwegian.wordbook import Wordbook
from norlex_core.text.stream import numbered, stream_of_sentences
from norlex_core.text.tokens import WordClass

FOLDS = 6
_REACH = np.array([0.5, 1, 1, 1, 0.3])  # By offset; a smaller one keeps its weights smaller.
_HIDDEN_WEIGHT = 0.3
_FIXED_FEATURE_VALUES = 1024  # Room for the features that do not grow with the cues.


def learn(treebank_folder: Path, out: Path) -> None:
    """Write the file that the analysis loads, from `no_{bokmaal,nynorsk}-ud-dev.conllu`."""
    treebanks = [read_treebank(treebank_folder, standard, "dev") for standard in STANDARDS]
    vocabulary = {form for d in paradigms() for form in (*d.lemma_of, *d.names)}
    save_tagger(train(treebanks, vocabulary), out)


def train(treebanks: Sequence[Sequence[Text]], vocabulary: Iterable[str]) -> Tagger:
    """A tagger for a vocabulary, from the texts of each written standard."""
    cues = _cues([word for texts in treebanks for word in words_in(texts)])
    weights = _fit([_held_out(treebanks, fold) for fold in range(FOLDS)], cues)
    return Tagger(compile_wordbook([*map(words_in, treebanks)], vocabulary), cues, weights)


def needed_for(forms: Iterable[str]) -> set[str]:
    """All that looking these forms up can touch: any part of them."""
    return {
        form[start:end]
        for form in set(forms)
        for start in range(len(form))
        for end in range(start + 1, len(form) + 1)
    }


def _held_out(treebanks: Sequence[Sequence[Text]], fold: int) -> tuple[list[Text], Wordbook]:
    """Some texts and a wordbook that never saw them, to teach the tagger how far to trust one."""
    held: list[Text] = []
    rest = []
    for texts in treebanks:
        start, end = len(texts) * fold // FOLDS, len(texts) * (fold + 1) // FOLDS
        held += texts[start:end]
        rest.append(words_in([*texts[:start], *texts[end:]]))
    return held, compile_wordbook(rest, needed_for(word.form for word in words_in(held)))


def _cues(words: Sequence[Word]) -> dict[str, int]:
    uses = Counter(word.form for word in words if word.word_class != WordClass.NAME)
    tails = Counter(map(tail_cue, {word.form for word in words}))
    common = {form for form, times in uses.items() if times >= 12}
    return numbered(sorted(common | {tail for tail, forms in tails.items() if forms >= 8}))


def _label(word: Word) -> int:
    if word.is_passive:
        return PASSIVE
    if word.word_class == WordClass.NAME and word.form == word.lemma + "s":
        return GENITIVE_NAME
    return word.word_class


def _examples(texts: Sequence[Text], book: Wordbook, cues: dict[str, int], size: int) -> csr_array:
    """A row for each token: which feature values it has at each offset."""
    stream = stream_of_sentences(spellings_in(texts))
    kinds = sort_into_kinds(stream, book)
    values = describe(kinds, slice(None), book, cues).T
    edges = [*range(0, values.size + 1, values.shape[1]), values.size + 1]
    columns = np.append(values, 0)
    by_kind = csr_array((np.ones(len(columns)), columns, edges), shape=(len(values) + 1, size))
    around = neighbours(kinds.ids, stream.opens_sentence)
    parts = [by_kind[ids] * reach for ids, reach in zip(around, _REACH, strict=True)]
    return hstack(parts, format="csr")


def _fit(folds: Sequence[tuple[list[Text], Wordbook]], cues: dict[str, int]) -> NDArray[np.int16]:
    size = 2 * len(cues) + _FIXED_FEATURE_VALUES
    words = [word for texts, _ in folds for word in words_in(texts)]
    rows = np.flatnonzero([word.word_class != WordClass.PUNCTUATION for word in words])
    whole = vstack([_examples(texts, book, cues, size) for texts, book in folds], "csr")[rows]
    # Each token is shown once more with itself hidden, or the many plain ones would teach
    # nothing about context, which is all there is to go by for the others.
    hidden = whole.multiply(np.repeat(np.array(OFFSETS) != 0, size))
    examples = block_array([[whole, None], [hidden, np.ones((len(rows), 1))]], format="csr")
    model = LogisticRegression(alpha=1 / 0.3, fit_intercept=False, max_iter=300, tol=3e-4)
    labels = [_label(words[row]) for row in rows]
    model.fit(examples, labels * 2, sample_weight=np.repeat([1, _HIDDEN_WEIGHT], len(rows)))
    weights = model.coef_[:, :-1].reshape(LABELS, len(OFFSETS), size).T * _REACH[:, None]
    return np.ascontiguousarray(np.rint(weights * WEIGHT_SCALE), np.int16)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Give the folder of the Norwegian treebanks.")
    learn(Path(sys.argv[1]), ASSETS / "norwegian.npz")
