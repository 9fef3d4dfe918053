"""From a lexicon and a text to a score, by one of two rules."""

from norlex_core.scoring.explanation import ScoredText, explain, score_texts
from norlex_core.scoring.rules import TOKENS_PER_PAIR
from norlex_core.scoring.scores import Hit, Rule, Scores
