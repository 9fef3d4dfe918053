"""What a Norwegian form can be, before its context is seen: its classes, and its lemma in each.

Forms that behave alike share a pattern, which says how likely each class is and how to edit the
form into that class's lemma. So a compound can borrow the pattern of its last part.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.norwegian.lookup import Source, stand_in
from norlex_core.text.stream import numbers_in
from norlex_core.text.tokens import WordClass

# A pattern has a column for each word class of words, and one for participles used as adjectives.
PARTICIPLE = 6
COLUMNS = 7
OPEN_COLUMNS = [WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB, PARTICIPLE]

# A probability is stored as the number of these that it exceeds.
LEVELS = (0.015, 0.08, 0.3, 0.7, 0.93)
PLAUSIBLE = 2  # The level from which a reading deserves a hearing.
# Adjectives first, to win ties: they are what a sentiment lexicon is mostly made of.
_ALONE = np.array(
    [WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB, WordClass.ADVERB, WordClass.OTHER]
)


class Found(NamedTuple):
    """The look-up of some forms, in parallel columns."""

    rows: NDArray[np.intp]
    sources: NDArray[np.intp]
    genitives: NDArray[np.bool_]  # The row is that of the form without its last `s`.
    ending_rows: NDArray[np.intp]  # Of the longest known ending.


@dataclass(frozen=True)
class Wordbook:
    """Forms and endings with a row each. Row 0 and pattern 0 say nothing; edit 0 does nothing."""

    forms: dict[str, int]
    endings: dict[str, int]  # Their rows come after those of the forms.
    patterns: NDArray[np.int32]  # By row and written standard.
    nynorsk_votes: NDArray[np.int8]  # By row; negative for Bokmål.
    is_head: bytes  # By row: whether it can end a compound.
    levels: NDArray[np.uint8]  # By pattern and column.
    edit_ids: NDArray[np.int32]  # By pattern and column.
    cuts: NDArray[np.uint8]  # By edit: how many letters to cut from the end.
    additions: list[str]  # By edit: what to add then.

    def look_up(self, forms: Sequence[str]) -> Found:
        """Find each folded form, or else the best stand-in for it."""
        rows = numbers_in(self.forms, forms)
        sources, genitives = np.zeros(len(forms), np.intp), np.zeros(len(forms), np.bool_)
        for at in (rows == 0).nonzero()[0].tolist():
            rows[at], sources[at], genitives[at] = stand_in(forms[at], self.forms, self.is_head)
        find = self.endings.get
        endings = [find(f[-4:]) or find(f[-3:]) or find(f[-2:]) or find(f[-1:], 0) for f in forms]
        return Found(rows, sources, genitives, np.array(endings, np.intp))

    @cached_property
    def is_word(self) -> NDArray[np.bool_]:
        """By pattern: whether it can be anything but a name."""
        return np.delete(self.levels, WordClass.NAME, axis=1).any(axis=1)

    @cached_property
    def likeliest(self) -> NDArray[np.intp]:
        """By pattern: its likeliest column, which is a name's only if it can be nothing else."""
        as_word = np.where(np.arange(COLUMNS) == WordClass.NAME, 0, self.levels)
        return np.where(self.is_word, as_word.argmax(axis=1), WordClass.NAME)

    @cached_property
    def is_homograph(self) -> NDArray[np.bool_]:
        """By pattern: whether it is plausible as an adjective, and as a noun or a verb."""
        can_be = self.levels.T >= PLAUSIBLE
        return can_be[WordClass.ADJECTIVE] & (can_be[WordClass.NOUN] | can_be[WordClass.VERB])

    def levels_of(self, rows: NDArray[np.intp], standards: NDArray[np.intp]) -> NDArray[np.uint8]:
        """How likely each column is, for each row in its written standard."""
        return self.levels.take(self.patterns[rows, standards], axis=0)

    def choose_edits(
        self,
        found: Found,
        which: NDArray[np.intp],
        standards: NDArray[np.intp],
        columns: NDArray[np.intp],
    ) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
        """For the forms `which`, read in `columns`: the edit, and whether an `s` goes first."""
        own = self.patterns[found.rows[which], standards]
        ending = self.patterns[found.ending_rows[which], standards]
        is_listed = (found.sources[which] == Source.LISTED) & self.is_word[own]
        fits, is_genitive = self.levels[own, columns] > 0, found.genitives[which]
        drops_s = is_genitive & fits & (columns == WordClass.NOUN)
        is_own = is_listed | drops_s | (fits & ~is_genitive)
        return self.edit_ids[np.where(is_own, own, ending), columns], drops_s

    def lemmas_alone(self, words: Sequence[str]) -> list[str]:
        """As in a word list: the word itself if it is plausibly a lemma, or else its likeliest."""
        found = self.look_up(words)
        standards = (self.nynorsk_votes[found.rows] > 0).astype(np.intp)
        levels = self.levels_of(found.rows, standards)
        levels[:, WordClass.ADJECTIVE] = levels[:, [WordClass.ADJECTIVE, PARTICIPLE]].max(axis=1)
        levels = levels[:, _ALONE]
        everyone = np.arange(len(words))[:, None]
        edits, drops_s = self.choose_edits(found, everyone, standards[:, None], _ALONE)
        is_lemma = ((edits == 0) & ~drops_s & (levels >= PLAUSIBLE)).any(axis=1)
        # Without context, an ending alone is too little to go by.
        is_unknown = (found.sources >= Source.ENDING) | ~levels.any(axis=1)
        likeliest = levels.argmax(axis=1)
        lemmas = list(words)
        for index in np.flatnonzero(~is_lemma & ~is_unknown).tolist():
            choice = index, likeliest[index]
            cut = int(self.cuts[edits[choice]] + drops_s[choice])
            lemmas[index] = apply_edit(words[index], cut, self.additions[edits[choice]])
        return lemmas


def apply_edit(form: str, cut: int, addition: str) -> str:
    """The edited form, unless next to nothing of it would be left."""
    edited = (form[:-cut] if cut else form) + addition
    return edited if len(edited) > 1 or addition else form
