"""Where a word can be cut into a known first part and a head, as `dritt|kjedelig`."""

from collections.abc import Container, Iterator, Mapping

from norlex_core.text.analysis import norwegian_tagger
from norlex_core.text.norwegian.lookup import LONGEST_HEAD, is_first_part

SHORTEST_PART = 3

# As a first part these deny the head or change its sense; as a last part, they are mere endings.
_PREFIXES = (
    "anti ikke ikke- ikkje- mis mot van for fore føre over under opp ned til inn med fra frå fram "
    "frem bort gjen sam sammen etter kvasi pseudo liksom sub pro pre kon inter"
)
# A word in the dictionary has a sense of its own, as `vok|sen` does, unless it starts with these.
_DEGREES = (
    "kjempe super dritt drit knall smell gørr døds mega ultra hyper kanon bunn botn stein stokk "
    "lyn syl bly eld pære dønn erke små halv"
)
_PREFIXED, _GRADED = frozenset(_PREFIXES.split()), tuple(_DEGREES.split())
_SUFFIXES = frozenset(
    {"full", "løs", "laus", "fri", "bar", "som", "sam", "lig", "leg", "het", "heit", "skap", "dom"}
    | {"messig", "aktig", "else", "ende", "ning", "ere", "ert", "lik", "vis", "rik", "fattig"}
)


def heads_of(word: str, wanted: Container[str]) -> Iterator[str]:
    """The wanted heads that a Norwegian word may have, the longest first."""
    listed = norwegian_tagger().book.forms
    for cut in range(max(SHORTEST_PART, len(word) - LONGEST_HEAD), len(word) - SHORTEST_PART + 1):
        if (head := word[cut:]) in wanted and head not in _SUFFIXES:
            first = word[:cut]
            is_known = is_first_part(first, listed) if cut > SHORTEST_PART else first in listed
            is_free = (is_known or first[-1] == "-") and first not in _PREFIXED
            if first in _GRADED or (is_free and word not in listed):
                yield head


def may_be_compounds(words: Mapping[int, str]) -> dict[int, str]:
    """Those of some numbered words that `heads_of` need be asked about."""
    listed = norwegian_tagger().book.forms
    return {
        number: word
        for number, word in words.items()
        if len(word) >= 2 * SHORTEST_PART and (word not in listed or word.startswith(_GRADED))
    }
