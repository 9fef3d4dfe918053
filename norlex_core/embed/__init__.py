"""Making word vectors, and making them better."""

from norlex_core.embed.cnn.inputs import FineTuning
from norlex_core.embed.comparison import DEPTH, Bearing, Comparison, Neighbour, Pair
from norlex_core.embed.encoder import Encoding
from norlex_core.embed.epochs import rankings
from norlex_core.embed.methods import METHODS, Method
from norlex_core.embed.retrofitting import Retrofitting
from norlex_core.embed.specialisation import REACH, VALENCE_SCALE, Specialisation
from norlex_core.embed.sweep_runs import Run
from norlex_core.embed.sweep_settings import BASES, FEW, FROZEN_EPOCHS, RUNS, SGD_EPOCHS, STATIC
from norlex_core.embed.training import Training, first_sentence
from norlex_core.embed.vocabulary import Synonyms, sides_by_row, synonym_rows
