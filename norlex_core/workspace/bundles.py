"""One file that carries a lexicon, with its sources and its signed decisions, to a colleague."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from norlex_core.errors import NorLexError, check_same_language
from norlex_core.formats import files
from norlex_core.formats.decoding import read_text
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import MAX_WEIGHT
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.term import Term
from norlex_core.text import check_language
from norlex_core.workspace import following
from norlex_core.workspace.store import serialising
from norlex_core.workspace.workspace import Workspace

ENDING = ".norlex"
FORMAT = "norlex-bundle"
VERSION = 2
FIELDS_IN_VERSION_1 = Decision._fields.index("is_merged")


def export_bundle(workspace: Workspace, name: str) -> bytes:
    return bundle_of(workspace.lexicon(name))


def bundle_of(lexicon: Lexicon) -> bytes:
    # The colleague's seeds are not these, so an expansion travels as it stands.
    sources = [serialising.source_as_json(following.detached(source)) for source in lexicon.sources]
    is_new = any(source.magnitudes for source in lexicon.sources) or any(
        d.polarity is None or d.is_merged or d.new_class is not None for d in lexicon.decisions
    )
    bundle = {
        "format": FORMAT,
        "version": VERSION if is_new else 1,  # A colleague with an older NorLex can open that.
        "language": lexicon.language,
        "sources": list(map(json.loads, sources)),
        "decisions": [d if is_new else d[:FIELDS_IN_VERSION_1] for d in lexicon.decisions],
    }
    return json.dumps(bundle, ensure_ascii=False).encode()


def import_bundle(workspace: Workspace, path: Path, name: str) -> Lexicon:
    return workspace.save(read_bundle(path), name)


def merge_bundle(workspace: Workspace, name: str, bundle: Lexicon) -> int:
    """Adds the decisions that are new, as one step to undo, and returns their number."""
    with workspace.database.transaction():
        own = workspace.lexicons.get(name)
        check_same_language(own, bundle)
        known, new = set(map(_as_made, own.decisions)), []
        curators: dict[Term, set[str]] = defaultdict(set)
        for decision in bundle.decisions:
            if decision.polarity:
                curators[decision.term].add(decision.who)
            if _as_made(decision) not in known:
                known.add(_as_made(decision))
                # It is blind here too, if nobody else's verdict was in sight where it was made.
                is_blind = decision.is_blind or curators[decision.term] <= {decision.who}
                new.append(decision._replace(is_blind=is_blind, is_merged=True))
        summary = f"merge {len(new):,} decisions from {bundle.name}"
        workspace.lexicons.edit(name, workspace.who, new, summary=summary)
    return len(new)


def _as_made(decision: Decision) -> Decision:
    return decision._replace(is_blind=False, is_merged=False)


def read_bundle(path: Path) -> Lexicon:
    return parse_bundle(read_text(path), path.name)


def parse_bundle(text: str, file: str) -> Lexicon:
    try:
        bundle = json.loads(text)
        if bundle["format"] != FORMAT:
            raise ValueError(bundle["format"])
        if bundle["version"] > VERSION:
            raise NorLexError(f"{file} is from a newer NorLex. Upgrade to open it.")
        sources = (serialising.source_from_json(json.dumps(source)) for source in bundle["sources"])
        lexicon = Lexicon(
            files.stem(Path(file)),
            tuple(map(following.detached, sources)),
            language=check_language(bundle["language"]),
        )
        decisions = list(map(serialising.decision_from_cells, bundle["decisions"]))
        # What is stored must open again, so it is put to use once before that.
        lexicon = replace(lexicon, decisions=tuple(map(Decision.checked, decisions)))
        texts = [cell for d in decisions for cell in (d.gloss, d.note, d.lemma, d.who, d.at)]
        "".join([*texts, *(entry.gloss + entry.note + entry.source for entry in lexicon)]).encode()
        sizes = [entry.magnitude for entry in lexicon]
        sizes += [size for source in lexicon.sources for size in source.magnitudes.values()]
        if not all(0 <= size <= MAX_WEIGHT for size in sizes):
            raise ValueError("a weight is out of range")
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise NorLexError(f"{file} is not a NorLex bundle, or is damaged ({error}).") from error
    return lexicon
