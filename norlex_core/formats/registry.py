"""The one table of lexicon formats: how each is read and written, and what it can hold."""

from collections.abc import Callable
from enum import Flag, auto
from pathlib import PurePath
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import dictionaries, files, lists, tsv
from norlex_core.formats.entry_rows import Listing
from norlex_core.formats.lexicon_tables import read_table
from norlex_core.formats.tables import Choices
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import Lexicon


class Holds(Flag):
    WORDS = 0
    PHRASES = auto()
    PREFIXES = auto()
    SUFFIXES = auto()
    FRACTIONS = auto()  # In its weights.
    ALL = auto()  # Every entry as it is, with its notes and origin.


class Format(NamedTuple):
    name: str
    title: str
    endings: tuple[str, ...]  # The first is the one to write.
    holds: Holds
    write: Callable[[list[Entry], Lexicon], bytes] | None  # None: only a workspace can.
    top_weight: float = 0  # The end of its scale, or 0 if it has no weights.
    read: Callable[[bytes, str, Choices], Listing] = read_table

    @property
    def is_text(self) -> bool:
        return self.endings[0] not in (".xlsx", ".zip", ".norlex")


def _in_a_workspace(_: bytes, file: str, __: Choices) -> Listing:
    raise NorLexError(f"{file} is a bundle. Import it first: norlex import lexicon {file}")


_GLOBS = Holds.PHRASES | Holds.PREFIXES | Holds.SUFFIXES
_ROWS = [
    Format("tsv", "TSV", (".tsv", ".txt"), Holds.ALL, tsv.write_tsv),
    Format("csv", "CSV", (".csv",), Holds.ALL, tsv.write_csv),
    Format("xlsx", "Excel", (".xlsx",), Holds.ALL, tsv.write_excel),
    Format("json", "JSON", (".json",), Holds.ALL, tsv.write_json),
    Format("jsonl", "JSON Lines", (".jsonl",), Holds.ALL, tsv.write_json_lines),
    Format("bundle", "NorLex bundle", (".norlex",), Holds.ALL, None, read=_in_a_workspace),
    Format("lists", "A word list per side", (".zip",), _GLOBS, lists.write_sides),
    Format("norsentlex", "NorSentLex", (".zip",), Holds.PHRASES, lists.write_norsentlex),
    Format("afinn", "AFINN", (".txt",), Holds.PHRASES, lists.write_afinn, 5),
    Format("vader", "VADER", (".txt",), Holds.FRACTIONS, lists.write_vader, 4),
    Format(
        "liwc",
        "LIWC",
        (".dic",),
        Holds.PHRASES | Holds.PREFIXES,
        dictionaries.write_liwc,
        read=dictionaries.read_liwc,
    ),
    Format(
        "quanteda",
        "quanteda YAML",
        (".yml", ".yaml"),
        _GLOBS,
        dictionaries.write_quanteda,
        read=dictionaries.read_quanteda,
    ),
]
FORMATS = {row.name: row for row in _ROWS}
BUNDLE = FORMATS["bundle"]


def format_of(file: PurePath | str, name: str = "") -> Format:
    """The named format, or else the first that has the file's ending, or else TSV."""
    if not name:
        return next((row for row in _ROWS if files.ending(file) in row.endings), _ROWS[0])
    wanted = name.strip().lower().removeprefix(".")
    for row in _ROWS:
        if wanted in (row.name, row.title.lower()):
            return row
    if wanted in ("dic", "yml", "yaml", "norlex"):
        return format_of(f"file.{wanted}")
    raise NorLexError(f"Unknown format {name!r}. Choose one of: {', '.join(FORMATS)}.")
