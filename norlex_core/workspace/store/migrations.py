"""Brings a workspace from an earlier release up to the present format, in one transaction."""

import json
from dataclasses import replace

import numpy as np

from norlex_core.corpus import Corpus
from norlex_core.formats.files import replacing
from norlex_core.induce.counts import WordCounts
from norlex_core.lexicon.provenance import (
    LearnedFrom,
    inherited,
    records_as_json,
    records_from_json,
)
from norlex_core.workspace import builtin
from norlex_core.workspace.store import serialising
from norlex_core.workspace.store.catalogue import Catalogue, Kind
from norlex_core.workspace.store.database import FORMAT_VERSION, LABEL_TABLES, Database
from norlex_core.workspace.store.migrating_grids import migrate_grids
from norlex_core.workspace.store.sweep_migration import move_sweeps_to_the_cache

Records = dict[str, tuple[LearnedFrom, ...]]  # By the name of what has learned.


def migrate(database: Database) -> None:
    with database.transaction():
        if database.version() < 2:
            database.rows("ALTER TABLE decisions ADD is_merged INTEGER NOT NULL DEFAULT 0")
            database.rows("ALTER TABLE decisions ADD new_class INTEGER")
            for table in LABEL_TABLES:
                database.rows(table)
            corpora = _corpora(database)
            _know_documents_by_content(database, corpora)
            _follow_by_name(database, builtin.NORLEX_REVIEWS)
            migrate_grids(database, corpora)
            move_sweeps_to_the_cache(database)
        database.rows(f"PRAGMA user_version = {FORMAT_VERSION}")


def _corpora(database: Database) -> dict[str, Corpus]:
    catalogue = Catalogue(database)
    stored = {name: catalogue.corpus(item) for name, item in catalogue.items(Kind.CORPUS).items()}
    return {builtin.SAMPLE: builtin.corpus(builtin.SAMPLE)} | stored


def _know_documents_by_content(database: Database, corpora: dict[str, Corpus]) -> None:
    """Format 1 knew them by id, and a result did not take over the records of its inputs."""
    catalogue = Catalogue(database)
    for name, item in catalogue.items(Kind.CORPUS).items():
        assert item.folder
        with replacing(item.folder / "counts.npz") as draft, draft.open("wb") as file:
            np.savez(file, **serialising.counts_as_arrays(WordCounts.of(corpora[name])))

    models: Records = {name: builtin.learned_from(name) for name in builtin.items(Kind.VECTORS)}
    for name, item in catalogue.items(Kind.VECTORS).items():  # A parent comes before its children.
        origin = item.details["origin"]
        own = _by_content(records_from_json(origin.get("learned_from", [])), corpora)
        if "parent" not in origin and (corpus := corpora.get(origin.get("corpus"))):
            own = [corpus.record_of(corpus.rows_in("train"))]
        models[name] = inherited(*own, *models.get(origin.get("parent"), ()))
        origin["learned_from"] = records_as_json(models[name])
        sql = "UPDATE items SET details = ? WHERE kind = ? AND name = ?"
        database.rows(sql, json.dumps(item.details), Kind.VECTORS, name)

    lexicons: Records = {builtin.NORLEX_NO: builtin.learned_from(builtin.NORLEX_REVIEWS)}
    for number, name, body in database.rows(
        "SELECT sources.id, lexicons.name, body FROM sources JOIN events ON event = events.id "
        "JOIN lexicons ON lexicon = lexicons.id ORDER BY sources.id"
    ):
        source = serialising.source_from_json(body)
        records = inherited(
            *_by_content(source.learned_from, corpora),
            *lexicons.get(source.name if source.method == "built-in" else source.seeds, ()),
            *models.get(source.vectors, ()),
        )
        lexicons[name] = inherited(*lexicons.get(name, ()), *records)
        body = serialising.source_as_json(replace(source, learned_from=records))
        database.rows("UPDATE sources SET body = ? WHERE id = ?", body, number)


def _follow_by_name(database: Database, seeds: str) -> None:
    """A user's lexicon may have a name that is now built in, and then counts as a copy of that."""
    for number, body in database.rows("SELECT id, body FROM sources"):
        source = serialising.source_from_json(body)
        if source.follows and source.seeds == seeds:
            source = replace(source, follows=source.follows._replace(identity=None))
            body = serialising.source_as_json(source)
            database.rows("UPDATE sources SET body = ? WHERE id = ?", body, number)


def _by_content(records: tuple[LearnedFrom, ...], corpora: dict[str, Corpus]) -> list[LearnedFrom]:
    """A record of a corpus that is gone keeps its ids."""
    converted = []
    for record in records:
        if corpus := corpora.get(record.corpus):
            is_listed = np.isin(corpus.names_of(np.arange(len(corpus))), record.ids)
            record = corpus.record_of(np.flatnonzero(is_listed))
        converted.append(record)
    return converted
