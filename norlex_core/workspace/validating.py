"""Draws a sample of a corpus, keeps its labels, and checks a lexicon against them."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from norlex_core.apply.sample import Label, Sample, has_text
from norlex_core.apply.validation import Validation
from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.evaluation.evaluation import CLASSES
from norlex_core.formats import files
from norlex_core.formats.label_sheets import read_labels
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.scores import Rule, Scores
from norlex_core.workspace.store.cache import digest
from norlex_core.workspace.store.database import now
from norlex_core.workspace.workspace import Named, Workspace

USUAL_SIZE = 200
MAX_SEED = 2**32 - 1


def sample_of(workspace: Workspace, corpus: Named | Corpus) -> Sample:
    """With its labels. Until another is drawn, it is one of the usual size, with the seed 0."""
    corpus = workspace.corpus(corpus)
    key, rows = key_of(corpus), workspace.database.rows
    drawn = rows("SELECT seed, size FROM samples WHERE corpus = ?", key)
    seed, size = drawn[0] if drawn else (0, USUAL_SIZE)
    given = rows(
        "SELECT row, label, who, at, receipt FROM labels WHERE corpus = ? AND NOT is_undone "
        "ORDER BY rowid",
        key,
    )
    labels = tuple(Label(row, Polarity(label), *signature) for row, label, *signature in given)
    return Sample(corpus, seed, min(size, int(has_text(corpus).sum())), labels)


def draw(
    workspace: Workspace, corpus: Named | Corpus, size: int | None = None, seed: int | None = None
) -> Sample:
    """What is not given stays as it was. With the same seed, a larger sample holds the smaller."""
    corpus = workspace.corpus(corpus)
    with workspace.database.transaction():
        old = sample_of(workspace, corpus)
        new = replace(
            old, size=old.size if size is None else size, seed=old.seed if seed is None else seed
        )
        if new.size < 1 or not 0 <= new.seed <= MAX_SEED:
            raise NorLexError(f"The size must be at least 1, and the seed from 0 to {MAX_SEED:,}.")
        if old.labels and (new.seed != old.seed or old.verdicts.keys() - new.rows):
            raise NorLexError(
                f"The sample of {corpus.name!r} has labels, so it keeps the seed {old.seed} and "
                f"at least {len(old.verdicts) + old.skipped:,} texts. You can make it larger."
            )
        row = key_of(corpus), new.seed, len(new.rows)
        workspace.database.rows("INSERT OR REPLACE INTO samples VALUES (?, ?, ?)", *row)
    return sample_of(workspace, corpus)


def label(
    workspace: Workspace, corpus: Named | Corpus, labels: Mapping[int, str], receipt: str = ""
) -> None:
    """Signs and stores labels by row, such as `{17: "negative"}`, as one step to undo."""
    corpus, at = workspace.corpus(corpus), now()
    with workspace.database.transaction() as connection:
        drawn = set(draw(workspace, corpus).rows)
        for row, said in labels.items():
            if said not in CLASSES:
                raise NorLexError(f"{said!r:.40} is not a label. Choose {', '.join(CLASSES)}.")
            if row not in drawn:
                raise NorLexError(
                    f"The text {corpus[row].text[:40]!r} is not in the sample of {corpus.name!r}. "
                    "Draw it with the size and the seed that the labels were given under."
                    if 0 <= row < len(corpus)
                    else f"The corpus {corpus.name!r} has no row {row}."
                )
            values = key_of(corpus), int(row), said, workspace.who, at, receipt or at
            connection.execute("INSERT OR IGNORE INTO labels VALUES (?, ?, ?, ?, ?, ?, 0)", values)


def undo(workspace: Workspace, corpus: Named | Corpus, receipt: str = "") -> int:
    """Takes back the person's last step, or that with the receipt. Returns how many labels went."""
    own = "corpus = ?1 AND who = ?2 AND NOT is_undone"
    last = f"SELECT receipt FROM labels WHERE {own} AND ?3 IN (receipt, '') ORDER BY rowid DESC"
    sql = f"UPDATE labels SET is_undone = 1 WHERE {own} AND receipt = ({last}) RETURNING row"
    values = key_of(workspace.corpus(corpus)), workspace.who, receipt
    return len(workspace.database.rows(sql, *values))


def import_labels(workspace: Workspace, corpus: Named | Corpus, path: Path | str) -> int:
    """From a filled-in sample, or an export with its signatures. Returns how many are new."""
    corpus, signer, new = workspace.corpus(corpus), copy(workspace), 0
    by_signer = read_labels(files.existing(path), corpus)
    with workspace.database.transaction():
        known = sample_of(workspace, corpus).verdicts
        for who, labels in by_signer.items():
            signer.who = who or workspace.who
            changed = {
                r: said for r, said in labels.items() if known.get(r, {}).get(signer.who) != said
            }
            label(signer, corpus, changed)
            new += len(changed)
    return new


def validate(
    workspace: Workspace,
    lexicon: Named | Lexicon,
    corpus: Named | Corpus,
    rule: Rule = Rule.WEIGHTED,
    scores: Scores | None = None,
) -> Validation | None:
    """None until a text is labelled. `scores` are the whole corpus's, if they are at hand."""
    lexicon, corpus = workspace.pair(lexicon, corpus)
    if not (sample := sample_of(workspace, corpus)).labels:
        return None
    scores = scores or Scores.of(corpus.index, lexicon, rule)
    # By signature, since that follows a decision into copies and versions of the lexicon.
    made_here = workspace.database.rows(
        "SELECT d.who, d.at FROM events JOIN decisions d ON event = id "
        "WHERE tuned_on = ? AND d.at > ?",
        *(corpus.name, sample.labels[0].at),
    )
    tuned = {(d.who, d.at) for d in lexicon.decisions}.intersection(made_here)
    if not tuned:
        return Validation(sample, scores, scores)
    others = tuple(d for d in lexicon.decisions if (d.who, d.at) not in tuned)
    untuned = scores.after(replace(lexicon, decisions=others))
    return Validation(sample, scores, untuned, max(at for _, at in tuned))


@lru_cache(maxsize=2)
def key_of(corpus: Corpus) -> str:
    """Of the texts alone, so that labels outlive a new name, new columns and a better analysis."""
    _, offsets, letters = corpus.texts.buffers()
    bounds = np.frombuffer(offsets, np.int64)[corpus.texts.offset :][: len(corpus) + 1]
    return digest([np.diff(bounds), np.frombuffer(letters, np.uint8)[bounds[0] : bounds[-1]]])
