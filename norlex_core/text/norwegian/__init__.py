"""The Norwegian tagger and its word list, at run time. Start with `tagger`."""
