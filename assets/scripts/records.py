"""Writes `learned-from.json`: the documents that each built-in lexicon and model learned from."""

import json
from collections.abc import Iterable

from norlex_core.lexicon.provenance import LearnedFrom, records_as_json
from norlex_core.paths import ASSETS

FILE = ASSETS / "learned-from.json"


def save_records(name: str, records: Iterable[LearnedFrom]) -> None:
    """A record that several share is stored once, with their names under `by`."""
    stored = {one["fingerprints"]: one for one in json.loads(FILE.read_bytes())}
    for one in stored.values():
        one["by"] = [other for other in one["by"] if other != name]
    for record in records_as_json(records):
        stored.setdefault(record["fingerprints"], {"by": [], **record})["by"].append(name)
    lines = [json.dumps(one) for one in stored.values() if one["by"]]
    FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n")
