"""Synonym lists and analogy questions."""

import json
from collections import defaultdict
from pathlib import Path

from norlex_core.errors import NorLexError
from norlex_core.formats import files

Synonyms = dict[str, list[str]]
Analogies = dict[str, list[list[str]]]  # Questions of four words, by section.


def read_synonyms(path: Path) -> Synonyms:
    try:
        listed = json.loads(files.read_text(path))
    except ValueError as error:
        raise NorLexError(f"{path.name} is not valid JSON: {error}.") from error
    if not isinstance(listed, dict) or not all(
        isinstance(words, list) and all(isinstance(word, str) for word in words)
        for words in listed.values()
    ):
        raise NorLexError(f"{path.name} must map each headword to a list of words.")
    return listed


def read_analogies(path: Path) -> Analogies:
    sections, section = defaultdict(list), ""
    for number, line in enumerate(files.read_text(path).splitlines(), 1):
        if line.startswith(":"):
            section = line[1:].strip()
        elif len(words := line.split()) == 4:
            sections[section].append(words)
        elif words:
            raise NorLexError(f"{path.name}, line {number}: an analogy has four words.")
    return dict(sections)
