"""The experiment in each row of each table, in the order of assets/published.json.

That file has the rows' labels and the columns, and `measures` says what each column measures.
"""

from collections.abc import Sequence
from dataclasses import replace

from norlex_core.classify.settings import CLASSIFIERS, FEATURE_SETS
from norlex_core.embed import designs
from norlex_core.embed.finetuning import PRESETS
from norlex_core.embed.training import Training
from norlex_core.induce.potts import Thresholds
from norlex_core.lexicon.entry import SIDES
from norlex_core.workspace.reproduce.recipes import (
    Classifier,
    Expansion,
    Hits,
    Model,
    Neighbours,
    OnDev,
    Potts,
    Ranked,
    Retrofitted,
    Seeds,
    Subject,
    Synonyms,
    Texts,
    Trained,
    Tuned,
    WithoutStopWords,
    Words,
)

REVIEWS, SHORT, SHORT_PLUS, POLARITY = Texts
WIDTHS = (100, 300, 600)

SEEDS, WORDNET = Seeds(), Seeds(from_wordnet=True)
NEWS, NEWS_300, NEWS_600 = (Trained(Training("fasttext", True, n), True) for n in WIDTHS)
NEWS_CBOW, NEWS_CBOW_300, NEWS_CBOW_600 = (
    Trained(Training("word2vec", False, n), True) for n in WIDTHS
)
SKIP_GRAM, CBOW = (Trained(Training(skip_gram=way)) for way in (True, False))
CONTENT_SKIP_GRAM, CONTENT_CBOW = (
    Trained(Training(skip_gram=way, content_words=True)) for way in (True, False)
)

UNFREEZING = PRESETS["best"]
DYNAMIC = UNFREEZING._replace(frozen_epochs=0)
TWO_CHANNELS = DYNAMIC._replace(mode="two-channel")
BASELINE, BASELINE_SHORT, BASELINE_PLUS = (
    Tuned(NEWS, texts, PRESETS["baseline"]._replace(mode="static"))
    for texts in (REVIEWS, SHORT, SHORT_PLUS)
)
ON_REVIEWS, ON_SHORT = (Tuned(NEWS, texts, DYNAMIC) for texts in (REVIEWS, SHORT_PLUS))
OPTIMISED = {name: Tuned(NEWS, REVIEWS, one) for name, one in designs.optimisers(DYNAMIC).items()}

TWO_CLASSES, SIX_RATINGS = Thresholds(), Thresholds(six_ratings=True)
FINAL_POTTS = Potts((REVIEWS, SHORT), Thresholds(keep_stop_words=False))
FINAL_TUNED, FINAL_RETROFIT = Tuned(NEWS, REVIEWS, UNFREEZING), Retrofitted(CONTENT_CBOW)
FINAL_MODELS: tuple[Model, ...] = NEWS, FINAL_TUNED, FINAL_RETROFIT


def _tuned(model: Trained) -> list[Subject]:
    """The model, and its four fine-tunings."""
    ways = [(texts, way) for texts in (REVIEWS, SHORT_PLUS) for way in (DYNAMIC, UNFREEZING)]
    return [model, *(Tuned(model, *way) for way in ways)]


def _retrofitted(*models: Trained) -> list[Subject]:
    return [one for model in models for one in (model, Retrofitted(model))]


def _hits(lexicon: Words) -> list[Subject]:
    return [Hits(lexicon, texts, side) for texts in (SHORT, REVIEWS) for side in SIDES]


EXPERIMENTS: dict[str, Sequence[Subject]] = {
    "3.4": [BASELINE, OnDev(BASELINE), OnDev(BASELINE, whole=True)],
    "3.7": [
        BASELINE_SHORT,
        BASELINE_PLUS,
        *(OnDev(cnn, whole) for whole in (False, True) for cnn in (BASELINE_SHORT, BASELINE_PLUS)),
    ],
    "4.1": [
        Potts((SHORT,), TWO_CLASSES),
        Potts((REVIEWS,), TWO_CLASSES),
        Potts((REVIEWS,), SIX_RATINGS),
        Potts((REVIEWS, SHORT), TWO_CLASSES),
    ],
    "4.3": [SEEDS, WORDNET],
    "4.4": [SEEDS, NEWS, NEWS_300, NEWS_600, NEWS_CBOW, NEWS_CBOW_300, NEWS_CBOW_600],
    "4.5": [SEEDS, WORDNET, Expansion(NEWS, WORDNET)],
    "4.6": [SEEDS, SKIP_GRAM, CBOW],
    "4.7": [SEEDS, CONTENT_SKIP_GRAM, CONTENT_CBOW],
    "4.8": [SEEDS, Synonyms(SEEDS)],
    "4.9": [Neighbours(NEWS, word, 5) for word in ("positiv", "lav", "sen", "lys")],
    "5.2": [BASELINE, BASELINE_PLUS],
    "5.4": [Ranked(BASELINE, rank) for rank in range(10)],
    "5.5": [SEEDS, NEWS, ON_REVIEWS, ON_SHORT],
    "5.6": [Neighbours(model, "god", 10) for model in (NEWS, ON_REVIEWS)],
    "5.7": [SEEDS, *OPTIMISED.values()],
    "5.8": [SEEDS, *_tuned(CONTENT_CBOW), *_tuned(CONTENT_SKIP_GRAM)],
    "5.9": [
        SEEDS,
        OPTIMISED[designs.STATIC],
        *(
            Tuned(NEWS, texts, TWO_CHANNELS, second)
            for texts in (REVIEWS, SHORT_PLUS)
            for second in (None, NEWS_CBOW_600)
        ),
    ],
    "5.10": [SEEDS, *_retrofitted(NEWS_CBOW, NEWS_CBOW_600, NEWS, NEWS_600)],
    "5.11": [SEEDS, *_retrofitted(CONTENT_CBOW, CONTENT_SKIP_GRAM)],
    "5.12": [
        *_retrofitted(NEWS_CBOW, NEWS_CBOW_600),
        *(NEWS, ON_REVIEWS, ON_SHORT, Retrofitted(NEWS)),
        *_retrofitted(NEWS_600),
    ],
    "5.13": [
        NEWS,
        *(OPTIMISED[name] for name in ("adadelta", "adam", "rmsprop")),
        *(OPTIMISED[f"sgd {rate}"] for rate in (0.01, 0.05, 0.1)),
    ],
    "5.14": [
        *(CBOW, *_tuned(CONTENT_CBOW), Retrofitted(CONTENT_CBOW)),
        *(SKIP_GRAM, *_tuned(CONTENT_SKIP_GRAM), Retrofitted(CONTENT_SKIP_GRAM)),
    ],
    "6.1": _hits(FINAL_POTTS),
    "6.2": [*_hits(NEWS), *_hits(FINAL_TUNED)],
    "6.3": _hits(FINAL_RETROFIT),
    "6.4": [
        FINAL_POTTS,
        *FINAL_MODELS,
        *map(WithoutStopWords, FINAL_MODELS),
        *(Expansion(model, SEEDS, plain=False) for model in FINAL_MODELS),
        replace(FINAL_TUNED, texts=POLARITY),
    ],
    "liu-3": [Classifier(name=name) for name in CLASSIFIERS],
    "liu-4": [Classifier("all", features=features) for features in FEATURE_SETS],
    "liu-5": [Classifier("clear", features=features) for features in FEATURE_SETS],
}
