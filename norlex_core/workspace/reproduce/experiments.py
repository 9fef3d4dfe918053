"""The experiment in each row of each table, in the order of assets/published.json.

That file has the rows' labels and the columns, and `measures` says what each column measures.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from norlex_core.classify.settings import ALL_FEATURES, CLASSIFIERS, FEATURE_SETS
from norlex_core.embed import designs
from norlex_core.embed.finetuning import PRESETS, FineTuning
from norlex_core.embed.training import Training
from norlex_core.induce.potts import Thresholds
from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.workspace.reproduce.inputs import NOREC, POLARITY, PROS_AND_CONS, REST


class Model(NamedTuple):
    """Vectors that are trained, and then perhaps fine-tuned by a CNN, or retrofitted."""

    training: Training
    on_news: bool = False  # The thesis's newspaper vectors, if the workspace has them.
    tuned_on: str = ""
    tuning: FineTuning | None = None
    second: Model | None = None  # The CNN's static channel.
    retrofitted: bool = False
    hold_out: float = 0.0  # The share of the synonyms that retrofitting does not get.

    def tuned(self, corpus: str, tuning: FineTuning, second: Model | None = None) -> Model:
        return self._replace(tuned_on=corpus, tuning=tuning, second=second)


class Experiment(NamedTuple):
    """Unless it says otherwise, its lexicon is the seeds, plainly expanded through any model."""

    model: Model | None = None
    wordnet_seeds: bool = False
    guarded: bool = False
    drop_stop_words: bool = False
    add_synonyms: bool = False
    potts_of: tuple[str, ...] = ()
    thresholds: Thresholds = Thresholds()
    # The rest say what a column is to look at.
    neighbours: tuple[str, int] = ("", 0)  # Of which word, and how many.
    hits: tuple[str, Polarity] | None = None  # In which corpus, and on which side.
    rank: int | None = None  # In a random search that starts from the model, counted from 0.
    tested_on_dev: bool = False  # The corpus's dev split, in the place of CNN dev.
    learns_cnn_dev: bool = False
    classifier: str = ""
    features: str = ALL_FEATURES
    labels: str = ""


WIDTHS = (100, 300, 600)
NEWS, NEWS_300, NEWS_600 = (Model(Training("fasttext", True, n), on_news=True) for n in WIDTHS)
NEWS_CBOW, NEWS_CBOW_300, NEWS_CBOW_600 = (
    Model(Training("word2vec", False, n), on_news=True) for n in WIDTHS
)
SKIP_GRAM, CBOW = (Model(Training(skip_gram=way)) for way in (True, False))
CONTENT_SKIP_GRAM = Model(Training(skip_gram=True, content_words=True))
CONTENT_CBOW = Model(Training(skip_gram=False, content_words=True))

STATIC, UNFREEZING = PRESETS["baseline"]._replace(mode="static"), PRESETS["best"]
DYNAMIC = UNFREEZING._replace(frozen_epochs=0)
TWO_CHANNELS = DYNAMIC._replace(mode="two-channel")
CNN, CNN_SHORT, CNN_PLUS = (NEWS.tuned(one, STATIC) for one in (NOREC, PROS_AND_CONS, REST))
ON_REVIEWS, ON_SHORT = NEWS.tuned(NOREC, DYNAMIC), NEWS.tuned(REST, DYNAMIC)
OPTIMISED = {name: NEWS.tuned(NOREC, one) for name, one in designs.optimisers(DYNAMIC).items()}
COMPARED_OPTIMISERS = ("adadelta", "adam", "rmsprop", "sgd 0.01", "sgd 0.05", "sgd 0.1")

SEEDS, WORDNET = Experiment(), Experiment(wordnet_seeds=True)
POTTS = Experiment(potts_of=(NOREC, PROS_AND_CONS))
FINAL_POTTS = POTTS._replace(thresholds=Thresholds(keep_stop_words=False))
FINAL_TUNED, FINAL_RETROFIT = NEWS.tuned(NOREC, UNFREEZING), CONTENT_CBOW._replace(retrofitted=True)
FINAL_MODELS = NEWS, FINAL_TUNED, FINAL_RETROFIT


def _and_tuned(model: Model) -> list[Model]:
    return [model, *(model.tuned(*way) for way in product((NOREC, REST), (DYNAMIC, UNFREEZING)))]


def _and_retrofitted(*models: Model) -> list[Model]:
    return [model._replace(retrofitted=way) for model in models for way in (False, True)]


def _and_on_dev(*models: Model) -> list[Model | Experiment]:
    ways = product((False, True), models)
    return [*models, *(Experiment(m, tested_on_dev=True, learns_cnn_dev=way) for way, m in ways)]


def _hits(lexicon: Experiment) -> list[Experiment]:
    return [lexicon._replace(hits=where) for where in product((PROS_AND_CONS, NOREC), SIDES)]


_ROWS: dict[str, Sequence[Model | Experiment]] = {
    "3.4": _and_on_dev(CNN),
    "3.7": _and_on_dev(CNN_SHORT, CNN_PLUS),
    "4.1": [
        Experiment(potts_of=(PROS_AND_CONS,)),
        Experiment(potts_of=(NOREC,)),
        Experiment(potts_of=(NOREC,), thresholds=Thresholds(six_ratings=True)),
        POTTS,
    ],
    "4.3": [SEEDS, WORDNET],
    "4.4": [SEEDS, NEWS, NEWS_300, NEWS_600, NEWS_CBOW, NEWS_CBOW_300, NEWS_CBOW_600],
    "4.5": [SEEDS, WORDNET, WORDNET._replace(model=NEWS)],
    "4.6": [SEEDS, SKIP_GRAM, CBOW],
    "4.7": [SEEDS, CONTENT_SKIP_GRAM, CONTENT_CBOW],
    "4.8": [SEEDS, Experiment(add_synonyms=True)],
    "4.9": [Experiment(NEWS, neighbours=(word, 5)) for word in ("positiv", "lav", "sen", "lys")],
    "5.2": [CNN, CNN_PLUS],
    "5.4": [Experiment(CNN, rank=rank) for rank in range(10)],
    "5.5": [SEEDS, NEWS, ON_REVIEWS, ON_SHORT],
    "5.6": [Experiment(model, neighbours=("god", 10)) for model in (NEWS, ON_REVIEWS)],
    "5.7": [SEEDS, *OPTIMISED.values()],
    "5.8": [SEEDS, *_and_tuned(CONTENT_CBOW), *_and_tuned(CONTENT_SKIP_GRAM)],
    "5.9": [
        *(SEEDS, OPTIMISED[designs.STATIC]),
        *(NEWS.tuned(NOREC, TWO_CHANNELS, second) for second in (None, NEWS_CBOW_600)),
        *(NEWS.tuned(REST, TWO_CHANNELS, second) for second in (None, NEWS_CBOW_600)),
    ],
    "5.10": [SEEDS, *_and_retrofitted(NEWS_CBOW, NEWS_CBOW_600, NEWS, NEWS_600)],
    "5.11": [SEEDS, *_and_retrofitted(CONTENT_CBOW, CONTENT_SKIP_GRAM)],
    "5.12": [
        *_and_retrofitted(NEWS_CBOW, NEWS_CBOW_600),
        *(NEWS, ON_REVIEWS, ON_SHORT, NEWS._replace(retrofitted=True)),
        *_and_retrofitted(NEWS_600),
    ],
    "5.13": [NEWS, *(OPTIMISED[name] for name in COMPARED_OPTIMISERS)],
    "5.14": [
        *(CBOW, *_and_tuned(CONTENT_CBOW), CONTENT_CBOW._replace(retrofitted=True)),
        *(SKIP_GRAM, *_and_tuned(CONTENT_SKIP_GRAM), CONTENT_SKIP_GRAM._replace(retrofitted=True)),
    ],
    "6.1": _hits(FINAL_POTTS),
    "6.2": [*_hits(Experiment(NEWS)), *_hits(Experiment(FINAL_TUNED))],
    "6.3": _hits(Experiment(FINAL_RETROFIT)),
    "6.4": [
        *(FINAL_POTTS, *FINAL_MODELS),
        *(Experiment(model, drop_stop_words=True) for model in FINAL_MODELS),
        *(Experiment(model, guarded=True) for model in FINAL_MODELS),
        NEWS.tuned(POLARITY, UNFREEZING),
    ],
    "liu-3": [Experiment(classifier=name) for name in CLASSIFIERS],
    "liu-4": [Experiment(features=features, labels="all") for features in FEATURE_SETS],
    "liu-5": [Experiment(features=features, labels="clear") for features in FEATURE_SETS],
}
EXPERIMENTS = {
    key: [Experiment(row) if isinstance(row, Model) else row for row in rows]
    for key, rows in _ROWS.items()
}
