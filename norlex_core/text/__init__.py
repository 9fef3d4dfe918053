"""From text to tokens: the one analysis that corpora, lexicons and vectors all go through."""

from norlex_core.text.analysis import analyse, analyse_split, lemmas_of
from norlex_core.text.languages import check_language, has_word_classes, stop_words
from norlex_core.text.tokeniser import fold, spans, split_words
from norlex_core.text.tokens import CONTENT_CLASSES, Readings, Tokens, WordClass
