"""A word's inflected forms and its compounds."""

from typing import NamedTuple

from norlex_core.corpus import Corpus
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.guards import NEGATING_PREFIXES
from norlex_core.lexicon.term import term_of
from norlex_core.text import WordClass
from norlex_core.text.headwords import resolve

SHORTEST_BEGINNING = 3


class Relative(NamedTuple):
    word: str
    tokens: int


def forms_of(corpus: Corpus, spelling: str) -> list[Relative]:
    """The forms that the analysis reads as this lemma in the training split, commonest first."""
    index, forms = corpus.index, corpus.index.tokens.readings.forms

    def frequency(lemma: str) -> float:
        return float(index.counts[:, index.lemmas.equal_to(lemma)].sum())

    (lemma,) = resolve([term_of(spelling).text.strip('"')], corpus.language, frequency)
    rows = index.lemmas.equal_to(lemma)
    found: dict[str, int] = {}
    counts = index.counts[:, rows][corpus.rows_in("train")].sum(axis=0).tolist()
    for row, count in zip(rows, counts, strict=True):
        found[forms[row]] = found.get(forms[row], 0) + count
    return sorted((Relative(*form) for form in found.items() if form[1]), key=lambda r: -r.tokens)


def compounds_of(counts: WordCounts, spelling: str) -> list[Relative]:
    """Words of the same class that end in it: "kjempegod" for "god", but not its opposite."""
    head = counts.word_for(spelling)
    word_class, prefixes = counts.class_of(head), NEGATING_PREFIXES.get(counts.language, ())
    rows = [
        row
        for row in counts.rows_of(f"*{head}")
        if (beginning := counts.words[row].removesuffix(head).strip("-")) not in prefixes
        and len(beginning) >= SHORTEST_BEGINNING
        and counts.totals[row]
        and counts.classes[row] != WordClass.NAME
        and word_class in (None, counts.classes[row])
    ]
    totals = counts.tokens[rows].sum(axis=1).tolist()
    return [Relative(counts.words[row], total) for row, total in zip(rows, totals, strict=True)]
