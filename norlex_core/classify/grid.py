"""The features of a divided corpus, and one classifier's run on them."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from norlex_core.classify import counting
from norlex_core.classify.bayes import SparseGaussianNB
from norlex_core.classify.binary import moments
from norlex_core.classify.features import SentimentStatistics, SentimentVector, Tfidf
from norlex_core.classify.network import SparseMLP
from norlex_core.classify.results import Cell, Feature, auc_of
from norlex_core.classify.settings import TITLES, FeatureSet, Settings
from norlex_core.classify.splitting import Parts
from norlex_core.corpus import Corpus
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.scoring.index import Index
from norlex_core.scoring.selection import selected

HEAVIEST = 10  # On each side.


class Block(NamedTuple):
    """One kind of features."""

    names: list[str]
    words: list[str]
    steps: NDArray[np.float64]  # One deviation more of each. For a negative word, that is down.
    parts: list[csr_matrix]


class Data(NamedTuple):
    """The parts are the training documents, the scored ones, and perhaps dev."""

    settings: Settings
    blocks: dict[str, Block]
    gold: list[NDArray[np.int8]]


def features_of(
    lexicon: Lexicon, corpus: Corpus, parts: Parts, settings: Settings, progress: Progress = silent
) -> Data:
    """Vocabulary, IDF and scaling come from the training documents alone."""
    transformers = {
        "tfidf": Tfidf(corpus.language, plain=settings.plain),
        "sv": SentimentVector(lexicon, plain=settings.plain),
        "ss": SentimentStatistics(lexicon, plain=settings.plain),
    }
    row_sets = [rows for rows in (parts.train, parts.scored, parts.dev) if len(rows)]
    whole = replace(corpus.index)  # Selections live as long as their index, and these are large.
    indexes, blocks = [selected(whole, rows) for rows in row_sets], {}
    for number, (kind, transformer) in enumerate(transformers.items()):
        if any(kind in features for features in settings.feature_sets):
            progress(number / len(transformers), f"Working out {TITLES[kind]}")
            transformer.fit(indexes[0])
            matrices = [csr_matrix(transformer.transform(one), dtype=np.float32) for one in indexes]
            words, (means, variances) = _words(transformer, indexes[0]), moments(matrices[0])
            steps = np.sqrt(variances) * (np.sign(means) if kind == "sv" else 1)
            blocks[kind] = Block(transformer.names_, words, steps, matrices)
    counting.forget()
    return Data(settings, blocks, [parts.sides[rows] for rows in row_sets])


def classifier_of(name: str, plain: bool = False, seed: int = 0) -> Any:
    """The paper gives no settings, so `plain` has scikit-learn's. The others were chosen on dev."""
    # The primal solvers converge on the unscaled statistics too, and draw no random numbers.
    return {
        "nb": SparseGaussianNB(1e-9 if plain else 1),
        "lr": LogisticRegression(
            alpha=1 if plain else 0.1, solver="newton-cg", class_weight="balanced"
        ),
        "svm": LinearSVC(dual=False, class_weight="balanced"),
        "mlp": SparseMLP(random_state=seed),
    }[name]


def fit_cell(data: Data, model: tuple[FeatureSet, str]) -> Cell:
    (features, name), settings = model, data.settings
    blocks = [data.blocks[kind] for kind in features]
    train, *others = (hstack(row, "csr") for row in zip(*(b.parts for b in blocks), strict=True))
    fitted = classifier_of(name, settings.plain, settings.seed).fit(train, data.gold[0])
    scores, *dev = (fitted.decision_function(part).astype(np.float64) for part in others)
    heaviest = _heaviest(features, blocks, fitted.coef_[0])
    dev_auc = auc_of(data.gold[2], dev[0]) if dev else None
    return Cell(features, name, data.gold[1], scores, heaviest, dev_auc)


def _words(transformer: Any, train: Index) -> list[str]:
    if isinstance(transformer, SentimentStatistics):
        return [""] * len(transformer.names_)
    if isinstance(transformer, SentimentVector) and not transformer.plain:
        return [entry.spelling for entry in transformer.lexicon]
    return list(map(counting.commonest_lemmas(train).__getitem__, transformer.names_))


def _heaviest(
    features: FeatureSet, blocks: list[Block], slopes: NDArray[np.float64]
) -> tuple[Feature, ...]:
    weights = slopes * np.concatenate([block.steps for block in blocks])
    order = np.argsort(-weights, kind="stable")
    ends = order[weights[order] > 0][:HEAVIEST], order[weights[order] < 0][-HEAVIEST:]
    starts = np.cumsum([0, *(len(block.names) for block in blocks)])
    heaviest = []
    for column in np.concatenate(ends).tolist():
        at = int(starts.searchsorted(column, "right")) - 1
        block, own, weight = blocks[at], column - starts[at], float(weights[column])
        heaviest.append(Feature(features[at], block.names[own], block.words[own], weight))
    return tuple(heaviest)
