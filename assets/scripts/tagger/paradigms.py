"""What simplemma's dictionaries say about a form: its possible lemmas, and the case for each.

The dictionaries give each form one lemma and no word class. But the other forms of a lemma betray
its class: `lysere` and `lysest` make `lys` an adjective, even though `lyst` is filed as a noun.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

from norlex_core.text.tokeniser import fold

_VOWELS = "aeiouyæøå"
_ENDINGS = (
    "e a t tt d dd r s n en et er ar ne te de dde ene ane ere are est ast este aste "
    "ende ande ede ete es st ste re erne"
)
ENDINGS = tuple(_ENDINGS.split())


class Paradigms:
    """The folded dictionary of one written standard."""

    def __init__(self, code: str, extra: Iterable[tuple[str, str]] = ()) -> None:
        entries = list(DEFAULT_DICTIONARY_FACTORY.get_dictionary(code).items())
        self.names = {fold(form) for form, _ in entries if form[0].isupper()}
        self.lemma_of = dict(extra) | {f: fold(lemma) for f, lemma in entries if f == fold(f)}
        self.sizes = Counter(self.lemma_of.values())

    def signature(self, lemma: str) -> list[int]:
        """For each ending: is the lemma with it unknown (0), known (1) or filed under it (2)?"""
        family = (lemma, self.lemma_of.get(lemma), lemma[:-1] + "a" * lemma.endswith("e"))
        marks = []
        for ending in ENDINGS:
            found = [self.lemma_of.get(form) for form in _inflect(lemma, ending)]
            marks.append(max((1 + (other in family) for other in found if other), default=0))
        return marks

    def adjective_of(self, form: str) -> str | None:
        """The adjective that the form is a positive degree of, if a superlative proves it one."""
        if self.lemma_of.get(form) == form and self.sizes[form] == 1:
            return None  # A word without inflections, such as `ille`, is only itself.
        lemmas = [form, *regular_lemmas(form, ("e", "t", "tt"))]
        # `enkelt` is an adjective of its own, but far more often the neuter of `enkel`.
        lemmas.sort(key=lambda lemma: (form != lemma + "t", lemma != self.lemma_of.get(form)))
        for lemma in lemmas:
            # A superlative's own lemma gives away look-alikes, such as `lekke` and `lekkeste`.
            superlatives = _inflect(lemma, "este") + _inflect(lemma, "aste")
            if any(self.lemma_of.get(superlative) == lemma for superlative in superlatives):
                return lemma
        return None

    def verb_of(self, form: str) -> str | None:
        """The verb that the form is filed under, if it looks like that verb's past participle."""
        lemma = self.lemma_of.get(form, "")
        is_verb = self.lemma_of.get(lemma + "nde") == lemma
        return lemma if is_verb and form in _inflect(lemma, "et") + _inflect(lemma, "t") else None

    def filed_lemmas(self, form: str) -> list[str]:
        """simplemma's lemma, and that with the infinitive ending which the treebanks use."""
        lemma = self.lemma_of.get(form)
        if lemma is None:
            return []
        return [lemma, lemma[:-1] + "e"] if lemma.endswith("a") and len(lemma) > 2 else [lemma]


@cache
def paradigms() -> tuple[Paradigms, Paradigms]:
    """Bokmål's and Nynorsk's."""
    bokmaal = Paradigms("nb")
    # The Nynorsk dictionary lacks many adjectives, such as `kjedeleg`, that differ by one letter.
    adjectives = [lemma[:-3] + "leg" for lemma in bokmaal.sizes if lemma.endswith("lig")]
    endings = ("", "e", "are", "ast", "aste")
    return bokmaal, Paradigms("nn", ((a + ending, a) for a in adjectives for ending in endings))


def regular_lemmas(form: str, endings: Iterable[str] = ENDINGS) -> Iterator[str]:
    """Every string that regular inflection could turn into the form, real word or not."""
    for ending in endings:
        stem = form.removesuffix(ending)
        if stem == form or len(stem) < 2:
            continue
        guesses = [stem, stem + "e", stem + stem[-1], stem + stem[-1] + "e", stem[:-1]]
        if stem[-1] in "lnr":
            guesses += [stem[:-1] + "e" + stem[-1], stem[:-1] + stem[-2] + "e" + stem[-1]]
        yield from (lemma for lemma in guesses if form in _inflect(lemma, ending))


def adjective_lemma(form: str, lemma: str) -> str:
    """The lemma, but `rotete` for the dictionary's `rotet`, which hardly anyone writes."""
    stem, known = lemma.removesuffix("et"), paradigms()[0].lemma_of
    is_derived = stem != lemma and len(stem) > 2 and (stem in known or stem + "e" in known)
    is_participle = known.get(stem + "ede") == lemma
    return (
        lemma + "e" if is_derived and not is_participle and form.startswith(lemma + "e") else lemma
    )


def participle_lemma(form: str) -> str:
    """A participle's own uninflected form: `skuffede` gives `skuffet`."""
    if form.endswith(("ende", "ande")) and len(form) > 5:
        return form
    for inflected, plain in (("ede", "et"), ("te", "t"), ("de", "d"), ("ne", "en")):
        if form.endswith(inflected):
            return form.removesuffix(inflected) + plain
    return form


def _inflect(lemma: str, ending: str) -> list[str]:
    """The ways to spell a lemma with an ending."""
    if ending in ("re", "ste") and not lemma.endswith("e"):
        return []
    if len(lemma) < 3:
        return [lemma + ending]
    stem = lemma.removesuffix("e")
    if ending[0] not in _VOWELS:
        if ending[0] not in "td":
            return [lemma + ending]
        if stem[-1] == stem[-2]:  # stygg, stygt
            return [stem + ending, stem[:-1] + ending]
        return [stem + ending]
    if lemma.endswith(("el", "en", "er")) and len(lemma) > 4:  # enkel, enkle; vakker, vakre
        short = lemma[:-3] if lemma[-3] == lemma[-4] else lemma[:-2]
        return [lemma + ending, short + lemma[-1] + ending]
    if lemma[-1] == "m":  # slem, slemme
        return [lemma + ending, lemma + "m" + ending]
    return [stem + ending]
