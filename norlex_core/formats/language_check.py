"""Notices when texts are plainly not in the language that they are imported as."""

import re
from collections.abc import Sequence

from norlex_core.lexicon.shifters import usual_shifters
from norlex_core.text import has_word_classes, stop_words
from norlex_core.text.languages import common_words

_CANDIDATES = ("no", "en", "sv", "da", "de", "nl", "fr", "es", "it", "pt", "fi", "pl", "ru")
_MIN_WORDS = 50


def likely_language(texts: Sequence[str], assumed: str) -> str:
    """`assumed`, unless another language's stop words are common and twice as common as its."""
    spread = texts[:: max(1, len(texts) // 200)]
    found = [word for text in spread for word in re.findall(r"[^\W\d_]+", text[:500].lower())]
    if len(found) < _MIN_WORDS or not common_words(assumed):
        return assumed
    hits = {
        code: sum(map(common_words(code).__contains__, found)) for code in {assumed, *_CANDIDATES}
    }
    best = max(sorted(hits), key=hits.__getitem__)
    return best if hits[best] > max(2 * hits[assumed], len(found) / 4) else assumed


def mismatch(texts: Sequence[str], language: str) -> list[str]:
    likely = likely_language(texts, language)
    remark = (
        f"It was read in the language {language!r}, but its words look like {likely!r}. "
        f"If they are, import it with the language {likely}."
    )
    return [remark] if likely != language else []


def shortcomings(language: str) -> list[str]:
    """What the analysis cannot do in a language."""
    remarks = []
    if not has_word_classes(language):
        others = "all but stop words" if stop_words(language) else "all words"
        remarks.append(
            f"NorLex has no tagger for {language!r}, so {others} count as content words."
        )
    if not usual_shifters(language).negators:
        remarks.append(f"No negators come with {language!r}, so give each lexicon its own.")
    return remarks
