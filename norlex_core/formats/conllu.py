"""CoNLL-U: texts that come split into words, each with its lemma and tag."""

import io
from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from norlex_core.errors import NorLexError
from norlex_core.formats import words
from norlex_core.formats.documents import CORPUS
from norlex_core.formats.tables import FILE, PLACE
from norlex_core.text import Readings, Tokens, WordClass, fold, split_words
from norlex_core.text.stream import numbering

ENDING = ".conllu"
_FIELDS = 10
# The treebanks give ":)" no class, and "." the lemma "$."
_LEFT_TO_ANALYSIS = ("PUNCT", "SYM", "_")


@dataclass
class Tagging:
    """Every word read so far, as the number of its distinct form, lemma and tag."""

    numbers: defaultdict[str, int] = field(default_factory=numbering)
    ids: array[int] = field(default_factory=lambda: array("i"))

    def rows(self, text: str, file: str, is_one_document: bool = False) -> list[dict[str, str]]:
        """`# newdoc` opens a document. In a file without it, each sentence is one."""
        is_by_sentence = not is_one_document and "# newdoc" not in text
        documents: list[tuple[int, dict[str, str], list[str]]] = []
        for line, comments, sentence in self._sentences(text, file):
            opens = not is_one_document and any(name.startswith("newdoc") for name in comments)
            if opens or is_by_sentence or not documents:
                comments = {name.removeprefix("newdoc "): v for name, v in comments.items()}
                if not is_by_sentence:
                    comments.pop("sent_id", None)
                values = list(comments.values())
                found = CORPUS.named(list(comments)).items()
                details = {role: values[places[0]] for role, places in found}
                documents.append((line, details, []))
            documents[-1][2].append(sentence)
        return [
            details | {FILE: file, PLACE: f"line {line}", "text": "\n".join(sentences)}
            for line, details, sentences in documents
        ]

    def applied_to(self, tokens: Tokens) -> Tokens:
        """The analysis of the same texts, with these lemmas and classes in place of its own.

        The tokens stay the analysis's, so a word that it splits further keeps its readings too.
        """
        if not self.ids:
            return tokens
        old = tokens.readings
        numbers = {r: n for n, r in enumerate(zip(old.forms, old.lemmas, old.classes, strict=True))}
        sizes, own = [], []
        for form, lemma, tag in (key.split("\t") for key in self.numbers):
            pieces = split_words(form)
            sizes.append(len(pieces))
            if len(pieces) != 1 or lemma == "_" or tag in _LEFT_TO_ANALYSIS:
                own.append(-1)
            else:
                word_class = words.WORD_CLASSES.get(tag.lower(), WordClass.OTHER)
                reading = pieces[0], fold(lemma), np.uint8(word_class)
                own.append(numbers.setdefault(reading, len(numbers)))
        ids = np.frombuffer(self.ids, np.intc)
        given = np.repeat(np.array(own, np.int32)[ids], np.array(sizes, np.int32)[ids])
        merged = np.where(given < 0, tokens.ids, given)
        is_used = np.bincount(merged, minlength=len(numbers)) > 0
        kept = [reading for reading, used in zip(numbers, is_used, strict=True) if used]
        classes = np.array([reading[2] for reading in kept], np.uint8)
        readings = Readings([r[0] for r in kept], [r[1] for r in kept], classes)
        renumbered = (np.cumsum(is_used) - 1).astype(np.int32)[merged]
        return Tokens(readings, renumbered, tokens.opens_sentence, tokens.bounds)

    def _sentences(self, text: str, file: str) -> Iterator[tuple[int, dict[str, str], str]]:
        comments: dict[str, str] = {}
        forms: list[str] = []
        start = 1
        for number, line in enumerate(io.StringIO(text + "\n\n", None), 1):
            if line.startswith("#"):
                name, _, value = line[1:].partition("=")
                comments[words.key(name)] = value.strip()
            elif line.isspace():
                if forms:
                    yield start, comments, " ".join(forms)
                    comments, forms = {}, []
                start = number + 1
            elif len(cells := line.split("\t")) != _FIELDS:
                raise NorLexError(
                    f"{file}, line {number}: {len(cells)} tab-separated fields, where CoNLL-U "
                    f"has {_FIELDS}."
                )
            elif cells[0].isdecimal():  # Not a contraction's range, as 1-2, or an empty node.
                forms.append(cells[1])
                self.ids.append(self.numbers["\t".join(cells[1:4])])
