"""The papers' data, and what stands in for it where the workspace lacks it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.workspace import builtin
from norlex_core.workspace.builtin import ANALOGIES, SYNONYMS
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.store.names import unknown
from norlex_core.workspace.workspace import Workspace


class Datum(NamedTuple):
    """One piece of the data behind a figure."""

    name: str
    about: str
    stands_for: str = ""  # The paper's own data, unless this is it.
    commands: tuple[str, ...] = ()  # How to bring that in, and then any better stand-in.

    def __str__(self) -> str:
        return f"{self.name} for {self.stands_for}" if self.stands_for else self.name


class Original(NamedTuple):
    title: str
    kind: Kind
    commands: dict[str, str]  # How each name gets into a workspace: the original's comes first.
    built_in: str = ""  # The last resort.

    @property
    def name(self) -> str:
        return next(iter(self.commands))

    def datum(self, name: str, about: str) -> Datum:
        if name == self.name:
            return Datum(name, about)
        rank = list(self.commands).index(name) if name in self.commands else None
        return Datum(name, about, self.title, tuple(self.commands.values())[:rank])


def advice(commands: tuple[str, ...]) -> str:
    return ", or as a stand-in: ".join(commands)


def _imported(title: str, kind: Kind, name: str, public: str = "", built_in: str = "") -> Original:
    commands = {name: f"norlex import {kind} PATH --name {name}"}
    commands |= {public: f"norlex get {public}"} if public else {}
    return Original(title, kind, commands, built_in)


NOREC = _imported("NoReC 1.0", Kind.CORPUS, "norec-1.0", "norec", builtin.SAMPLE)
PROS_AND_CONS = _imported(
    "Pros and Cons", Kind.CORPUS, "pros-and-cons", "norec_sentence", builtin.SAMPLE
)
REST = _imported("the rest of Pros and Cons", Kind.CORPUS, "pros-and-cons-rest")
POLARITY = _imported("the polarity file", Kind.CORPUS, "norec-polarity")
LIU = _imported("Liu's lexicon", Kind.LEXICON, "liu-lexicon", "norsentlex", "norlex-no")
WORDNET = Original(
    "Norwegian WordNet",
    Kind.LEXICON,
    {
        "norwegian-wordnet": "norlex induce wordnet PATH --save norwegian-wordnet",
        "dannet": "norlex induce wordnet PATH --language da --save dannet",
    },
)
SYNONYM_SET, ANALOGY_SET = (
    Original(f"the Norwegian {title} Test Set", Kind.TEST_SET, {name: f"norlex get {name}"})
    for title, name in (("Synonymy", SYNONYMS), ("Analogy", ANALOGIES))
)
NEWS = {
    (skip_gram, width): _imported(f"newspaper {title} {width}", Kind.VECTORS, f"{name}-{width}")
    for skip_gram, title, name in (
        (True, "fastText skip-gram", "news-skipgram"),
        (False, "word2vec CBOW", "news-cbow"),
    )
    for width in (100, 300, 600)
}
REPLACEABLE = {
    original.name: original
    for original in (NOREC, PROS_AND_CONS, REST, POLARITY, WORDNET, LIU, *NEWS.values())
}


class Inputs:
    """`use` maps an original's name to what the user wants in its place."""

    def __init__(self, workspace: Workspace, use: Mapping[str, str]) -> None:
        self._workspace, self._use = workspace, use
        for original, name in use.items():
            if original not in REPLACEABLE:
                known = ", ".join(REPLACEABLE)
                raise NorLexError(f"The papers have no data called {original!r}. Choose {known}.")
            kind = REPLACEABLE[original].kind
            if name not in workspace.names(kind):
                raise unknown(name, kind, workspace.names(kind))

    def found(self, original: Original) -> str:
        """The best of the names that the workspace has, or none."""
        held = (name for name in original.commands if name in self._workspace.names(original.kind))
        return self._use.get(original.name) or next(held, original.built_in)

    def needed(self, original: Original) -> str:
        if name := self.found(original):
            return name
        commands = tuple(original.commands.values())
        raise NorLexError(f"This needs {original.title}: {advice(commands)}")

    def corpus(self, original: Original) -> tuple[Corpus, Datum]:
        name = self.needed(original)
        corpus = self._workspace.corpus(name)
        if corpus.is_illustration:  # It holds reviews, with ratings, and short lines, with labels.
            is_review = ~np.isnan(corpus.ratings)
            part, kept = ("reviews", is_review) if original is NOREC else ("lines", ~is_review)
            corpus = replace(judged_only(corpus, kept), name=f"{name} {part}")
            about = f"{kept.sum():,} model-written texts, so its figures are an illustration only"
            return corpus, original.datum(corpus.name, about)
        about, judged = f"{len(corpus):,} documents", corpus.is_judged.sum()
        if judged < len(corpus):
            about = f"the rated subset, {judged:,} of {about}"
        return corpus, original.datum(name, about)

    def with_rest(self, corpus: Corpus) -> tuple[Corpus, Datum]:
        """The corpus with more training documents at its end."""
        if not self.found(REST):
            return corpus, REST.datum("nothing", "no more training texts, so a + changes nothing")
        rest, datum = self.corpus(REST)
        more = [rest[row]._replace(split="train") for row in range(len(rest))]
        documents = [corpus[row] for row in range(len(corpus))] + more
        return Corpus.of(f"{corpus.name}+", documents, corpus.language), datum

    def lexicon(self, original: Original) -> tuple[Lexicon, Datum]:
        lexicon = self._workspace.lexicon(self.needed(original))
        about = f"{len(lexicon):,} entries"
        if lexicon.decisions:
            about += f", after {len(lexicon.decisions):,} decisions"
        if lexicon.language != "no":
            about += f", in the language {lexicon.language!r} but read as Norwegian"
        return replace(lexicon, language="no"), original.datum(lexicon.name, about)


def judged_only(corpus: Corpus, kept: NDArray[np.bool_]) -> Corpus:
    """The other documents lose their ratings and labels."""
    ratings = pa.array(corpus.ratings, mask=~kept | np.isnan(corpus.ratings))
    return with_details(corpus, rating=ratings, label=corpus.labels * kept)


def with_details(corpus: Corpus, **columns: Any) -> Corpus:
    details = corpus.details
    return replace(corpus, details=pa.table(details.to_pydict() | columns, details.schema))
