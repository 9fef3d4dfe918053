"""Lexicon features in supervised classifiers, after Liu, Marco and Gulla (2019)."""
