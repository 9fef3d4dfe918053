"""Transfer: a lexicon for a corpus in any language, from a lexicon in any other.

A multilingual encoder puts the words of both in one space. Two ridge regressions on the known
words then give each of the corpus's a grade, and a chance that it carries sentiment at all.
"""

from collections.abc import Collection
from statistics import fmean
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.corpus import Corpus
from norlex_core.embed.encoder import (
    BARE,
    Encoder,
    Matrix,
    MostWords,
    remarks_on,
    to_unit,
    vocabulary_of,
)
from norlex_core.errors import NorLexError
from norlex_core.induce.ranking import Size
from norlex_core.lexicon.entry import SIDES, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.provenance import inherited
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import literal
from norlex_core.progress import Progress, stage
from norlex_core.settings import About
from norlex_core.vectors import nearest

METHOD = "transfer"
RIDGE = 60.0
RESEMBLED = 3  # Source words that an entry names.


class Transfer(NamedTuple):
    min_weight: Annotated[
        float, About("Least weight", "The source's words get 1 on average.", 0.01, 3)
    ] = 0.25
    size: Size = 5000
    max_words: MostWords = 20_000


def transfer(
    seeds: Lexicon,
    corpus: Corpus,
    neutral: Collection[str],
    model: Encoder,
    settings: Transfer,
    progress: Progress,
) -> Source:
    """`neutral` holds Norwegian words, which serve for a source in any language."""
    known = _known_words(seeds)
    listed = {entry.term.text for entry in seeds.on(*SIDES, Polarity.NEUTRAL)}
    words = [word for word in vocabulary_of(corpus)[: settings.max_words] if len(word) > 1]
    if corpus.language == seeds.language:
        words = [word for word in words if word not in listed]
    framed = [
        *((entry.term.text, seeds.language) for entry in known),
        *((word, "no") for word in sorted(neutral) if word not in listed),
        *((word, corpus.language) for word in words),
    ]
    points = _encoded(framed, model, stage(progress, 0, 0.95))
    examples, targets = np.split(points, [len(points) - len(words)])
    grades = np.zeros(len(examples))
    grades[: len(known)] = [entry.weight for entry in known]

    progress(0.95, "Weighing the words")
    weights = _weights(examples, grades, targets)
    strongest = np.argsort(-abs(weights), kind="stable")[: settings.size]
    entries: list[Entry] = []
    for side, sign in zip(SIDES, (1, -1), strict=True):
        rows = strongest[sign * weights[strongest] >= settings.min_weight]
        if not len(rows):
            continue
        own = np.flatnonzero(sign * grades > 0)
        near, _ = nearest(examples[own], targets[rows], RESEMBLED)
        for row, resembled in zip(rows, near, strict=True):
            like = [known[place] for place in own[resembled]]
            entries.append(_entry(words[row], side, abs(float(weights[row])), like))
    if corpus.language == seeds.language:
        entries += [entry.taken_over("seed") for entry in seeds.on(*SIDES)]
    return Source(
        name=METHOD,
        method=METHOD,
        entries=tuple(entries),
        settings=settings._asdict()
        | {"model": model.name, "corpus": corpus.name, "source": seeds.name},
        remarks=remarks_on(model, corpus.language, seeds.language),
        learned_from=inherited(seeds),
    )


def _known_words(seeds: Lexicon) -> list[Entry]:
    """Wildcards, phrases and emoji are left out, since they would not fit the frame."""
    known = [entry for entry in seeds.on(*SIDES, Polarity.NEUTRAL) if _is_word(entry.term.text)]
    for side in SIDES:
        if not any(entry.polarity == side and entry.weight for entry in known):
            raise NorLexError(f"Transfer needs single {side} words, and {seeds.name!r} has none.")
    return known


def _is_word(text: str) -> bool:
    return text[0].isalpha() and " " not in text and "*" not in text


def _encoded(words: list[tuple[str, str]], model: Encoder, progress: Progress) -> Matrix:
    """Each word is the mean of itself alone and in its language's frame."""
    frames = {language: model.frame(language) for language in {language for _, language in words}}
    texts = [frame.format(word) for word, language in words for frame in (BARE, frames[language])]
    both = to_unit(model.encode(texts, progress))
    return to_unit(both[::2] + both[1::2])


def _weights(examples: Matrix, grades: NDArray[np.float64], targets: Matrix) -> NDArray[np.float64]:
    """The three classes count alike, so that a hundred seeds hold against thousands of neutrals."""
    from sklearn.linear_model import Ridge
    from sklearn.utils.class_weight import compute_sample_weight

    shares = compute_sample_weight("balanced", np.sign(grades))
    fitted = Ridge(RIDGE).fit(examples, np.column_stack([grades, grades != 0]), shares)
    grade, carries = fitted.predict(np.vstack([examples[grades != 0], targets])).T
    of_source, weights = np.split(grade * carries.clip(0, 1), [np.count_nonzero(grades)])
    return weights / fmean(abs(of_source))


def _entry(word: str, side: Polarity, weight: float, like: list[Entry]) -> Entry:
    closest = like[0]
    has_gloss = closest.gloss and not closest.gloss.startswith("≈")
    gloss = f"≈ {closest.spelling} ({closest.gloss})" if has_gloss else f"≈ {closest.spelling}"
    likeness = f"likeness to {', '.join(entry.spelling for entry in like)}"
    return Entry(literal(word), side, round(weight, 2), gloss=gloss, source=likeness)
