"""Which languages the analysis knows, and how much it knows of each."""

from functools import cache
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.text.tokeniser import fold

NORWEGIAN = "no"

# Snowball goes by English names, which `stop_words` has for all its languages but these.
_MORE_NAMES = {
    "eo": "esperanto",
    "et": "estonian",
    "ga": "irish",
    "hy": "armenian",
    "lt": "lithuanian",
}


def check_language(code: str) -> str:
    """The language's one code: `nb`, `nn` and `nb-NO` all give `no`."""
    language = code.strip().lower().replace("_", "-").partition("-")[0]
    if language in (NORWEGIAN, "nb", "nn"):
        return NORWEGIAN

    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    if language not in SUPPORTED_LANGUAGES:
        known = ", ".join(sorted(SUPPORTED_LANGUAGES | {NORWEGIAN}))
        raise NorLexError(f"Unknown language {code!r}. Choose one of: {known}.")
    return language


def has_word_classes(language: str) -> bool:
    """Whether the analysis tells adjectives, nouns and so on apart in this language."""
    return check_language(language) == NORWEGIAN


@cache
def stop_words(language: str = NORWEGIAN) -> frozenset[str]:
    """The language's commonest function words, folded. For Norwegian it is Snowball's list."""
    if check_language(language) == "en":  # Its common words have "good", "great" and "best".
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

        return frozenset(ENGLISH_STOP_WORDS)
    return common_words(language)


@cache
def common_words(language: str) -> frozenset[str]:
    """Words that give a text's language away."""
    from stop_words import safe_get_stop_words

    code = check_language(language)
    return frozenset(map(fold, safe_get_stop_words("norwegian" if code == NORWEGIAN else code)))


def stemmer_of(language: str) -> Any | None:
    """Snowball's, if it has one. It is PyStemmer's faster build where that is installed."""
    import snowballstemmer
    from stop_words import LANGUAGE_MAPPING

    name = (LANGUAGE_MAPPING | _MORE_NAMES | {NORWEGIAN: "norwegian"}).get(language)
    if name not in snowballstemmer.algorithms():
        return None
    stemmer = snowballstemmer.stemmer(name)
    stemmer.maxCacheSize = 0  # Each form is stemmed once, so PyStemmer's cache would only cost.
    return stemmer
