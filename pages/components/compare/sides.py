"""The sides in which neighbours are coloured and counted."""

from collections.abc import Iterable
from typing import NamedTuple

from norlex_core.lexicon import OPPOSITE, Lexicon, Polarity
from norlex_core.workspace import builtin
from pages.components.shell import session
from pages.components.shell.notices import plain
from pages.components.shell.view import Node
from pages.components.words import chips


class Sides(NamedTuple):
    lexicons: list[Lexicon]  # The first that lists a word decides, also that it is neutral.

    @classmethod
    def current(cls) -> Sides:
        """The current lexicon, and behind it the general Norwegian one, with the user's edits."""
        current, general = session.lexicon(), session.workspace().lexicon(builtin.NORLEX_NO)
        is_of_use = general.name != current.name and general.language == current.language
        return cls([current, general] if is_of_use else [current])

    @property
    def names(self) -> str:
        """As Markdown."""
        return plain(", or else from ".join(lexicon.name for lexicon in self.lexicons))

    def of(self, word: str) -> Polarity:
        listed = self._listing(word).listed_as(word)
        return listed[0].polarity if listed else Polarity.NEUTRAL

    def chip(self, word: str, detail: str = "") -> Node:
        return chips.any_word(self._listing(word), word, detail)

    def opposites(self, word: str, neighbours: Iterable[str]) -> list[str]:
        return [near for near in neighbours if self.of(near) == OPPOSITE.get(self.of(word))]

    def tally(self, word: str, neighbours: list[str]) -> str:
        """How many of the neighbours are opposites, as Markdown."""
        if self.of(word) not in OPPOSITE:
            return f"*{plain(word)}* has no side, and so no opposites"
        count = len(self.opposites(word, neighbours))
        return (
            f"{count or 'none'} of the {len(neighbours)} nearest to *{plain(word)}* "
            f"{'are' if count > 1 else 'is'} on the opposite side"
        )

    def _listing(self, word: str) -> Lexicon:
        return next((one for one in self.lexicons if one.listed_as(word)), self.lexicons[0])
