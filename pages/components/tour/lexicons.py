"""The tour's lexicons, and their scores. A workspace's edits do not reach them."""

from functools import lru_cache

from norlex_core.corpus import Corpus
from norlex_core.evaluation import Evaluation, evaluate
from norlex_core.induce import Growth, expand
from norlex_core.lexicon import Lexicon, lexicon_of
from norlex_core.scoring import Rule
from norlex_core.workspace import builtin
from pages.components.shell import session
from pages.components.tour import scratch

PUBLISHED = Growth(plain=True)


def seeds() -> Lexicon:
    return builtin.lexicon(builtin.SEEDS)


def general() -> Lexicon:
    return builtin.lexicon(builtin.NORLEX_NO)


def for_reviews() -> Lexicon:
    return builtin.lexicon(builtin.NORLEX_REVIEWS)


def grown(vectors: str = builtin.NOREC, k: int = PUBLISHED.k) -> Lexicon:
    return _grown(vectors, k)


def own() -> Lexicon:
    return scratch.on_top_of(grown(builtin.CNN))


def scored(lexicon: Lexicon) -> Evaluation:
    return _evaluated(lexicon, session.corpus(), session.labels(), session.rule())


def bars(count: int) -> dict[str, Evaluation | None]:
    """The score after each step. Those after the first `count` are not yet worked out."""
    makers = {
        "Seeds": seeds,
        "Expanded": grown,
        "Fine-tuned": lambda: grown(builtin.CNN),
        "Pruned by you": own,
        builtin.NORLEX_NO: general,
        builtin.NORLEX_REVIEWS: for_reviews,
    }
    return {
        title: scored(make()) if place < count else None
        for place, (title, make) in enumerate(makers.items())
    }


@lru_cache(maxsize=16)
def _grown(vectors: str, k: int) -> Lexicon:
    growth = PUBLISHED._replace(k=k)
    return lexicon_of(expand(seeds(), builtin.vectors(vectors), growth, builtin.counts()))


@lru_cache(maxsize=32)
def _evaluated(lexicon: Lexicon, corpus: Corpus, labels: str, rule: Rule) -> Evaluation:
    return evaluate(lexicon, corpus, "dev", labels, rule)
