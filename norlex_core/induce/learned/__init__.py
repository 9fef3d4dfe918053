"""A lexicon learned from labelled texts. Start with `learning`."""
