"""Compiles simplemma's dictionaries and the treebanks' corrections into a wordbook."""

import math
import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

import numpy as np

from assets.scripts.tagger.edits import Edit, edit_between
from assets.scripts.tagger.guesser import Counts, Guesser, Sense
from assets.scripts.tagger.paradigms import adjective_lemma, paradigms, participle_lemma
from assets.scripts.tagger.treebank import Word
from norlex_core.text.norwegian.lookup import Source, stand_in
from norlex_core.text.norwegian.wordbook import (
    COLUMNS,
    LEVELS,
    OPEN_COLUMNS,
    PARTICIPLE,
    PLAUSIBLE,
    Wordbook,
)
from norlex_core.text.stream import numbered
from norlex_core.text.tokens import WordClass

Pattern = tuple[tuple[int, ...], tuple[Edit, ...]]  # A level and an edit for each column.
Entry = tuple[Pattern, Pattern]  # In Bokmål and in Nynorsk.

_KEEP: Edit = (0, "")
_BLANK: Pattern = ((0,) * COLUMNS, (_KEEP,) * COLUMNS)
_GUESS_WEIGHT = 1.5  # A guess counts as this many sightings in the treebank.
_WORD = re.compile(r"[^\W\d_]+(?:[-.][^\W\d_]+)*\.?")
_BATCH = 20_000
_LONGEST_ENDING = 4  # As `Wordbook.look_up` tries them.

# The treebanks derive `verre` from `vond` and some `betre` from `bra`, which no review means.
_COMPARED = {
    **dict.fromkeys(("verre", "verst", "verste"), ("dårlig", "dårleg")),
    **dict.fromkeys(("bedre", "betre", "best", "beste"), ("god", "god")),
}


def compile_wordbook(treebanks: Sequence[Sequence[Word]], vocabulary: Iterable[str]) -> Wordbook:
    """A wordbook of the treebanks' words, and of those in the vocabulary that simplemma knows."""
    counts = [_count_senses(words) for words in treebanks]
    names = {
        word.lemma if word.form == word.lemma + "s" else word.form
        for words in treebanks
        for word in words
        if word.word_class == WordClass.NAME and word.form[-1].isalpha()
    }
    seen = {*counts[0], *counts[1], *names}
    known = {f for f in vocabulary if any(f in d.lemma_of or f in d.names for d in paradigms())}
    forms = sorted(form for form in seen | known if _WORD.fullmatch(form))
    entries = dict(zip(forms, _entries(forms, counts, names), strict=True))
    entries = _without_plain_compounds(entries, keep=seen)
    endings = _ending_entries(counts)

    rows = [(_BLANK, _BLANK), *entries.values(), *endings.values()]
    pattern_ids: dict[Pattern, int] = defaultdict(count().__next__)
    edit_ids: dict[Edit, int] = defaultdict(count().__next__)
    patterns = [[pattern_ids[pattern] for pattern in entry] for entry in rows]
    pattern_edits = [[edit_ids[edit] for edit in edits] for _, edits in pattern_ids]
    return Wordbook(
        forms=numbered(entries),
        endings=numbered(endings, len(entries) + 1),
        patterns=np.array(patterns, np.int32),
        nynorsk_votes=np.array([0, *(_vote(form, counts) for form in entries)], np.int8),
        is_head=bytes([False, *map(_is_head, entries, entries.values(), strict=True)]),
        levels=np.array([levels for levels, _ in pattern_ids], np.uint8),
        edit_ids=np.array(pattern_edits, np.int32),
        cuts=np.array([cut for cut, _ in edit_ids], np.uint8),
        additions=[addition for _, addition in edit_ids],
    )


def _count_senses(words: Sequence[Word]) -> Counts:
    counts: Counts = defaultdict(Counter)
    for word in words:
        # The Nynorsk treebank calls the words of a Bokmål quotation foreign.
        is_quoted = word.is_foreign and word.form in paradigms()[0].lemma_of
        if word.word_class < WordClass.NAME and not is_quoted:
            column = PARTICIPLE if word.is_participle else word.word_class
            counts[word.form][word.lemma, column] += 1
    return dict(counts)


def _entries(forms: list[str], counts: Sequence[Counts], names: set[str]) -> Iterator[Entry]:
    guesser = Guesser(counts)
    for start in range(0, len(forms), _BATCH):
        batch = forms[start : start + _BATCH]
        guesses = []
        for standard, dictionary in enumerate(paradigms()):
            own = [f for f in batch if f in dictionary.lemma_of or f in counts[standard]]
            guesses.append(dict(zip(own, guesser.guess(own, standard), strict=True)))
        for form in batch:
            # A name in a treebank is surer than one in the dictionaries.
            name = 2 if form in names else int(any(form in d.names for d in paradigms()))
            bokmaal, nynorsk = (_blend(form, standard, guesses, counts) for standard in (0, 1))
            yield _pattern(form, bokmaal, name), _pattern(form, nynorsk, name)


def _blend(
    form: str,
    standard: int,
    guesses: Sequence[dict[str, dict[Sense, float]]],
    counts: Sequence[Counts],
) -> dict[Sense, float]:
    """The weight of each sense: the guess, plus the sightings in either treebank."""
    source = standard if form in guesses[standard] else 1 - standard
    is_known = any(form in dictionary.lemma_of for dictionary in paradigms())
    trust = _GUESS_WEIGHT if is_known else 0.1
    weights = {sense: trust * share for sense, share in guesses[source].get(form, {}).items()}
    sightings = counts[source].get(form, Counter())
    for sense, weight in _proven_senses(form, source, sightings.total()):
        weights[sense] = weights.get(sense, 0) + weight
    for sense, times in sightings.items():
        weights[sense] = weights.get(sense, 0) + times
    # The other standard is a witness only for senses that are possible in this one.
    others = counts[1 - source].get(form, Counter())
    for sense in weights.keys() & others.keys():
        weights[sense] += others[sense] / max(others.total(), 2) * 1.5
    if form in _COMPARED:
        weights[_COMPARED[form][standard], WordClass.ADJECTIVE] = 10 * sum(weights.values())
    return weights


def _proven_senses(form: str, standard: int, sightings: int) -> Iterator[tuple[Sense, float]]:
    """Senses that the dictionary leaves no doubt of. Reviews use them more than the news does."""
    dictionary = paradigms()[standard]
    if adjective := dictionary.adjective_of(form):
        # A few sightings of the noun `lyst` prove little, but hundreds of the verb `var` do.
        yield (adjective, WordClass.ADJECTIVE), 2 + min(sightings, 6) / 2
    if verb := dictionary.verb_of(form):
        # `bildet` is also a noun's definite form, but not `skuffet`, since that one is `skuffen`.
        weight = 2 if verb + "n" in dictionary.lemma_of and form.endswith("et") else 0.5
        yield (verb, WordClass.VERB), weight
        yield (verb, PARTICIPLE), weight * 0.7


def _pattern(form: str, weights: dict[Sense, float], name: int) -> Pattern:
    shares, lemmas, total = [0.0] * COLUMNS, [form] * COLUMNS, sum(weights.values())
    likeliest = form  # The senses come in rising order, so the last lemma set is the likeliest.
    for (likeliest, column), weight in sorted(weights.items(), key=lambda item: item[::-1]):
        shares[column] += weight / total
        lemmas[column] = likeliest
    levels = [bisect(LEVELS, share) for share in shares]
    if levels[WordClass.ADJECTIVE] and levels[WordClass.ADVERB] < PLAUSIBLE:
        lemmas[WordClass.ADVERB] = lemmas[WordClass.ADJECTIVE]  # It is only used as an adverb.
    lemmas = [lemma if level else likeliest for lemma, level in zip(lemmas, levels, strict=True)]
    lemmas[WordClass.ADJECTIVE] = adjective_lemma(form, lemmas[WordClass.ADJECTIVE])
    if shares[PARTICIPLE] > shares[WordClass.ADJECTIVE] and levels[PARTICIPLE]:
        lemmas[WordClass.ADJECTIVE] = participle_lemma(form)
    if not levels[PARTICIPLE]:
        nearest = WordClass.VERB if levels[WordClass.VERB] else WordClass.ADJECTIVE
        lemmas[PARTICIPLE] = lemmas[nearest]
    levels[WordClass.NAME], lemmas[WordClass.NAME] = name, form
    return tuple(levels), tuple(edit_between(form, lemma) for lemma in lemmas)


def _is_head(form: str, entry: Entry) -> bool:
    """Whether it is a content word that keeps its stem, unlike `er` with its lemma `være`."""
    keeps_stem = all(cut < len(form) for _, edits in entry for cut, _ in edits)
    return keeps_stem and any(entry[0][0][column] > 2 for column in OPEN_COLUMNS)


def _without_plain_compounds(entries: dict[str, Entry], keep: set[str]) -> dict[str, Entry]:
    """Leave out the compounds that their last part explains, nearly half of all forms."""
    kept: dict[str, int] = {}
    by_row, is_head = [(_BLANK, _BLANK)], [False]
    for form in sorted(entries, key=len):
        entry = entries[form]
        row, source, is_genitive = stand_in(form, kept, is_head)
        is_plain = source == Source.COMPOUND and not is_genitive and form not in keep
        if not (is_plain and all(map(_explains, by_row[row], entry, strict=True))):
            kept[form] = len(by_row)
            by_row.append(entry)
            is_head.append(_is_head(form, entry))
    return {form: entries[form] for form in sorted(kept)}


def _explains(head: Pattern, whole: Pattern) -> bool:
    return not whole[0][WordClass.NAME] and all(
        abs(head[0][column] - whole[0][column]) <= 2
        and (whole[0][column] < 2 or (head[0][column] and head[1][column] == whole[1][column]))
        for column in range(COLUMNS)
    )


def _ending_entries(counts: Sequence[Counts]) -> dict[str, Entry]:
    """Patterns for endings, by vote: a word has three in its own standard and one in the other."""
    votes: dict[str, list[Counter[tuple[int, Edit]]]] = defaultdict(lambda: [Counter(), Counter()])
    for standard, seen in enumerate(counts):
        for form, senses in seen.items():
            for lemma, column in senses:
                for length in range(1, min(_LONGEST_ENDING, len(form) - 2) + 1):
                    edit = edit_between(form, lemma)
                    # An irregular word tells nothing about others that end the same way.
                    if form[-length:].isalpha() and edit[0] <= length + 1 and len(edit[1]) < 2:
                        votes[form[-length:]][standard][column, edit] += 3
                        votes[form[-length:]][1 - standard][column, edit] += 1
    entries: dict[str, Entry] = {}
    for ending in sorted(votes, key=lambda ending: (len(ending), ending)):
        if sum(tally.total() for tally in votes[ending]) >= 16:  # Four words.
            shorter = entries.get(ending[1:], (_BLANK, _BLANK))
            bokmaal, nynorsk = (
                _ending_pattern(ending, *both) for both in zip(votes[ending], shorter, strict=True)
            )
            entries[ending] = bokmaal, nynorsk
    return entries


def _ending_pattern(ending: str, votes: Counter[tuple[int, Edit]], shorter: Pattern) -> Pattern:
    shares, edits = [0.0] * COLUMNS, list(shorter[1])
    for (column, edit), weight in reversed(votes.most_common()):
        shares[column] += weight / votes.total()
        if edit[0] <= len(ending):
            edits[column] = edit
    return tuple(bisect(LEVELS, share) for share in shares), tuple(edits)


def _vote(form: str, counts: Sequence[Counts]) -> int:
    """Twice the log odds that a text with this form is Nynorsk."""
    in_bokmaal, in_nynorsk = (form in dictionary.lemma_of for dictionary in paradigms())
    bokmaal, nynorsk = (seen[form].total() if form in seen else 0 for seen in counts)
    # The Nynorsk dictionary is the smaller, so a word's absence from it says less.
    odds = (nynorsk + (2 if in_nynorsk else 0.7)) / (bokmaal + (2 if in_bokmaal else 0.3))
    log_odds = math.log(odds)
    return round(2 * log_odds) if abs(log_odds) > 0.8 else 0
