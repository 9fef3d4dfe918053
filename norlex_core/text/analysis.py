"""The one function from text to tokens."""

from collections.abc import Sequence

import numpy as np

from norlex_core.progress import Progress, silent
from norlex_core.text.languages import NORWEGIAN, check_language
from norlex_core.text.tokeniser import Break, fold, is_punctuation, split_chunk
from norlex_core.text.tokens import Readings, Tokens, WordClass


def analyse(texts: Sequence[str], language: str = NORWEGIAN, progress: Progress = silent) -> Tokens:
    """Split texts into sentences and tokens, and give each token its lemma and word class."""
    rows: dict[str, int] = {}
    ids, opens, bounds = [], [], [0]
    for text in texts:
        for line in text.splitlines():
            before = Break.YES
            for chunk in line.split():
                for token, after in zip(*split_chunk(chunk), strict=True):
                    ids.append(rows.setdefault(fold(token), len(rows)))
                    opens.append(before + token[0].isupper() >= Break.YES)
                    before = after
        bounds.append(len(ids))
    forms = list(rows)
    classes = [WordClass.PUNCTUATION if is_punctuation(f) else WordClass.OTHER for f in forms]
    progress(1, "Analysing")
    return Tokens(
        Readings(forms, lemmas_of(forms, language), np.array(classes, np.uint8)),
        np.array(ids, np.int32),
        np.array(opens, np.bool_),
        np.array(bounds, np.int64),
    )


def lemmas_of(words: Sequence[str], language: str = NORWEGIAN) -> list[str]:
    """The lemma of each folded word standing alone."""
    import simplemma

    code = check_language(language)
    return [w and fold(simplemma.lemmatize(w, "nb" if code == NORWEGIAN else code)) for w in words]
