"""A lexicon is its sources, which propose entries, plus the decisions that outrank them."""

from norlex_core.lexicon.decision import CLEARED, Decision
from norlex_core.lexicon.entry import (
    MAX_WEIGHT,
    OPPOSITE,
    SIDES,
    SIGNS,
    VERDICTS,
    Entry,
    Polarity,
    polarity_of,
)
from norlex_core.lexicon.lexicon import DECIDED, Lexicon, lexicon_of
from norlex_core.lexicon.shifters import Shifters, usual_shifters
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import check_spelling, term_of
