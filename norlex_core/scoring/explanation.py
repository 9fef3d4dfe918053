"""Raw texts scored word by word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from norlex_core.lexicon.entry import Polarity, polarity_of
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.hits import LazyList
from norlex_core.scoring.index import Index
from norlex_core.scoring.rules import UNIT, Hit, Rule
from norlex_core.scoring.scores import Scores
from norlex_core.text import analyse, spans

BATCH_CHARACTERS = 24_000_000  # Bounds the memory, however many texts there are.


class Piece(NamedTuple):
    text: str
    hit: Hit | None


@dataclass(frozen=True)
class ScoredText:
    text: str
    score: float
    hits: Sequence[Hit]

    @property
    def label(self) -> Polarity:
        return polarity_of(self.score)

    @property
    def reason(self) -> str:
        """Why a neutral text is neutral."""
        if self.score:
            return ""
        return "the hits cancel out" if any(h.value for h in self.hits) else "lack of evidence"

    def pieces(self) -> list[Piece]:
        """The whole text, cut at the edges of its hits."""
        places, pieces, done = spans(self.text), [], 0
        for hit in self.hits:
            start, end = places[hit.tokens[0]][0], places[hit.tokens[-1]][1]
            pieces += [Piece(self.text[done:start], None), Piece(self.text[start:end], hit)]
            done = end
        return [piece for piece in [*pieces, Piece(self.text[done:], None)] if piece.text]

    def as_json(self) -> dict[str, Any]:
        hits = [_as_json(hit) for hit in self.hits if hit.value]
        reason = {"reason": self.reason} if self.reason else {}
        return {"label": self.label.value, "score": self.score, "hits": hits, **reason}


def explain(scores: Scores, document: int, text: str) -> ScoredText:
    return ScoredText(text, int(scores.units[document]) / UNIT, scores.hits(document))


def score_texts(
    texts: Iterable[str], lexicon: Lexicon, rule: Rule = Rule.WEIGHTED
) -> Iterator[ScoredText]:
    for batch in _batches(texts):
        index = Index.of(analyse(batch, lexicon.language), lexicon.language)
        values, table = Scores.of(index, lexicon, rule).explained(range(len(batch)))
        hits = map(LazyList, map(table.hits_of, range(len(batch))))
        yield from map(ScoredText, batch, values, hits, strict=True)
        del index, table, hits  # Or they would be held while the next batch is analysed.


def _as_json(hit: Hit) -> dict[str, Any]:
    """The parts of the weighted rule are there only where they played one."""
    shown = {"term": hit.entry.spelling, "value": hit.value, "negated": hit.negated}
    if hit.scale != 1:
        shown["scale"] = hit.scale
    if hit.baseline:
        shown["baseline"] = hit.baseline
    if hit.by_head:
        shown["by_head"] = True
    return shown


def _batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(text)
        size += len(text) + 60  # Empty texts take room too.
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
