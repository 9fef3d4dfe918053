"""The inflected forms of a lexicon's words, for tools that do not lemmatise."""

from collections.abc import Sequence

from norlex_core.lexicon.entry import SIDES, Entry
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.term import Fit
from norlex_core.text import WordClass, analyse, fold, lemmas_of
from norlex_core.text.languages import NORWEGIAN

Reading = tuple[str, str, WordClass]  # A form, its lemma and its class.


def with_all_forms(entries: list[Entry], lexicon: Lexicon) -> list[Entry]:
    """The entries, and each of simplemma's forms that the lexicon would score as one of them.

    The lexicon's own matching decides, so wildcards are spelled out and exceptions hold.
    """
    taken, match = {entry.term.text.strip('"') for entry in entries}, lexicon.matcher.match
    forms = []
    for form, lemma, word_class in readings_alone(_candidates(lexicon), lexicon.language):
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
    tokens = analyse(forms, language)
    lemmas, classes = tokens.readings.lemmas, list(map(WordClass, tokens.readings.classes.tolist()))
    rows = tokens.ids[tokens.bounds[:-1]].tolist()
    return [(form, lemmas[row], classes[row]) for form, row in zip(forms, rows, strict=True)]


def _candidates(lexicon: Lexicon) -> list[str]:
    """Analysing a whole dictionary takes seconds, and a regular form begins as its lemma does."""
    from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

    patterns = [one for words in lexicon.matcher.words.values() for one in words[0]]
    starts = {text[:3] for _, text in patterns}
    suffixes = tuple(text for fit, text in patterns if fit == Fit.SUFFIX)
    forms = set()
    for code in ("nb", "nn") if lexicon.language == NORWEGIAN else (lexicon.language,):
        listed = dict(DEFAULT_DICTIONARY_FACTORY.get_dictionary(code).items())
        irregular = {form for form, lemma in listed.items() if form[:3] != lemma[:3]}
        for form, lemma in listed.items():
            start = form[:3].lower()
            is_near = start in starts or start[:2] in starts or start[:1] in starts
            is_irregular = form in irregular or lemma in irregular  # verste is filed under verst.
            if is_near or is_irregular or form.endswith(suffixes) or lemma.endswith(suffixes):
                forms.add(form)
    return sorted({fold(form) for form in forms if form.replace("-", "").isalpha()})
