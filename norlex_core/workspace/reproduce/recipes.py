"""What a row of a table is about. Equal recipes share one model.

They are dataclasses, since two tuples of different kinds would be equal.
"""

from dataclasses import dataclass
from enum import StrEnum

from norlex_core.classify.settings import FEATURES, FeatureSet
from norlex_core.embed.finetuning import FineTuning
from norlex_core.embed.training import Training
from norlex_core.induce.potts import Thresholds
from norlex_core.lexicon.entry import Polarity


class Texts(StrEnum):
    REVIEWS = "reviews"  # NoReC.
    SHORT = "short"  # Pros and Cons.
    SHORT_PLUS = "short+"  # With the summaries that are outside NoReC's splits, for training.
    POLARITY = "polarity"  # In neither paper, but with many more labelled reviews.


@dataclass(frozen=True)
class Trained:
    training: Training
    on_news: bool = False  # The thesis's newspaper vectors, if the workspace has them.


@dataclass(frozen=True)
class Tuned:
    """A CNN, and the vectors that it leaves."""

    parent: Trained
    texts: Texts
    settings: FineTuning
    second: Trained | None = None


@dataclass(frozen=True)
class Retrofitted:
    parent: Trained
    hold_out: float = 0.0


Model = Trained | Tuned | Retrofitted


@dataclass(frozen=True)
class Seeds:
    from_wordnet: bool = False


@dataclass(frozen=True)
class Expansion:
    model: Model
    seeds: Seeds
    plain: bool = True


@dataclass(frozen=True)
class WithoutStopWords:
    model: Model


@dataclass(frozen=True)
class Synonyms:
    seeds: Seeds


@dataclass(frozen=True)
class Potts:
    texts: tuple[Texts, ...]
    thresholds: Thresholds


Listed = Seeds | Expansion | WithoutStopWords | Synonyms | Potts
Words = Listed | Model  # A model stands for the seeds' plain expansion.


@dataclass(frozen=True)
class OnDev:
    """A CNN that is tested on the corpus's dev split instead of on CNN dev."""

    network: Tuned
    whole: bool = False  # Learns from CNN dev too.


@dataclass(frozen=True)
class Ranked:
    """One of the best networks of a random search, counted from 0."""

    base: Tuned
    rank: int


@dataclass(frozen=True)
class Neighbours:
    of: Model
    word: str
    k: int


@dataclass(frozen=True)
class Hits:
    of: Words
    texts: Texts
    side: Polarity


@dataclass(frozen=True)
class Classifier:
    """A table's row sets some of these, and its column the others."""

    labels: str = ""
    name: str = ""
    features: FeatureSet = FEATURES


Subject = Words | OnDev | Ranked | Neighbours | Hits | Classifier
