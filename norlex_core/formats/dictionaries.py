"""Dictionaries that sort words into categories: LIWC's `.dic` and quanteda's YAML."""

import re
from collections.abc import Iterator
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats import words
from norlex_core.formats.decoding import Decoder
from norlex_core.formats.entry_rows import Listing, Row
from norlex_core.formats.lexicon_tables import read_table
from norlex_core.formats.tables import Choices
from norlex_core.lexicon.entry import SIDES, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon

_LIWC_NAMES = {Polarity.POSITIVE: "posemo", Polarity.NEGATIVE: "negemo"}
_LIWC_LINE = re.compile(r"([^\t]+?) *\t(.*)|(.+?) +([\d(<][\d\s]*)|(.+)")
_CODED = re.compile(r"[^\t]*[^\d\s][\t ]+\d[\d\t ]*")
_CONDITIONAL = re.compile(r"(?:\([^()]{0,80}\)|<[^<>]{0,80}>) ?\d+(?:/\d+)?")  # As <of>131/125.
_IN_CONTEXT = re.compile(r"\(\w[^()]*\)")  # As "(to) like", but not "(:".
_OTHER_GLOB = re.compile(r"\w\?|\?\w|\w\*+\w|^\*\w.*\*$")


def read_liwc(data: bytes, file: str, choices: Choices) -> Listing:
    decoder = Decoder(choices.encoding)
    text = decoder.text(data, file)
    lines = list(enumerate(text.split("\n"), 1))
    marks = [number for number, line in lines if line.strip() == "%"]
    if not marks:
        is_coded = all(_CODED.fullmatch(line.strip()) for _, line in lines if line.strip())
        if is_coded and text.strip() and not choices.side and choices.neutral_at is None:
            raise NorLexError(
                f"{file} has LIWC's category numbers, but the header that names them between two "
                "lines of % is missing. If the numbers are scores, give the file another ending."
            )
        return read_table(data, file, choices)  # Others use the ending too.
    start, end = [*marks, len(lines) + 1][:2]
    names, sides_of = _categories(lines[start : end - 1], file)
    listed, conditional, unknown, others = [], [], [], []
    for number, line in lines[end:]:
        if len(line) > 1000:
            raise NorLexError(f"{file}, line {number}: over 1,000 characters, the limit.")
        if number not in marks and (found := _LIWC_LINE.fullmatch(line.strip())):
            term, codes = found[1] or found[3] or found[5], found[2] or found[4] or ""
            plain = _CONDITIONAL.sub(" ", codes)
            known = [int(c) for c in plain.split() if c.isdecimal() and int(c) in sides_of]
            sides = {sides_of[code] for code in known}
            if not codes or len(known) < len(plain.split()):
                unknown.append(f"{term} (line {number})")
            if plain != codes or _IN_CONTEXT.search(term):
                conditional.append(f"{term} (line {number})")
            elif known and not any(sides):
                others.append(term)
            if not _IN_CONTEXT.search(term):
                listed += [Row(file, f"line {number}", term, s) for s in SIDES if s in sides]
    remarks = decoder.remarks
    remarks += words.listed("Left out: codes that depend on the words around", conditional)
    remarks += words.listed("Left out: missing or undefined codes", unknown)
    return _finished(listed, others, names, remarks, file)


def read_quanteda(data: bytes, file: str, choices: Choices) -> Listing:
    decoder = Decoder(choices.encoding)
    listed, others, categories = [], [], {}
    for line, keys, term in _leaves(decoder.text(data, file), file):
        categories[" > ".join(keys)] = True
        if sides := list(filter(None, map(words.side_of_heading, keys))):
            listed.append(Row(file, f"line {line}", term, sides[-1]))
        else:
            others.append(term)
    return _finished(listed, others, list(categories), decoder.remarks, file)


def write_liwc(entries: list[Entry], _: Lexicon) -> bytes:
    codes = {side: code for code, side in enumerate(SIDES, 1)}
    lines = ["%", *(f"{codes[side]}\t{_LIWC_NAMES[side]}" for side in SIDES), "%"]
    lines += sorted(f"{entry.spelling}\t{codes[entry.polarity]}" for entry in entries)
    return "".join(line + "\n" for line in lines).encode()


def write_quanteda(entries: list[Entry], _: Lexicon) -> bytes:
    import yaml

    lists = {s.value: sorted(e.spelling for e in entries if e.polarity == s) for s in SIDES}
    # Every word is quoted, because R reads a bare y, n, no or on as true or false.
    filled = {side: terms for side, terms in lists.items() if terms}
    return yaml.safe_dump(filled, default_style='"', allow_unicode=True, sort_keys=False).encode()


def _categories(
    lines: list[tuple[int, str]], file: str
) -> tuple[list[str], dict[int, Polarity | None]]:
    """Their names, and each number's side. One that is indented below another shares its side."""
    names, sides = [], {}
    above: dict[int, Polarity | None] = {}  # By indentation.
    for number, line in lines:
        if found := re.fullmatch(r"(\s*)(\d{1,9})\s+(\S.*)", line.rstrip()):
            depth = len(found[1].expandtabs())
            above = {outer: side for outer, side in above.items() if outer < depth}
            inherited = above[max(above)] if above else None
            sides[int(found[2])] = above[depth] = words.side_of_heading(found[3]) or inherited
            names.append(found[3])
        elif line.strip():
            raise NorLexError(f"{file}, line {number}: expected a category's number and name.")
    return names, sides


def _finished(
    listed: list[Row], others: list[str], categories: list[str], remarks: list[str], file: str
) -> Listing:
    if not listed:
        raise NorLexError(
            f"{file} has no words in a category called positive, negative, posemo or negemo. "
            f"Its categories are: {', '.join(categories[:40]) or 'none'}."
        )
    globs = [one.term for one in listed if _OTHER_GLOB.search(one.term)]
    remarks += words.listed("Left out: words in categories that are not a side", others)
    remarks += words.listed("Left out: patterns other than prefix* and *suffix", globs)
    return Listing([one for one in listed if not _OTHER_GLOB.search(one.term)], remarks)


def _leaves(text: str, file: str) -> Iterator[tuple[int, list[str], str]]:
    """Each value with its line and the keys above it. As events, `no` and `null` stay words."""
    import yaml

    # For each open collection: a mapping's current key, None while it awaits one, "" in a list.
    keys: list[str | None] = []
    is_mapping: list[bool] = []
    event: Any
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            line = event.start_mark.line + 1
            if isinstance(event, yaml.AliasEvent) or len(keys) > 50:
                raise NorLexError(f"{file}, line {line}: put quotes round a term with * or [.")
            if isinstance(event, yaml.CollectionStartEvent):
                is_mapping.append(isinstance(event, yaml.MappingStartEvent))
                keys.append(None if is_mapping[-1] else "")
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                del keys[-1], is_mapping[-1]
            elif not isinstance(event, yaml.ScalarEvent):
                continue
            elif keys and keys[-1] is None:
                keys[-1] = event.value
                continue
            elif event.value:
                yield line, [key for key in keys if key], event.value
            if keys and is_mapping[-1]:
                keys[-1] = None
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        place = f"{file}, line {mark.line + 1}" if mark else file
        raise NorLexError(f"{place}: not valid YAML ({problem}).") from error
