"""The inflected forms of a lexicon's words, for tools that do not lemmatise."""

from collections.abc import Sequence
from functools import lru_cache

from norlex_core.entries import SIDES, Entry
from norlex_core.lexicon import Lexicon
from norlex_core.text import WordClass, analyse_split, fold, lemmas_of
from norlex_core.text.languages import NORWEGIAN

Reading = tuple[str, str, WordClass]  # A form, its lemma and its class.


def with_all_forms(entries: list[Entry], lexicon: Lexicon) -> list[Entry]:
    """The entries, and each of simplemma's forms that the lexicon would score as one of them.

    The lexicon's own matching decides, so wildcards are spelled out and exceptions hold.
    """
    taken, match = {entry.term.text.strip('"') for entry in entries}, lexicon.matcher.match
    forms = []
    for form, lemma, word_class in _dictionary(lexicon.language):
        if form not in taken and (terms := match(form, lemma, word_class)):
            found = [lexicon.entries[term] for term in terms]
            if found[0].polarity in SIDES and len({entry.polarity for entry in found}) == 1:
                forms.append(found[0]._replace(spelling=form, path=(), similarity=None))
    return entries + forms


def readings_alone(forms: Sequence[str], language: str) -> list[Reading]:
    """How the analysis reads each form when it is a text of its own."""
    if language != NORWEGIAN:
        lemmas = lemmas_of(forms, language)
        return [(form, lemma, WordClass.OTHER) for form, lemma in zip(forms, lemmas, strict=True)]
    tokens = analyse_split([[[form]] for form in forms], language)
    lemmas, classes = tokens.readings.lemmas, list(map(WordClass, tokens.readings.classes.tolist()))
    rows = tokens.ids.tolist()
    return [(form, lemmas[row], classes[row]) for form, row in zip(forms, rows, strict=True)]


@lru_cache(maxsize=1)
def _dictionary(language: str) -> list[Reading]:
    from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

    codes = ("nb", "nn") if language == NORWEGIAN else (language,)
    listed = {form for code in codes for form in DEFAULT_DICTIONARY_FACTORY.get_dictionary(code)}
    forms = sorted({fold(form) for form in listed if form.replace("-", "").isalpha()})
    return readings_alone(forms, language)
