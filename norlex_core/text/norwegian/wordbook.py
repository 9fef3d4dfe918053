"""What a Norwegian form can be, before its context is seen: its classes, and its lemma in each.

Forms that behave alike share a pattern, which says how likely each class is and how to edit the
form into that class's lemma. So a compound can borrow the pattern of its last part.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from norlex_core.text.norwegian.hashing import Index, Letters
from norlex_core.text.norwegian.lookup import Source, find_endings, find_rows
from norlex_core.text.threads import in_slices
from norlex_core.text.tokens import WordClass

# A pattern has a column for each word class of words, and one for participles used as adjectives.
PARTICIPLE = 6
COLUMNS = 7
OPEN_COLUMNS = [WordClass.ADJECTIVE, WordClass.NOUN, WordClass.VERB, PARTICIPLE]

# A probability is stored as the number of these that it exceeds.
LEVELS = (0.015, 0.08, 0.3, 0.7, 0.93)
PLAUSIBLE = 2  # The level from which a reading deserves a hearing.
_FORMS_PER_BLOCK = 1 << 13

Edit = tuple[int, str]  # How many letters to cut from the end, and what to add.


@dataclass(frozen=True)
class Found:
    """The look-up of some forms, in parallel columns."""

    rows: NDArray[np.int32]
    sources: NDArray[np.int32]
    genitives: NDArray[np.bool_]  # The row is that of the form without its last `s`.
    ending_rows: NDArray[np.int32]


@dataclass(frozen=True)
class Wordbook:
    """Forms and endings with a row each. Row 0 and pattern 0 say nothing; edit 0 does nothing."""

    forms: Index
    endings: Index  # Their rows come after those of the forms.
    patterns: NDArray[np.int32]  # By row and written standard.
    nynorsk_votes: NDArray[np.int8]  # By row; negative for Bokmål.
    is_head: NDArray[np.bool_]  # By row: whether it can end a compound.
    levels: NDArray[np.uint8]  # By pattern and column.
    edit_ids: NDArray[np.int32]  # By pattern and column.
    edits: list[Edit]

    def look_up(self, forms: Sequence[str]) -> Found:
        """Find each folded form, or else the best stand-in for it."""

        def find(part: slice) -> tuple[NDArray[Any], ...]:
            letters = Letters(forms[part])
            endings = find_endings(letters, self.endings)
            endings[endings > 0] += len(self.forms)
            return *find_rows(forms[part], letters, self.forms, self.is_head), endings

        blocks = in_slices(find, len(forms), _FORMS_PER_BLOCK)
        return Found(*map(np.concatenate, zip(*blocks, strict=True)))

    def levels_of(self, rows: NDArray[np.int32], standards: NDArray[np.intp]) -> NDArray[np.uint8]:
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
        is_word = self.levels[own][:, [*range(WordClass.NAME), PARTICIPLE]].any(axis=1)
        is_listed = (found.sources[which] == Source.LISTED) & is_word
        fits = self.levels[own, columns] > 0
        drops_s = found.genitives[which] & fits & (columns == WordClass.NOUN)
        fits &= drops_s | ~found.genitives[which]
        return self.edit_ids[np.where(is_listed | fits, own, ending), columns], drops_s


def apply_edit(form: str, cut: int, addition: str) -> str:
    """The edited form, unless next to nothing of it would be left."""
    edited = form[: max(len(form) - cut, 0)] + addition
    return edited if len(edited) > 1 or addition else form
