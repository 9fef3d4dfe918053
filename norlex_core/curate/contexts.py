"""The sentences in which a term is used."""

from typing import NamedTuple

import numpy as np

from norlex_core.corpus import Corpus, Document
from norlex_core.entries import Decision, Polarity
from norlex_core.lexicon import Lexicon
from norlex_core.scoring import Rule, Scores
from norlex_core.text import WordClass, spans

SIDE_TOKENS = 12


class Context(NamedTuple):
    before: str
    word: str
    after: str
    document: Document


def contexts_of(
    corpus: Corpus, spelling: str, word_class: WordClass | None = None, limit: int = 5
) -> list[Context]:
    """From the training split alone, and spread over its ratings and labels."""
    alone = Decision(spelling, Polarity.POSITIVE, word_class=word_class)
    lexicon = Lexicon(spelling, decisions=(alone,), language=corpus.language)
    scores = Scores.of(corpus.index, lexicon, Rule.COUNT)
    rows = corpus.rows_in("train")
    rows = rows[scores.units[rows] > 0]
    judged = rows[corpus.is_judged[rows]]
    rows = judged if len(judged) >= limit else rows
    rows = rows[np.lexsort((corpus.ratings[rows], corpus.labels[rows]))]
    picks = np.linspace(0, len(rows) - 1, min(limit, len(rows))).round().astype(np.intp)
    return [_context(corpus, row, scores.hits(row)[0].tokens) for row in rows[picks].tolist()]


def _context(corpus: Corpus, row: int, hit: range) -> Context:
    document, tokens = corpus[row], corpus.index.tokens
    text, places = document.text, spans(document.text)
    opens = np.flatnonzero(tokens.opens_sentence[tokens.bounds[row] : tokens.bounds[row + 1]])
    sentence = np.searchsorted(opens, hit.start, side="right")
    opening, closing = np.append(opens, len(places))[sentence - 1 : sentence + 1]
    first, end = max(opening, hit.start - SIDE_TOKENS), min(closing, hit.stop + SIDE_TOKENS)
    start, stop = places[hit.start][0], places[hit.stop - 1][1]
    before = "… " * int(first > opening) + text[places[first][0] : start]
    after = text[stop : places[end - 1][1]] + " …" * int(end < closing)
    return Context(before, text[start:stop], after, document)
