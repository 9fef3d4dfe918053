"""The one function from text to tokens."""

import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from norlex_core.paths import ASSETS
from norlex_core.progress import Progress, silent
from norlex_core.text.languages import NORWEGIAN, check_language
from norlex_core.text.norwegian.lookup import Source
from norlex_core.text.norwegian.tagger import Tagger, load_tagger
from norlex_core.text.stream import Stream, renumber, stream_of_sentences, stream_of_texts
from norlex_core.text.tokeniser import fold, is_punctuation
from norlex_core.text.tokens import Readings, Tokens, WordClass

if TYPE_CHECKING:
    import pyarrow as pa

_BULK_CHARACTERS = 10_000  # From here on, Arrow saves more time than setting it up takes.
_BATCH_BYTES = 1 << 27  # Bounds the memory. Each batch looks its words up anew.
_MANY_TOKENS = 1 << 21
_LONGEST_WORD = 100
_LOADING = threading.Lock()


def analyse(texts: Sequence[str], language: str = NORWEGIAN, progress: Progress = silent) -> Tokens:
    """Split texts into sentences and tokens, and give each token its lemma and word class."""
    if sum(map(len, texts)) < _BULK_CHARACTERS:
        return _read(stream_of_texts(texts), check_language(language))

    from norlex_core.text.bulk import strings_of

    return analyse_column(strings_of(texts), language, progress)


def analyse_column(texts: pa.LargeStringArray, language: str, progress: Progress) -> Tokens:
    """Like `analyse`, for one or more texts in Arrow, where they take a third of the memory."""
    return analyse_stored(lambda: texts, language, progress)


def analyse_stored(
    open_texts: Callable[[], pa.LargeStringArray], language: str, progress: Progress
) -> Tokens:
    """The texts are opened anew for each batch, so that a mapped file leaves the memory again."""
    from pyarrow import default_memory_pool

    from norlex_core.text.bulk import joined, slices_of, stream_of_corpus

    def read(number: int) -> Tokens:
        progress(number / len(batches), "Splitting into words")
        stream = stream_of_corpus(open_texts()[batches[number]])
        if len(stream.ids) > _MANY_TOKENS:  # What follows is NumPy's, which cannot reuse it.
            default_memory_pool().release_unused()
        progress((number + 0.4) / len(batches), "Finding lemmas")
        return _read(stream, language)

    language, batches = check_language(language), slices_of(open_texts(), _BATCH_BYTES)
    if language == NORWEGIAN and not _load_norwegian.cache_info().currsize:
        threading.Thread(target=norwegian_tagger).start()  # Loads while Arrow works.
    if len(batches) == 1:
        return read(0)
    tokens = joined(map(read, range(len(batches))))
    default_memory_pool().release_unused()
    return tokens


def analyse_split(texts: Sequence[Sequence[Sequence[str]]], language: str = NORWEGIAN) -> Tokens:
    """Like `analyse`, for texts that are lists of sentences, which are lists of tokens."""
    return _read(stream_of_sentences(texts), check_language(language))


def lemmas_of(words: Sequence[str], language: str = NORWEGIAN) -> list[str]:
    """The lemma of each folded word standing alone: what a typed word stands for everywhere."""
    language, words = check_language(language), [word.lower() for word in words]
    if language == NORWEGIAN:
        return norwegian_tagger().book.lemmas_alone(words)

    from simplemma import lemmatize

    return [fold(lemmatize(w, language)) if 0 < len(w) <= _LONGEST_WORD else w for w in words]


def are_known(words: Sequence[str], language: str) -> list[bool]:
    """Whether the language's dictionary lists each folded word."""
    if language == NORWEGIAN:
        return (norwegian_tagger().book.look_up(words).sources <= Source.COMPOUND).tolist()

    from simplemma import is_known

    return [is_known(word, language) for word in words]


def _read(stream: Stream, language: str) -> Tokens:
    if language == NORWEGIAN:
        return norwegian_tagger().tag(stream)
    ids = stream.form_ids[stream.ids]
    used = renumber(ids, len(stream.forms))
    forms = [stream.forms[index] for index in used.tolist()]
    classes = [WordClass.PUNCTUATION if is_punctuation(f) else WordClass.OTHER for f in forms]
    readings = Readings(forms, lemmas_of(forms, language), np.array(classes, np.uint8))
    return Tokens(readings, ids, stream.opens_sentence, stream.bounds)


def norwegian_tagger() -> Tagger:
    with _LOADING:  # Threads that start together would each load a copy.
        return _load_norwegian()


@cache
def _load_norwegian() -> Tagger:
    return load_tagger(ASSETS / "norwegian.npz")
