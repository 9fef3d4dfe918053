"""What importing a file would give, and the choices that the user may want to change first."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.columns import Rows
from norlex_core.formats.corpora import CorpusFile
from norlex_core.formats.language_check import likely_language
from norlex_core.formats.lexicon_tables import open_table, read_table
from norlex_core.formats.lexicons import MAX_LEXICON_BYTES, lexicon_in
from norlex_core.formats.lines import TextColumn
from norlex_core.formats.registry import format_of
from norlex_core.formats.tables import Choices, Table
from norlex_core.lexicon.entry import SIDES, Polarity, polarity_of

SHOWN_ROWS = 6
SHOWN_CHARACTERS = 200


@dataclass
class Preview:
    header: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    columns: dict[str, str] | None = None  # Each role's column, if the file is a table.
    sheets: tuple[str, ...] = ()  # The one that was read comes first.
    summary: str = ""
    ratings: Counter[float] = field(default_factory=Counter)  # Of documents without a label.
    language: str = ""  # Where the file says or shows it.
    remarks: list[str] = field(default_factory=list)
    error: str = ""  # Why it cannot be imported like this.

    def show(self, header: list[str], rows: Rows) -> None:
        # A repeated name is told from its twin by its number, which a choice may also be.
        self.header = [
            str(n) if name in header[: n - 1] else name for n, name in enumerate(header, 1)
        ]
        padded = ([*row, *[""] * len(header)][: len(header)] for row in rows[:SHOWN_ROWS])
        self.rows = [[cell[:SHOWN_CHARACTERS] for cell in row] for row in padded]

    def show_table(self, table: Table) -> None:
        self.show(table.header, table.grid.top)
        self.columns = {role: self.header[at] for role, at in table.found.items()}
        self.sheets = table.grid.sheets


def preview_corpus(path: Path, choices: Choices) -> Preview:
    preview = Preview()
    try:
        file = CorpusFile(path, choices)
        if file.tables:
            preview.show_table(file.tables[0])
        documents = file.documents()
    except NorLexError as error:
        preview.error = str(error)
        return preview
    if not file.tables:
        judged_first = np.argsort(~documents.is_judged, stable=True)[:SHOWN_ROWS]
        judged = [documents[row] for row in judged_first.tolist()]
        rows = [
            [d.id, d.split, _verdict(d.rating, d.label), d.text[:SHOWN_CHARACTERS]] for d in judged
        ]
        preview.show(["id", "split", "rating or label", "text"], rows)
    is_rated = documents.is_judged & (documents.labels == 0)
    preview.ratings = Counter(documents.ratings[is_rated].tolist())
    preview.remarks, labels = list(documents.remarks), Counter(documents.labels.tolist())
    counts = {
        "documents": len(documents),
        "rated": preview.ratings.total(),
        "positive": labels[1],
        "negative": labels[-1],
    }
    preview.summary = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    preview.language = likely_language(TextColumn(documents.texts), "no")
    return preview


def preview_lexicon(path: Path, choices: Choices) -> Preview:
    preview = Preview()
    try:
        if not files.is_collection(path) and format_of(path).read is read_table:
            data = files.read_bytes(path, MAX_LEXICON_BYTES)
            table, layout = open_table(data, path.name, choices)
            if not layout or layout.columns:
                preview.show_table(table)
        lexicon = lexicon_in(path, "", choices)
    except NorLexError as error:
        preview.error = str(error)
        return preview
    (source,), sizes = lexicon.sources, lexicon.sizes
    if not preview.header:
        spread = source.entries[:: max(1, len(source.entries) // SHOWN_ROWS)]
        preview.show(["term", "polarity"], [[e.spelling, e.polarity.value] for e in spread])
    shown = [polarity for polarity in Polarity if polarity in SIDES or sizes[polarity]]
    preview.summary = ", ".join(f"{sizes[polarity]:,} {polarity}" for polarity in shown)
    preview.remarks, preview.language = list(source.remarks), lexicon.language
    return preview


def _verdict(rating: float | None, label: int) -> str:
    return polarity_of(label).value if label else "" if rating is None else f"{rating:g}"
