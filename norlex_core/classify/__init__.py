"""Lexicon features in supervised classifiers, after Liu, Marco and Gulla (2019)."""

from norlex_core.classify.results import Cell, Feature, Grid
from norlex_core.classify.settings import RANDOM, TITLES, GridSettings, title_of
from norlex_core.classify.splitting import divide
