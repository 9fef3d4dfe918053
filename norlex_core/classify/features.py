"""The paper's three kinds of features, as scikit-learn transformers of raw texts.

With `plain=True` each is as published. The defaults score better.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, csr_matrix
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import StandardScaler, normalize
from sklearn.utils.validation import check_is_fitted

from norlex_core.classify import counting
from norlex_core.classify.counting import Hits, check_lexicon, means_of, regrouped, stems_of
from norlex_core.errors import NorLexError
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.index import Index
from norlex_core.text import analyse, check_language

Texts = Iterable[str] | Index  # An index is texts that are analysed already.

STATISTICS = (
    "lowest score",
    "highest score",
    "positive words",
    "negative words",
    "sum of positive scores",
    "sum of negative scores",  # Without the sign.
    "negative outweighs positive",
)
RULE_SCORE = "weighted rule's score"


class _OfTexts(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    names_: list[str]

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        check_is_fitted(self)
        return np.array(self.names_, object)

    def __sklearn_clone__(self) -> Self:
        """A lexicon never changes, so clones share it and all that it has worked out."""
        twin = type(self)(**self.get_params(deep=False))
        if output := getattr(self, "_sklearn_output_config", None):  # From `set_output`.
            twin.set_output(**output)
        return twin

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


class Tfidf(_OfTexts):
    """TF-IDF of stems, without stop words but with negations. Each row has the length 1.

    The default takes 1 + the logarithm of a count. `min_df` is the number of training texts that
    a stem must be in.
    """

    def __init__(self, language: str = "no", *, plain: bool = False, min_df: int = 1) -> None:
        self.language, self.plain, self.min_df = language, plain, min_df

    def fit(self, X: Texts, y: object = None) -> Self:
        index = _analysed(X, self.language)
        self.names_ = _vocabulary(index, self.min_df)
        self.weighting_ = TfidfTransformer(sublinear_tf=not self.plain).fit(self._counts(index))
        return self

    def transform(self, X: Texts) -> csr_matrix:
        check_is_fitted(self)
        return _compact(self.weighting_.transform(self._counts(_analysed(X, self.language))))

    def _counts(self, index: Index) -> csr_array:
        counts = regrouped(stems_of(index).counts, _columns(index, self.names_), len(self.names_))
        counts.sort_indices()  # Or a row's length would be summed in the order of the corpus.
        return counts


class SentimentVector(_OfTexts):
    """SV. As published, it has TF-IDF's columns, with the lexicon's score for each word in a text.

    The default has a column for each entry, with the sum of its hits under the weighted rule.
    Each row then has the length `scale`, so that a few hits do not drown a row of TF-IDF.
    """

    def __init__(self, lexicon: Lexicon, *, plain: bool = False, scale: float = 0.5) -> None:
        self.lexicon, self.plain, self.scale = lexicon, plain, scale

    def fit(self, X: Texts, y: object = None) -> Self:
        check_lexicon(self.lexicon)
        if self.plain:
            self.names_ = _vocabulary(_analysed(X, self.lexicon.language))
        else:
            self.names_ = [
                entry.spelling + (f" ({entry.word_class.name.lower()})" if entry.word_class else "")
                for entry in self.lexicon
            ]
        return self

    def transform(self, X: Texts) -> csr_matrix:
        check_is_fitted(self)
        index = _analysed(X, self.lexicon.language)
        if not self.plain:
            sums = counting.weighted_hits(index, self.lexicon).sums
            return _compact(self.scale * normalize(sums))
        columns = np.append(_columns(index, self.names_), -1)[stems_of(index).of_reading]
        by_reading = counting.plain_hits(index, self.lexicon)
        by_stem = Hits(*(regrouped(part, columns, len(self.names_)) for part in by_reading))
        return _compact(means_of(by_stem))


class SentimentStatistics(_OfTexts):
    """SS: the seven `STATISTICS` of a text's hits.

    The default takes the weighted rule's hits and adds its score, divides counts and sums by the
    root of the text's length, and gives each column the mean 0 and the deviation `scale`. A small
    scale holds a regularised classifier back from leaning on them alone, which it is apt to do
    where the lexicon has learned from the training texts.
    """

    def __init__(self, lexicon: Lexicon, *, plain: bool = False, scale: float = 0.1) -> None:
        self.lexicon, self.plain, self.scale = lexicon, plain, scale

    def fit(self, X: Texts, y: object = None) -> Self:
        check_lexicon(self.lexicon)
        self.names_ = list(STATISTICS) if self.plain else [*STATISTICS, RULE_SCORE]
        self.scaler_ = None if self.plain else StandardScaler().fit(self._statistics(X))
        return self

    def transform(self, X: Texts) -> NDArray[np.float64]:
        check_is_fitted(self)
        statistics = self._statistics(X)
        return self.scale * self.scaler_.transform(statistics) if self.scaler_ else statistics

    def _statistics(self, texts: Texts) -> NDArray[np.float64]:
        index = _analysed(texts, self.lexicon.language)
        hits = (counting.plain_hits if self.plain else counting.weighted_hits)(index, self.lexicon)
        scores, roots = means_of(hits), np.sqrt(np.maximum(np.diff(index.tokens.bounds), 1))
        # Unlisted words score 0, so the lowest is never above it, nor the highest below.
        lowest, highest = scores.min(1).toarray(), scores.max(1).toarray()
        extremes = np.column_stack([lowest.clip(max=0), highest.clip(min=0)])
        numbers = [hits.counts.multiply(side).sum(axis=1) for side in (scores > 0, scores < 0)]
        positive, negative = hits.sums.maximum(0).sum(axis=1), (-hits.sums).maximum(0).sum(axis=1)
        totals = np.column_stack([*numbers, positive, negative])
        outweighs = (negative - positive).round(9) > 0
        if self.plain:
            return np.column_stack([extremes, totals, outweighs])
        score = counting.weighted_scores(index, self.lexicon).values
        return np.column_stack([extremes, totals / roots[:, None], outweighs, score / roots])


def _analysed(texts: Texts, language: str) -> Index:
    if isinstance(texts, Index):
        return texts
    if isinstance(texts, str) or getattr(texts, "ndim", 1) != 1:
        raise NorLexError("Give a list or one column of texts, not a single text or a table.")
    listed = tuple(texts)
    if not listed:
        raise NorLexError("There are no texts. A generator can be read only once: give a list.")
    for row, text in enumerate(listed):
        if not isinstance(text, str):
            raise NorLexError(f"Row {row} is not a text: {text!r:.40}.")
    return _index_of(listed, check_language(language))


@lru_cache(maxsize=2)
def _index_of(texts: tuple[str, ...], language: str) -> Index:
    """The transformers of a union get the same texts, one after the other."""
    return Index.of(analyse(texts, language), language)


def _vocabulary(index: Index, min_df: int = 1) -> list[str]:
    stems, _, counts = stems_of(index)
    common = np.bincount(counts.indices, minlength=len(stems)) >= max(1, min_df)
    if not common.any():
        raise NorLexError(f"No word but stop words is in {min_df} or more of the training texts.")
    return sorted(stems[column] for column in np.flatnonzero(common).tolist())


def _columns(index: Index, vocabulary: list[str]) -> NDArray[np.int32]:
    places = {stem: column for column, stem in enumerate(vocabulary)}
    return np.array([places.get(stem, -1) for stem in stems_of(index).stems], np.int32)


def _compact(matrix: csr_array) -> csr_matrix:
    """This constructor narrows the indices to the 32 bits that liblinear requires."""
    matrix.sort_indices()
    return csr_matrix((matrix.data, matrix.indices, matrix.indptr), matrix.shape, np.float32)
