"""Learns from the treebanks how to read the evidence in simplemma's dictionaries."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from assets.scripts.tagger.edits import edit_between
from assets.scripts.tagger.paradigms import ENDINGS, paradigms, regular_lemmas
from norlex_core.text.norwegian.wordbook import COLUMNS

Sense = tuple[str, int]  # A lemma and a pattern's column.
Counts = dict[str, Counter[Sense]]  # How often a treebank reads each form in each sense.

_WRONG_LEMMA = COLUMNS
_MIN_FEATURE_COUNT = 10


class Guesser:
    """A small network that gives a (form, lemma) pair a class, or says that the lemma is wrong."""

    def __init__(self, counts: Sequence[Counts]) -> None:
        self._forms_by_sense: dict[Sense, set[str]] = defaultdict(set)
        for form, senses in chain.from_iterable(standard.items() for standard in counts):
            for sense in senses:
                self._forms_by_sense[sense].add(form)
        self._lemmas = {lemma for lemma, _ in self._forms_by_sense}

        # Each form weighs the same, since it is the rare ones that will need guessing.
        examples = []
        for standard, seen in enumerate(counts):
            for form, senses in seen.items():
                if not any(form in dictionary.lemma_of for dictionary in paradigms()):
                    continue
                for lemma in self._candidates(form, standard):
                    features = self._features(form, lemma, standard)
                    tally = [senses[lemma, column] for column in range(COLUMNS)]
                    tally.append(senses.total() - sum(tally))
                    shares = enumerate(count / senses.total() for count in tally)
                    examples += [(features, label, share) for label, share in shares if share]
        rows, labels, weights = zip(*examples, strict=True)
        uses = Counter(chain.from_iterable(rows))
        kept = sorted(feature for feature, count in uses.items() if count >= _MIN_FEATURE_COUNT)
        self._columns = {feature: column for column, feature in enumerate(kept)}
        self._network = MLPClassifier((128,), alpha=0.05, max_iter=25, random_state=0)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is the intention.
            self._network.fit(self._matrix(rows).toarray(), labels, sample_weight=weights)

    def guess(self, forms: Sequence[str], standard: int) -> list[dict[Sense, float]]:
        """For each form, the probability of each sense that is not negligible."""
        lemmas = [self._candidates(form, standard) for form in forms]
        pairs = [(form, lemma) for form, own in zip(forms, lemmas, strict=True) for lemma in own]
        matrix = self._matrix(self._features(*pair, standard) for pair in pairs)
        odds = np.zeros((len(pairs), _WRONG_LEMMA + 1))
        odds[:, self._network.classes_] = self._network.predict_proba(matrix)
        edges = np.cumsum([0, *map(len, lemmas)])
        return [
            _senses(own, odds[start:end, :_WRONG_LEMMA])
            for own, (start, end) in zip(lemmas, pairwise(edges), strict=True)
        ]

    def _candidates(self, form: str, standard: int) -> list[str]:
        own, other = paradigms()[standard], paradigms()[1 - standard]
        filed = own.filed_lemmas(form)
        # `varmere` is filed under `varme`, which is filed under `varm`.
        lemmas = {form, *filed, *other.filed_lemmas(form), *(own.lemma_of.get(f, f) for f in filed)}
        for lemma in regular_lemmas(form):
            if lemma in own.lemma_of or lemma in other.sizes or lemma in self._lemmas:
                lemmas.add(lemma)
        return sorted(lemmas)

    def _features(self, form: str, lemma: str, standard: int) -> list[str]:
        cut, addition = edit_between(form, lemma)
        edit, same = f"{form[len(form) - cut :]}>{addition}", form == lemma
        features = [f"edit {edit}", f"edit {edit} in {standard}", f"in {standard}"]
        features += [f"cut {min(cut, 5)}", f"add {min(len(addition), 3)}", f"same {same}"]
        features += [f"form -{form[-length:]} {same}" for length in (1, 2, 3)]
        for name, dictionary in zip(
            ("own", "other"), paradigms()[:: 1 - 2 * standard], strict=True
        ):
            filed = dictionary.lemma_of.get(form)
            facts = {
                "filed": lemma in dictionary.filed_lemmas(form),
                "known": filed is not None,
                "has forms": form in dictionary.sizes,
                "akin": filed is not None and filed == dictionary.lemma_of.get(lemma),
                "lemma known": lemma in dictionary.lemma_of,
                "lemma its own": dictionary.lemma_of.get(lemma) == lemma,
            }
            features += [f"{name} {fact}" for fact, holds in facts.items() if holds]
        if lemma in self._lemmas:
            for column in range(COLUMNS):
                # The form itself is left out, as it would be for a form that needs guessing.
                others = len(self._forms_by_sense.get((lemma, column), set()) - {form})
                features += [f"seen as {column} {times}" for times in range(min(others, 2))]
        return [*features, *_lemma_features(lemma)]

    def _matrix(self, rows: Iterable[list[str]]) -> csr_array:
        columns: list[int] = []
        edges = [0]
        for features in rows:
            columns += [column for column in map(self._columns.get, features) if column is not None]
            edges.append(len(columns))
        ones = np.ones(len(columns), np.float32)
        return csr_array((ones, columns, edges), shape=(len(edges) - 1, len(self._columns)))


@lru_cache(maxsize=1 << 16)
def _lemma_features(lemma: str) -> tuple[str, ...]:
    features = [f"lemma -{lemma[-1:]}", f"lemma -{lemma[-2:]}", f"length {min(len(lemma), 8)}"]
    for standard, dictionary in enumerate(paradigms()):
        size = dictionary.sizes[lemma]
        features += [f"{standard} size {least}" for least in (1, 2, 4, 7) if size >= least]
        for ending, mark in zip(ENDINGS, dictionary.signature(lemma), strict=True):
            features += [f"{standard} has -{ending} {degree}" for degree in range(mark)]
    return tuple(features)


def _senses(lemmas: list[str], odds: NDArray[np.float64]) -> dict[Sense, float]:
    shares = odds / odds.sum()
    rows, columns = np.nonzero(shares > 0.002)
    return {
        (lemmas[row], column): float(shares[row, column])
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True)
    }
