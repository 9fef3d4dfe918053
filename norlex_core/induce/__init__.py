"""Methods that propose entries. Each is a function that returns a `Source`."""

from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import METHOD, Growth, expand, growth_of, until
from norlex_core.induce.expansion_steps import GRID, GridPoint, evaluate_grid
from norlex_core.induce.merging import conflicts, merge
from norlex_core.induce.methods import METHODS, Method
from norlex_core.induce.potts import Thresholds, classes_of, extract_by_potts
from norlex_core.induce.synonyms import SynonymGrowth, expand_by_synonyms
