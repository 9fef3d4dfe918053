"""The papers' data, and what stands in for it where the workspace lacks it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.formats.relations import Synonyms, read_synonyms
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.workspace import builtin
from norlex_core.workspace.reproduce.context import Context, once
from norlex_core.workspace.reproduce.experiments import PAPERS
from norlex_core.workspace.reproduce.results import Input
from norlex_core.workspace.store.catalogue import Kind
from norlex_core.workspace.store.names import unknown

ORIGINALS = PAPERS["originals"]
NOREC = "norec-1.0"


def check_stand_ins(context: Context) -> None:
    for original, name in context.use.items():
        if original not in ORIGINALS:
            known = ", ".join(ORIGINALS)
            raise NorLexError(f"The papers have no data called {original!r}. Choose {known}.")
        if name not in context.workspace.names(kind := Kind(ORIGINALS[original]["kind"])):
            raise unknown(name, kind, context.workspace.names(kind))


def found(context: Context, original: str) -> str:
    """The name of the best that the workspace has, or none."""
    about = ORIGINALS[original]
    ranked = original, about.get("stand_in"), about.get("built_in")
    held = (name for name in ranked if name in context.workspace.names(Kind(about["kind"])))
    return context.use.get(original) or next(held, "")


def note_use(context: Context, original: str, name: str, description: str) -> None:
    about = ORIGINALS[original]
    better = about["commands"][:1] if name == about.get("stand_in") else about["commands"]
    stand_in = Input(name, description, about["title"], tuple(better))
    context.used.append(Input(name, description) if name == original else stand_in)


def advice(commands: Iterable[str]) -> str:
    return ", or as a stand-in: ".join(commands)


@once
def corpus(context: Context, original: str) -> Corpus:
    whole = context.workspace.corpus(_needed(context, original))
    about, judged = f"{len(whole):,} documents", whole.is_judged.sum()
    if whole.is_illustration:  # It holds reviews, with ratings, and short lines, with labels.
        is_review = ~np.isnan(whole.ratings)
        part, kept = ("reviews", is_review) if original == NOREC else ("lines", ~is_review)
        whole = replace(_judged_only(whole, kept), name=f"{whole.name} {part}")
        about = f"{kept.sum():,} model-written texts, so its figures are an illustration only"
    elif judged < len(whole):
        about = f"the rated subset, {judged:,} of {about}"
    note_use(context, original, whole.name, about)
    return whole


@once
def sampled(context: Context, original: str, split: str, labels: str, most: int) -> Corpus:
    """In quick mode, only `most` tokens of the split keep their labels."""
    is_rest = "adds_to" in ORIGINALS[original]
    whole = _with_rest(context, original) if is_rest else corpus(context, original)
    rows = np.random.default_rng(0).permutation(whole.labelled(split, labels).rows)
    surplus = rows[np.diff(whole.index.tokens.bounds)[rows].cumsum() > most]
    if not context.quick or not len(surplus):
        return whole
    about = f"{len(rows) - len(surplus):,} of {len(rows):,} documents ({split}, labels {labels})"
    context.used.append(Input(f"a sample of {whole.name}", f"quick mode uses {about}"))
    return _judged_only(whole, ~np.isin(np.arange(len(whole)), surplus))


@once
def lexicon(context: Context, original: str) -> Lexicon:
    words = context.workspace.lexicon(_needed(context, original))
    about = f"{len(words):,} entries"
    if words.decisions:
        about += f", after {len(words.decisions):,} decisions"
    if words.language != "no":
        about += f", in the language {words.language!r} but read as Norwegian"
    note_use(context, original, words.name, about)
    return replace(words, language="no")


def test_set(context: Context, name: str) -> Path:
    file, kind = context.workspace.test_set(name), name.removeprefix("norwegian-")
    context.used.append(Input(name, f"the Norwegian test set of {kind}"))
    return file


@once
def synonyms(context: Context) -> Synonyms:
    return read_synonyms(test_set(context, builtin.SYNONYMS))


def with_details(corpus: Corpus, **columns: Any) -> Corpus:
    details = corpus.details
    return replace(corpus, details=pa.table(details.to_pydict() | columns, details.schema))


def _with_rest(context: Context, original: str) -> Corpus:
    """The corpus that the original adds training texts to, with those."""
    start = corpus(context, ORIGINALS[original]["adds_to"])
    if not found(context, original):
        note_use(context, original, "nothing", "no more training texts, so a + changes nothing")
        return start
    rest = corpus(context, original)
    documents = [start[row] for row in range(len(start))]
    documents += [rest[row]._replace(split="train") for row in range(len(rest))]
    return Corpus.of(f"{start.name}+", documents, start.language)


def _judged_only(corpus: Corpus, kept: NDArray[np.bool_]) -> Corpus:
    """The other documents lose their ratings and labels."""
    ratings = pa.array(corpus.ratings, mask=~kept | np.isnan(corpus.ratings))
    return with_details(corpus, rating=ratings, label=np.where(kept, corpus.labels, 0))


def _needed(context: Context, original: str) -> str:
    if name := found(context, original):
        return name
    about = ORIGINALS[original]
    raise NorLexError(f"This needs {about['title']}: {advice(about['commands'])}")
