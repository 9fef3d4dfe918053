"""The sentences in which a term is used."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import WHOLE, Corpus, Document
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.scores import Rule, Scores
from norlex_core.text import WordClass, spans

SIDE_TOKENS = 12


class Context(NamedTuple):
    before: str
    word: str
    after: str
    document: Document


def contexts_of(
    corpus: Corpus,
    spelling: str,
    word_class: WordClass | None = None,
    limit: int = 5,
    avoiding: Sequence[int] = (),
) -> list[Context]:
    """Spread over the ratings and labels. The rows to avoid are used only if no other has it."""
    scores, rows = _found(corpus, spelling, word_class)
    rows = others if len(others := np.setdiff1d(rows, avoiding)) else rows
    judged = rows[corpus.is_judged[rows]]
    rows = judged if len(judged) >= limit else rows
    rows = rows[np.lexsort((corpus.ratings[rows], corpus.labels[rows]))]
    picks = np.linspace(0, len(rows) - 1, min(limit, len(rows))).round().astype(np.intp)
    return [_context(corpus, row, scores.hits(row)[0].tokens) for row in rows[picks].tolist()]


def concordance(
    corpus: Corpus, spelling: str, word_class: WordClass | None = None
) -> Iterator[tuple[str, str, str, int]]:
    """Every use: the tokens before, of and after it, and the corpus row."""
    scores, rows = _found(corpus, spelling, word_class)
    tokens, forms = corpus.index.tokens, corpus.index.tokens.readings.forms
    for row in rows[np.argsort(~corpus.is_judged[rows], kind="stable")].tolist():
        ids = tokens.ids[tokens.bounds[row] : tokens.bounds[row + 1]]
        for hit in scores.hits(row):
            start, stop = hit.tokens.start, hit.tokens.stop
            parts = ids[max(0, start - 6) : start], ids[start:stop], ids[stop : stop + 6]
            before, word, after = (" ".join([forms[n] for n in part.tolist()]) for part in parts)
            yield before, word, after, row


def _found(
    corpus: Corpus, spelling: str, word_class: WordClass | None
) -> tuple[Scores, NDArray[np.intp]]:
    """In the training split, unless the corpus has no labels that the other splits could leak."""
    rows = corpus.rows_in("train" if corpus.is_judged.any() else WHOLE)
    alone = Decision(spelling, Polarity.POSITIVE, word_class=word_class)
    lexicon = Lexicon(spelling, decisions=(alone,), language=corpus.language)
    scores = Scores.of(corpus.index, lexicon, Rule.COUNT)
    return scores, np.intersect1d(rows, scores.matches.documents())


def _context(corpus: Corpus, row: int, hit: range) -> Context:
    document, tokens = corpus[row], corpus.index.tokens
    text, places = document.text, spans(document.text)
    opens = np.flatnonzero(tokens.opens_sentence[tokens.bounds[row] : tokens.bounds[row + 1]])
    sentence = np.searchsorted(opens, hit.start, side="right")
    opening, closing = np.append(opens, len(places))[sentence - 1 : sentence + 1]
    first, end = max(opening, hit.start - SIDE_TOKENS), min(closing, hit.stop + SIDE_TOKENS)
    start, stop = places[hit.start][0], places[hit.stop - 1][1]
    before, after = text[places[first][0] : start], text[stop : places[end - 1][1]]
    before = f"… {before}" if first > opening else before
    after = f"{after} …" if end < closing else after
    return Context(before, text[start:stop], after, document)
