"""What a person says of a term, and what several such decisions add up to."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.lexicon.entry import MAX_WEIGHT, Entry, Polarity
from norlex_core.lexicon.term import Term, check_spelling, term_of
from norlex_core.text import WordClass

CLEARED = " "  # As a gloss or a note. An empty one would leave the old text.
ANY_CLASS: Final = "any"

type NewClass = WordClass | Literal["any"]


class Decision(NamedTuple):
    """A person's verdict on a term, or its details. What it leaves empty stays as it was."""

    spelling: str
    polarity: Polarity | None  # None for details alone: they are nobody's verdict.
    magnitude: float | None = None
    word_class: WordClass | None = None
    gloss: str = ""
    note: str = ""
    lemma: str = ""  # Overrides the analysis: the term scores as this word does.
    settles: bool = False  # True where it ends a disagreement between curators.
    who: str = ""  # The workspace fills these two in.
    at: str = ""
    is_blind: bool = False  # Made without sight of other curators' verdicts.
    is_merged: bool = False  # Came from a colleague's bundle.
    new_class: NewClass | None = None  # The entry moves to this word class.

    @classmethod
    def changing(cls, old: Entry, new: Entry) -> Decision:
        """What differs between an entry and its edited copy. Only a new side is a verdict."""
        moved_to: NewClass = ANY_CLASS if new.word_class is None else new.word_class
        return cls(
            old.spelling,
            polarity=new.polarity if new.polarity != old.polarity else None,
            magnitude=new.magnitude if new.magnitude != old.magnitude else None,
            word_class=old.word_class,
            gloss=(new.gloss or CLEARED) if new.gloss != old.gloss else "",
            note=(new.note or CLEARED) if new.note != old.note else "",
            new_class=moved_to if new.word_class != old.word_class else None,
        )

    @property
    def term(self) -> Term:
        return term_of(self.spelling, self.word_class)

    @property
    def class_after(self) -> WordClass | None:
        if self.new_class is None:
            return self.word_class
        return self.new_class if isinstance(self.new_class, WordClass) else None

    @property
    def term_after(self) -> Term:
        return term_of(self.spelling, self.class_after)

    @property
    def is_empty(self) -> bool:
        said = self.polarity or self.magnitude or self.gloss or self.note or self.lemma
        return not said and self.new_class is None

    def checked(self) -> Decision:
        if self.magnitude is not None and not 0 < self.magnitude <= MAX_WEIGHT:
            raise NorLexError(
                f"The weight of {self.spelling!r} is {self.magnitude:g}; its size must be "
                f"above 0 and at most {MAX_WEIGHT:g}."
            )
        polarity = None if self.polarity is None else Polarity.of(self.polarity)
        return self._replace(spelling=check_spelling(self.spelling), polarity=polarity)

    def yields_to(self, standing: Decision) -> bool:
        """A verdict given apart from the others overwrites no colleague's, and no newer one."""
        is_apart = self.polarity is not None and (self.is_blind or self.is_merged)
        is_entitled = (self.settles or self.who == standing.who) and self.at >= standing.at
        return is_apart and not is_entitled and standing.polarity not in (None, Polarity.UNSURE)

    def followed_by(self, later: Decision) -> Decision:
        """Both as one decision, on this one's term, and signed by whoever gave the last verdict."""
        new_class = self.new_class if later.new_class is None else later.new_class
        if later.yields_to(self):
            return self._replace(new_class=new_class)
        signed = self if later.polarity is None else later
        return signed._replace(
            spelling=self.spelling,
            word_class=self.word_class,
            magnitude=later.magnitude or self.magnitude,
            gloss=later.gloss or self.gloss,
            note=later.note or self.note,
            lemma=later.lemma or signed.lemma,
            new_class=new_class,
        )

    def applied_to(self, entry: Entry) -> Entry:
        return entry._replace(
            polarity=self.polarity or entry.polarity,
            magnitude=self.magnitude or entry.magnitude,
            word_class=self.class_after,
            gloss=(self.gloss or entry.gloss).strip(),
            note=(self.note or entry.note).strip(),
        )


def combined(earlier: dict[Term, Decision], more: Iterable[Decision]) -> dict[Term, Decision]:
    decided = earlier.copy()
    for decision in more:
        term = decision.term
        decided[term] = decided[term].followed_by(decision) if term in decided else decision
        if decision.new_class is not None:
            moved = decided.pop(term)
            decided[moved.term_after] = moved
    return decided
