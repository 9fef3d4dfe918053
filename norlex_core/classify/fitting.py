"""The features of a divided corpus, and one classifier's run on them."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.svm import LinearSVC

from norlex_core.classify import counting
from norlex_core.classify.bayes import SparseGaussianNB
from norlex_core.classify.binary import moments
from norlex_core.classify.features import SentimentStatistics, SentimentVector, Tfidf
from norlex_core.classify.network import SparseMLP
from norlex_core.classify.results import Cell, Feature
from norlex_core.classify.settings import TITLES, GridSettings
from norlex_core.classify.splitting import Parts
from norlex_core.corpus import Corpus
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress
from norlex_core.scoring.index import Index
from norlex_core.scoring.selection import selected

HEAVIEST = 10  # On each side.


class Block(NamedTuple):
    """One kind of features."""

    matrices: list[csr_matrix]  # Of the training documents, the scored ones, and perhaps dev.
    names: list[str]
    words: list[str]
    steps: NDArray[np.float64]  # One deviation more of each. For a negative word, that is down.


def blocks_of(
    lexicon: Lexicon, corpus: Corpus, parts: Parts, settings: GridSettings, progress: Progress
) -> dict[str, Block]:
    """Vocabulary, IDF and scaling come from the training documents alone."""
    transformers = {
        "tfidf": Tfidf(corpus.language, plain=settings.plain),
        "sv": SentimentVector(lexicon, plain=settings.plain),
        "ss": SentimentStatistics(lexicon, plain=settings.plain),
    }
    whole = replace(corpus.index)  # Selections live as long as their index, and these are large.
    ascending, blocks = np.sort(parts.train), {}
    indexes = [selected(whole, rows) for rows in (ascending, parts.scored, parts.dev) if len(rows)]
    for number, (kind, transformer) in enumerate(transformers.items()):
        if any(kind in features.split("+") for features in settings.feature_sets):
            progress(number / len(transformers), f"Working out {TITLES[kind]}")
            transformer.fit(indexes[0])
            train, *rest = (csr_matrix(transformer.transform(i), dtype=np.float32) for i in indexes)
            train = train[ascending.searchsorted(parts.train)]
            means, variances = moments(train)
            steps = np.sqrt(variances) * (np.sign(means) if kind == "sv" else 1)
            words = _words(transformer, indexes[0])
            blocks[kind] = Block([train, *rest], transformer.names_, words, steps)
    counting.forget()
    return blocks


def classifier_of(name: str, settings: GridSettings) -> Any:
    """The paper gives no settings, so `plain` has scikit-learn's. The others were chosen on dev."""
    smoothing, alpha = (1e-9, 1) if settings.plain else (1, 0.1)
    # The primal solvers converge on the unscaled statistics too, and draw no random numbers.
    return {
        "nb": SparseGaussianNB(smoothing),
        "lr": LogisticRegression(alpha=alpha, solver="newton-cg", class_weight="balanced"),
        "svm": LinearSVC(dual=False, class_weight="balanced"),
        "mlp": SparseMLP(random_state=settings.seed),
    }[name]


def fit_cell(shared: tuple[dict[str, Block], Parts, GridSettings], model: tuple[str, str]) -> Cell:
    (all_blocks, parts, settings), (features, name) = shared, model
    blocks = {kind: all_blocks[kind] for kind in features.split("+")}
    by_part = zip(*(block.matrices for block in blocks.values()), strict=True)
    train, *others = (hstack(matrices, "csr") for matrices in by_part)
    fitted = classifier_of(name, settings).fit(train, parts.sides[parts.train])
    scores, *dev = (fitted.decision_function(part).astype(np.float64) for part in others)
    dev_auc = roc_auc_score(parts.sides[parts.dev], *dev) if dev else None
    heaviest = _heaviest(blocks, fitted.coef_[0])
    return Cell(features, name, parts.sides[parts.scored], scores, heaviest, dev_auc)


def _words(transformer: Any, train: Index) -> list[str]:
    if isinstance(transformer, SentimentStatistics):
        return [""] * len(transformer.names_)
    if isinstance(transformer, SentimentVector) and not transformer.plain:
        return [entry.spelling for entry in transformer.lexicon]
    return list(map(counting.commonest_lemmas(train).__getitem__, transformer.names_))


def _heaviest(blocks: dict[str, Block], slopes: NDArray[np.float64]) -> tuple[Feature, ...]:
    kinds = [kind for kind, block in blocks.items() for _ in block.names]
    names = [name for block in blocks.values() for name in block.names]
    words = [word for block in blocks.values() for word in block.words]
    weights = slopes * np.concatenate([block.steps for block in blocks.values()])
    order = np.argsort(-weights, kind="stable")
    ends = *order[weights[order] > 0][:HEAVIEST], *order[weights[order] < 0][-HEAVIEST:]
    return tuple(Feature(kinds[at], names[at], words[at], float(weights[at])) for at in ends)
