"""The words of synsets with a connotation (Amundsen 2019, section 4.3.2).

DanNet 2 has tables with `@` between the cells. Norwegian WordNet has W3C's RDF for wordnets:
a synset `containsWordSense`, a sense has a `word`, and a word has a `lexicalForm`.
"""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import files, words
from norlex_core.formats.decoding import decode
from norlex_core.lexicon.entry import SIDES, Entry
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import MAX_TERM_LENGTH, literal

METHOD = "wordnet"
_TABLES = ("synset_attributes", "wordsenses", "words")
_SYNTAXES = {".rdf": "xml", ".owl": "xml", ".xml": "xml", ".ttl": "turtle", ".nt": "nt"}
_RELATIONS = ("connotation", "containsWordSense", "word", "lexicalForm", "partOfSpeech")
_BARE_AMPERSAND = re.compile(rb"&(?!#?[\w.-]+;)")
_XML_PART = re.compile(
    rb"(?P<verbatim><!--.*?-->|<!\[CDATA\[.*?]]>)|</(?P<end>[\w:.-]+)|&[^<&]*"
    rb"""|<(?P<start>\w[\w:.-]*+)(?:[^<>"']|"[^"<]*"|'[^'<]*')*+>""",
    re.DOTALL,
)


class _Net(NamedTuple):
    connotations: list[tuple[str, str]]  # A synset and its label.
    members: dict[str, list[str]]  # Each synset's words, by id.
    forms: dict[str, tuple[str, str]]  # Each word's spelling and class.


def read_wordnet(path: Path, word_classes: bool = True) -> Source:
    """From a folder or an archive, or from one RDF file that holds it all."""
    if files.is_collection(path):
        found = dict(files.members(path, lambda f: f.suffix.lower() in (".csv", *_SYNTAXES)))
    else:
        found = {PurePosixPath(path.name): files.read_bytes(path)}
    rdf = {file: data for file, data in found.items() if file.suffix.lower() in _SYNTAXES}
    remarks: list[str] = []
    net = _from_rdf(rdf, remarks) if rdf else _from_tables(found, path.name)

    entries, sideless, wordless = [], 0, 0
    for synset, label in sorted(set(net.connotations)):
        side = words.POLARITIES.get(label.lower())
        members = [net.forms[word] for word in net.members.get(synset, ()) if word in net.forms]
        if side is None or side not in SIDES:
            sideless += 1
            continue
        wordless += not members
        for form, part in sorted(members):
            word_class = words.WORD_CLASSES.get(part.lower()) if word_classes else None
            if 0 < len(form) <= MAX_TERM_LENGTH:
                origin = f"wordnet synset {_local(synset).removeprefix('synset-')}"
                entries.append(Entry(literal(form), side, word_class=word_class, source=origin))
    if not entries:
        raise NorLexError(
            f"{path.name} has no words with a positive or negative connotation. It needs the "
            "files of connotations, of word senses and of words together."
        )
    left_out = {"their connotation names no side": sideless, "they have no words": wordless}
    remarks += [f"{n:,} synsets were left out, as {why}." for why, n in left_out.items() if n]
    settings = {"file": path.resolve().name}
    return Source(METHOD, METHOD, tuple(entries), settings, remarks=tuple(remarks))


def _from_tables(found: dict[PurePosixPath, bytes], name: str) -> _Net:
    def rows(table: str) -> Iterator[list[str]]:
        file = next((file for file in found if file.stem.removesuffix("-utf8") == table), None)
        if file is None:
            raise NorLexError(
                f"{name} is not a wordnet: it has neither RDF files nor {table}.csv. DanNet's "
                f"tables are {', '.join(_TABLES)}; give the folder or archive that holds them."
            )
        for number, line in enumerate(decode(found[file], file.name).split("\n"), 1):
            if len(cells := line.strip().split("@")) >= 3:
                yield cells
            elif line.strip():
                raise NorLexError(f"{file.name}, line {number}: expected cells with @ between.")

    attributes, senses, spellings = map(rows, _TABLES)
    connotations = [(cells[0], cells[2]) for cells in attributes if cells[1] == "connotation"]
    members = defaultdict(list)
    for _, word, synset, *_ in senses:
        members[synset].append(word)
    return _Net(connotations, members, {cells[0]: (cells[1], cells[2]) for cells in spellings})


def _from_rdf(found: dict[PurePosixPath, bytes], remarks: list[str]) -> _Net:
    from rdflib import Graph

    related: dict[str, dict[str, list[str]]] = {name: defaultdict(list) for name in _RELATIONS}
    for file, data in found.items():
        if any(relation.encode() in data for relation in ("connotation", "WordSense", "lexical")):
            syntax = _SYNTAXES[file.suffix.lower()]
            mended = _mended(data) if syntax == "xml" else data
            if mended != data:
                remarks.append(
                    f"{file.name} is not well-formed XML. It was read with its wrong end tags and "
                    "bare & signs repaired."
                )
            try:
                graph = Graph().parse(io.BytesIO(mended), format=syntax)
            except Exception as error:  # Each of rdflib's parsers has errors of its own.
                raise NorLexError(f"{file.name} is not valid RDF: {error}") from error
            # By local name, since DanNet and its translations differ in their namespaces.
            for subject, predicate, value in graph:
                if (relation := _local(str(predicate))) in related:
                    related[relation][str(subject)].append(str(value).strip())
    labels, senses, word_of, forms, parts = related.values()
    return _Net(
        [(synset, _local(label)) for synset, own in labels.items() for label in own],
        {synset: [w for sense in own for w in word_of[sense]] for synset, own in senses.items()},
        {word: (min(own), _local(min(parts[word], default=""))) for word, own in forms.items()},
    )


def _mended(xml: bytes) -> bytes:
    """Norsk ordvev is published with end tags of the wrong name, and with bare ampersands."""
    opened: list[bytes] = []

    def mend(found: re.Match[bytes]) -> bytes:
        if found["end"] and opened:
            return found[0].replace(found["end"], opened.pop())
        if found["start"] and not found[0].endswith(b"/>"):
            opened.append(found["start"])
        return found[0] if found["verbatim"] else _BARE_AMPERSAND.sub(b"&amp;", found[0])

    return _XML_PART.sub(mend, xml)


def _local(name: str) -> str:
    return re.split(r"[/#]", name)[-1]
