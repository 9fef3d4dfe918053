"""NorLex's own lexicon table, as TSV, CSV, Excel or JSON. Each is safe to open in a spreadsheet."""

from collections.abc import Iterable

from norlex_core.formats.table_writers import Dialect, WholeTable, table_bytes
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import BASELINE, Lexicon

PATH_JOINER = " → "
_HEADER = "term polarity weight word_class gloss note source seed parent iteration similarity path"

Cell = str | float | None


def write_tsv(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return as_tsv(_table(entries, lexicon)).encode()


def write_csv(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return as_csv(_table(entries, lexicon))


def write_excel(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return _written(_table(entries, lexicon), ".xlsx")


def write_json_lines(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return _written(_table(entries, lexicon), ".jsonl")


def write_json(entries: list[Entry], lexicon: Lexicon) -> bytes:
    return b"[\n" + b",\n".join(write_json_lines(entries, lexicon).splitlines()) + b"\n]\n"


def as_tsv(table: Iterable[Iterable[Cell]]) -> str:
    return _written(table, ".tsv").decode("utf_8_sig")


def as_csv(table: Iterable[Iterable[Cell]]) -> bytes:
    return _written(table, ".csv")


def class_name(entry: Entry) -> str:
    return "" if entry.word_class is None else entry.word_class.name.lower()


def _table(entries: list[Entry], lexicon: Lexicon) -> list[list[Cell]]:
    """The header and the rows. What holds for the whole lexicon is repeated on each."""
    shared: dict[str, Cell] = {"language": lexicon.language}
    if baseline := lexicon.baseline:
        shared[BASELINE] = baseline
    return [[*_HEADER.split(), *shared], *([*_cells(e), *shared.values()] for e in entries)]


def _cells(entry: Entry) -> list[Cell]:
    path = entry.path
    return [
        entry.spelling,
        entry.polarity.value,
        entry.weight + 0.0,
        class_name(entry),
        entry.gloss,
        entry.note,
        entry.source,
        path[0] if path else "",
        path[-1] if path else "",
        len(path) if path or entry.source == "seed" else None,
        None if entry.similarity is None else round(entry.similarity, 4),
        PATH_JOINER.join([*path, entry.spelling]) if path else "",
    ]


def _written(table: Iterable[Iterable[Cell]], ending: str) -> bytes:
    """The first row is the header."""
    header, *rows = ([float(f"{c:.12g}") if isinstance(c, float) else c for c in r] for r in table)
    return table_bytes(WholeTable(header, rows, dialect=Dialect(guards_all=True)), ending)
