"""The table of induction methods. A row is all that `Inducer`, the command and the page need."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from norlex_core.induce.learned.learning import Learning, learn
from norlex_core.induce.sentprop import Walk, sentprop
from norlex_core.induce.so_pmi import Association, so_pmi
from norlex_core.induce.synonyms import SynonymGrowth, expand_by_synonyms
from norlex_core.induce.transfer import Transfer, transfer
from norlex_core.lexicon.source import Source
from norlex_core.settings import Settings

# What a method can ask for. The user names the first kind, and NorLex has the second.
#   seeds: Lexicon      vectors: Vectors    corpus: Corpus      corpora: list[Corpus]
#   thesaurus: Synonyms model: Encoder
#   counts: WordCounts  neutral: set[str]   progress: Progress  counter: Corpus to WordCounts
Input = (
    Literal["seeds", "vectors", "corpus", "corpora", "thesaurus", "model"]
    | Literal["counts", "neutral", "progress", "counter"]
)


class Method(NamedTuple):
    name: str  # Of the command, and of the sources that it makes.
    title: str  # Of its tab.
    run: Callable[..., Source]  # It is called with its inputs and `settings`, all by name.
    inputs: tuple[Input, ...]
    defaults: Settings
    summary: str  # One line, for `--help`.
    explanation: str  # For "How this works".
    formula: str = ""  # In LaTeX.
    is_slow: bool = False  # The page then runs it as a job, and not on each change of a setting.
    preview: Mapping[str, object] | None = None  # Settings that make a slow one quick and rough.


METHODS = {
    method.name: method
    for method in [
        Method(
            "learned",
            "Learned",
            learn,
            ("corpora", "seeds", "vectors", "counts", "counter", "progress"),
            Learning(),
            "Learn words, weights and a baseline from the training splits.",
            "One logistic regression gives each word a weight: a part from its vector, which it "
            "shares with similar words, and a part of its own. A word stays only if it resembles "
            "the seeds, and its texts and its vector agree on its side.",
            r"weight(w) = vector(w) \cdot a + u_w",
            is_slow=True,
        ),
        Method(
            "sentprop",
            "SentProp",
            sentprop,
            ("seeds", "vectors", "counts", "progress"),
            Walk(),
            "Spread the seeds' sides by random walks over the nearest neighbours.",
            "A walk starts at one side's seeds, steps between nearest neighbours, and starts over "
            "with the chance 1 − β. A word's score is the positive walk's share of its visits, and "
            "± is how much that varies when some seeds are left out.",
            r"p = \beta T p + (1 - \beta) s \qquad score = \frac{p_+}{p_+ + p_-}",
            is_slow=True,
            preview={"max_words": 6000},
        ),
        Method(
            "transfer",
            "Transfer",
            transfer,
            ("corpus", "seeds", "neutral", "model", "progress"),
            Transfer(),
            "Propose a lexicon in the corpus's language, from a lexicon in any language.",
            "A multilingual encoder gives words of like meaning like vectors, whatever their "
            "language. Two regressions on the source's words and on neutral ones then give each of "
            "the corpus's words a grade, and a chance of carrying sentiment. It needs no labels.",
            r"weight(w) \propto (a \cdot v_w + b) \times \mathrm{clip}(c \cdot v_w + d, 0, 1)",
            is_slow=True,
        ),
        Method(
            "so-pmi",
            "SO-PMI",
            so_pmi,
            ("corpus", "seeds"),
            Association(),
            "Score words by which side's seeds they share sentences with.",
            "Counts the training sentences that a word shares with positive and with negative "
            "seeds. It needs no labels.",
            r"SO(w) = \log_2 \frac{n(w, +) / n(+)}{n(w, -) / n(-)}",
        ),
        Method(
            "synonyms",
            "Synonyms",
            expand_by_synonyms,
            ("thesaurus", "seeds"),
            SynonymGrowth(),
            "Grow seed words through a thesaurus.",
            "Each iteration adds all synonyms of the words that were new in the last one.",
        ),
    ]
}
