"""Synonym lists and analogy questions."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.decoding import decode, read_text

Synonyms = dict[str, list[str]]
Analogies = dict[str, list[list[str]]]  # Questions of four words, by section.

_Listed = Iterable[tuple[str, list[str]]]
_THESAURUS_HEAD = re.compile(r"(.*)\|(\d+)")
_REMARK = re.compile(r"(?:^|\s)\([^()]*\)(?=\s|$)")  # As in "oversikt (muntlig mening)".


def read_synonyms(path: Path) -> Synonyms:
    """JSON, a LibreOffice thesaurus, or lines of a headword and its neighbours."""
    name, text = _read(path, ("*synonyms.json", "*synonym*.json", "th_*.dat", "*synonym*.txt"))
    lines = text.splitlines()
    if text.lstrip().startswith(("{", "[")) or name.lower().endswith((".json", ".json.gz")):
        listed = _in_json(text, name)
    elif len(lines) > 1 and _THESAURUS_HEAD.fullmatch(lines[1].strip()):
        listed = _in_thesaurus(lines, name)
    else:
        listed = _in_lines(lines)
    merged: Synonyms = defaultdict(list)
    for head, words in listed:
        merged[head] += words
    if not any(merged.values()):
        raise NorLexError(f"{name} lists no synonyms. Each line needs a headword and others.")
    return {head: list(dict.fromkeys(words)) for head, words in merged.items()}


def read_analogies(path: Path) -> Analogies:
    name, text = _read(path, ("*analog*.txt", "questions*.txt"))
    sections, section = defaultdict(list), ""
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith(":"):
            section = line[1:].strip()
        elif len(words := line.split()) == 4:
            sections[section].append(words)
        elif words:
            raise NorLexError(f"{name}, line {number}: an analogy has four words.")
    if not sections:
        raise NorLexError(f"{name} holds no analogies.")
    return dict(sections)


def _read(path: Path, patterns: tuple[str, ...]) -> tuple[str, str]:
    """A file's name and text. In a folder or archive, the first pattern that fits picks it."""
    if not files.is_collection(path):
        return path.name, read_text(path)

    def fits(file: PurePosixPath, pattern: str) -> bool:
        return PurePosixPath(file.name.lower()).match(pattern)

    found = dict(files.members(path, lambda file: any(fits(file, one) for one in patterns)))
    for pattern in patterns:
        if fitting := [file for file in found if fits(file, pattern)]:
            file = max(fitting, key=lambda file: len(found[file]))
            return file.name, decode(found[file], file.name)
    raise NorLexError(f"{path.name} has no file named like {' or '.join(patterns)}.")


def _in_json(text: str, name: str) -> _Listed:
    def flattened(groups: Any) -> list[str]:
        if isinstance(groups, list):  # The grouped file has one list for each sense.
            words = [w for group in groups for w in (group if isinstance(group, list) else [group])]
            if all(isinstance(word, str) for word in words):
                return words
        raise misshapen

    misshapen = NorLexError(f"{name} must map each headword to a list of words.")
    try:
        listed = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise NorLexError(f"{name} is not valid JSON: {error}.") from error
    if not isinstance(listed, dict):
        raise misshapen
    return [(head, flattened(groups)) for head, groups in listed.items()]


def _in_thesaurus(lines: list[str], name: str) -> Iterator[tuple[str, list[str]]]:
    """After the encoding's name come `head|N`, and N senses like `(noun)|word|word`."""
    head, senses_left = "", 0
    for number, line in enumerate(map(str.strip, lines[1:]), 2):
        if senses_left:
            senses_left -= 1
            words = [word for word in line.split("|")[1:] if "(antonym)" not in word.lower()]
            if head:
                yield head, [word for word in map(_without_remarks, words) if word]
        elif found := _THESAURUS_HEAD.fullmatch(line):
            head, senses_left = _without_remarks(found[1]), int(found[2])
        elif line:
            raise NorLexError(f"{name}, line {number}: expected a headword like `god|2`.")


def _without_remarks(word: str) -> str:
    return _REMARK.sub("", word).strip()


def _in_lines(lines: list[str]) -> Iterator[tuple[str, list[str]]]:
    for words in map(str.split, lines):
        if words and not words[0].startswith("#"):
            yield words[0], words[1:]
