"""Making word vectors, and making them better."""

from norlex_core.embed.comparison import DEPTH, Comparison, Neighbour, Pair
from norlex_core.embed.designs import FEW, FROZEN_EPOCHS, SGD_EPOCHS, STATIC, by_value
from norlex_core.embed.finetuning import LEARNING_RATES, MODES, PRESETS, FineTuning
from norlex_core.embed.specialisation import LEAN_SCALE, REACH, Specialisation
from norlex_core.embed.training import Training, first_sentence
from norlex_core.embed.trials import Run
from norlex_core.embed.vocabulary import Synonyms, sides_by_row, synonym_rows
