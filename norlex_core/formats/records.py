"""JSON Lines, and the shapes that a table takes in JSON."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import Any

from norlex_core.errors import NorLexError
from norlex_core.formats import files, words
from norlex_core.formats.cells import as_text, is_verdict
from norlex_core.formats.columns import Schema
from norlex_core.formats.decoding import with_plain_line_ends
from norlex_core.formats.grids import Grid
from norlex_core.formats.lines import Line, within_limit
from norlex_core.formats.regular import json_lines

KEY = "key"  # The column for the keys of an object that holds one record under each.
MAX_KEYS = 1000
LINE_ENDINGS = (".jsonl", ".ndjson")
_DECODER = json.JSONDecoder(strict=False)
_NEXT = re.compile(r"[^\s,]")


def is_json(data: bytes, file: str) -> bool:
    is_named = files.ending(file) in (".json", *LINE_ENDINGS)
    return is_named or re.match(rb'\s*(\[\s*)?\{\s*"', data) is not None


def json_grid(data: bytes, file: str, schema: Schema) -> Grid:
    data = with_plain_line_ends(data)
    if is_json_lines(io.TextIOWrapper(io.BytesIO(data), "utf-8"), file):
        if lines := json_lines(data, file):
            return Grid(file, "line", lines, keys_of([lines.texts.column_names], file))
        # As one string, a large file could take four times its size.
        return _grid(file, "line", values_by_line(map(bytes.decode, io.BytesIO(data)), file))
    return _grid(file, *json_records(data.decode(), file, schema))


def is_json_lines(lines: Iterable[str], file: str) -> bool:
    if files.ending(file) not in LINE_ENDINGS:
        return False
    first = [line.strip() for line in islice(lines, 2)]
    return len(first) == 2 and all(line.startswith("{") and line.endswith("}") for line in first)


def values_by_line(lines: Iterable[str], file: str) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        yield from values_in(line, file, number)


def json_records(text: str, file: str, schema: Schema) -> tuple[str, Iterable[tuple[int, Any]]]:
    """What the numbers count, and each record with its number."""
    values = values_in(text, file)
    first = list(islice(values, 2))
    if len(first) != 1:
        return "line", chain(first, values)
    whole = first[0][1]
    is_list = isinstance(whole, dict) and not schema.is_prose
    if is_list and all(is_verdict(as_text(value)) for value in whole.values()):
        # A word that is listed twice would be lost in a dictionary.
        whole = [list(pair) for pair in json.loads(text.strip(", \r\n"), object_pairs_hook=list)]
    elif isinstance(whole, dict):
        whole = _records_in(whole, schema)
    return "item", enumerate(whole if isinstance(whole, list) else [whole], 1)


def as_record(value: Any, place: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise NorLexError(f"{place}: expected an object with keys, not {as_text(value)[:40]!r}.")
    return value


def keys_of(records: Iterable[Iterable[str]], file: str) -> list[str]:
    keys = list(dict.fromkeys(chain.from_iterable(records)))
    if len(keys) > MAX_KEYS:
        raise NorLexError(f"{file} has {len(keys):,} different keys; the limit is {MAX_KEYS:,}.")
    return keys


def _records_in(whole: dict[str, Any], schema: Schema) -> list[Any]:
    parts = list(whole.values())
    is_by_column = schema.suffice(schema.named(list(whole)))
    lists = {k: v for k, v in whole.items() if isinstance(v, list) and v and isinstance(v[0], dict)}
    if len(lists) == 1 and not is_by_column:
        return next(iter(lists.values()))
    if lists and all(words.key(name) in words.SPLITS for name in lists):
        return [_with(item, "split", name) for name, items in lists.items() for item in items]
    if all(isinstance(part, list) for part in parts):
        return [dict(zip(whole, row, strict=True)) for row in zip_longest(*parts)]
    if not all(isinstance(part, dict) for part in parts):
        return [whole]
    if is_by_column and not all(schema.named(list(part)) for part in parts):  # As pandas writes it.
        rows = dict.fromkeys(chain.from_iterable(parts))
        return [{name: part.get(row) for name, part in whole.items()} for row in rows]
    return [_with(record, KEY, name) for name, record in whole.items()]


def _with(record: Any, key: str, value: str) -> Any:
    return {key: value} | record if isinstance(record, dict) else record


def _grid(file: str, unit: str, numbered: Iterable[tuple[int, Any]]) -> Grid:
    records = within_limit(numbered, file)
    if not any(isinstance(record, dict) for _, record in records):
        rows = ((n, row if isinstance(row, list) else [row]) for n, row in records)
        return Grid(file, unit, [(n, list(map(as_text, row))) for n, row in rows if row])
    for at, (n, record) in enumerate(records):
        if dict in map(type, as_record(record, f"{file}, {unit} {n}").values()):
            records[at] = n, dict(_flattened(record))
    keys = keys_of((record for _, record in records), file)
    lines: list[Line] = [(n, [as_text(one.get(key)) for key in keys]) for n, one in records]
    return Grid(file, unit, lines, list(map(as_text, keys)))


def _flattened(record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """An object inside a record gives columns such as `review.text`."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{name}", inner) for name, inner in value.items())
        else:
            yield key, value


def values_in(text: str, file: str, line: int = 1) -> Iterator[tuple[int, Any]]:
    """Each JSON value in the text, with the line that it starts on."""
    start, end = 0, 0
    while found := _NEXT.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A line that lacks its closing brace is noticed only at the start of the next.
            at = start + len(text[start : error.pos].rstrip())
            line += text.count("\n", start, at)
            raise NorLexError(f"{file}, line {line}: not valid JSON ({error.msg}).") from error
        except (RecursionError, ValueError) as error:
            raise NorLexError(f"{file}, line {line}: the JSON is too deep or too large.") from error
        yield line, value
