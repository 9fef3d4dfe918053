"""One folder with all of a user's work, and the door to everything in it."""

import getpass
import json
import os
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from norlex_core.apply.groups import Per, group_by
from norlex_core.apply.tone import Tone
from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.evaluation.evaluation import Evaluation, evaluate
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.dates import Order
from norlex_core.formats.lexicons import lexicon_in
from norlex_core.formats.word2vec import read_vectors
from norlex_core.induce.counts import WordCounts
from norlex_core.induce.expansion import Growth, expand
from norlex_core.induce.potts import Thresholds, extract_by_potts
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon, lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.progress import Progress, silent
from norlex_core.scoring.scores import Rule, Scores
from norlex_core.settings import with_changes
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin, following
from norlex_core.workspace.store.catalogue import Catalogue, Item, Kind
from norlex_core.workspace.store.database import FORMAT_VERSION, Database, now
from norlex_core.workspace.store.lexicons import Lexicons
from norlex_core.workspace.store.migrations import migrate
from norlex_core.workspace.store.names import unknown

Named = str | Path  # A name in the workspace, or else a file or folder.


class Workspace:
    """Any number of threads and processes may use the same folder at once.

    With `names_only`, a string is never taken for a path. The app's strings come from visitors.
    """

    def __init__(
        self,
        home: Named | None = None,
        who: str = "",
        progress: Progress = silent,
        names_only: bool = False,
    ) -> None:
        default = os.environ.get("NORLEX_HOME") or user_data_path("norlex", appauthor=False)
        self.home = Path(home or default).expanduser().resolve()
        self.who = who or _login_name()
        self.progress, self.names_only = progress, names_only
        self.database = Database(self.home)
        if self.database.version() < FORMAT_VERSION:
            migrate(self.database)
        self.catalogue = Catalogue(self.database)
        self.lexicons = Lexicons(self.database)

    def __repr__(self) -> str:
        return f"Workspace({str(self.home)!r})"

    def names(self, kind: Kind) -> list[str]:
        return self.lexicons.names() if kind == Kind.LEXICON else list(self.items(kind))

    def items(self, kind: Kind) -> dict[str, Item]:
        if kind != Kind.LEXICON:
            return builtin.items(kind) | self.catalogue.items(kind)
        return {
            lexicon.name: Item(kind, lexicon.name, _describe(lexicon))
            for lexicon in map(self.lexicon, self.lexicons.names())
        }

    def lexicon(self, lexicon: Named | Lexicon, language: str = "no") -> Lexicon:
        """`name@version` is a named version. `language` is for a file, unless that says its own."""
        if isinstance(lexicon, Lexicon):
            return lexicon
        names = self.lexicons.names()
        if isinstance(lexicon, str) and lexicon in names:
            stored = self.lexicons.get(lexicon)
            sources = tuple(self._up_to_date(source, lexicon) for source in stored.sources)
            return following.with_sources(stored, sources)
        name, _, version = str(lexicon).rpartition("@")
        if name in names:
            return self.lexicons.version(name, version)
        return lexicon_in(self._path(lexicon, Kind.LEXICON), language)

    def corpus(self, corpus: Named | Corpus, language: str = "no") -> Corpus:
        if isinstance(corpus, Corpus):
            return corpus
        if item := self._item(corpus, Kind.CORPUS):
            return self.catalogue.corpus(item) if item.folder else builtin.corpus(item.name)
        path = self._path(corpus, Kind.CORPUS)
        return read_corpus(path, language=language, progress=self.progress)

    def vectors(self, vectors: Named | Vectors, language: str = "no") -> Vectors:
        if isinstance(vectors, Vectors):
            return vectors
        if item := self._item(vectors, Kind.VECTORS):
            return self.catalogue.vectors(item) if item.folder else builtin.vectors(item.name)
        path = self._path(vectors, Kind.VECTORS)
        return read_vectors(path, language=language, progress=self.progress)

    def counts(self, corpus: Named | Corpus, language: str = "no") -> WordCounts:
        """The word counts of a corpus's training split, or the built-in `norec-counts`."""
        item = self._item(corpus.name if isinstance(corpus, Corpus) else corpus, Kind.CORPUS)
        if item and item.folder and (corpus == item.name or corpus is self.catalogue.corpus(item)):
            return self.catalogue.counts(item)
        if corpus == builtin.COUNTS:
            return builtin.counts()
        return _counted(self.corpus(corpus, language))

    def test_set(self, named: Named) -> Path:
        """The file of a downloaded test set, or else the path that was given."""
        if (item := self._item(named, Kind.TEST_SET)) and item.folder:
            return next(item.folder.iterdir())
        if named in (builtin.SYNONYMS, builtin.ANALOGIES):
            raise NorLexError(
                f"Download {named} first, on the Data page or with: norlex get {named}"
            )
        return self._path(named, Kind.TEST_SET)

    def pair(self, lexicon: Named | Lexicon, corpus: Named | Corpus) -> tuple[Lexicon, Corpus]:
        """Where one is a file, it is read in the other's language."""
        lexicon = self.lexicon(lexicon, self.language_of(corpus, Kind.CORPUS))
        corpus = self.corpus(corpus, lexicon.language)
        check_same_language(lexicon, corpus)
        return lexicon, corpus

    def evaluate(
        self,
        lexicon: Named | Lexicon,
        corpus: Named | Corpus,
        split: str = "dev",
        labels: str = DEFAULT_SCHEME,
        rule: Rule = Rule.WEIGHTED,
    ) -> Evaluation:
        """A run that reads the test split is recorded, so that nobody forgets having looked."""
        lexicon, corpus = self.pair(lexicon, corpus)
        evaluation = evaluate(lexicon, corpus, split, labels, rule)
        if (corpus.splits[evaluation.documents.rows] == "test").any():
            self.record_test_run(evaluation.as_json())
        return evaluation

    def tone(
        self,
        lexicon: Named | Lexicon,
        corpus: Named | Corpus,
        by: str = "",
        per: Per | None = None,
        dates: Order | None = None,
        rule: Rule = Rule.WEIGHTED,
        most: int | None = None,
    ) -> Tone:
        """The tone of each group in a column, or of the `most` commonest. It needs no labels."""
        lexicon = self.lexicon(lexicon, self.language_of(corpus, Kind.CORPUS))
        check_same_language(lexicon, corpus := self.corpus(corpus, lexicon.language))
        grouping = group_by(corpus, by, per, dates, most)
        return Tone.of(Scores.of(corpus.index, lexicon, rule), grouping)

    def caveats(self, evaluation: Evaluation) -> list[str]:
        """Why a figure may be kinder than the one that new documents would give."""
        corpus, lexicon = evaluation.corpus, evaluation.scores.lexicon
        caveats = list(corpus.remarks)
        if corpus.is_illustration:
            caveats.append(builtin.ILLUSTRATION)
        if seen := evaluation.n_learned_from:
            caveats.append(f"The lexicon learned from {seen:,} of these documents.")
        if len(evaluation.right_by_class) == 1:
            caveats.append(
                "These documents are all of one class, so the figure is its recall alone."
            )
        if evaluation.documents.split == "dev" and corpus.name in self.tuned_on(lexicon):
            caveats.append("Tuned on: some decisions were made from these documents.")
        return caveats

    def record_test_run(self, result: Mapping[str, Any]) -> None:
        row = self.who, now(), json.dumps(result)
        self.database.rows("INSERT INTO test_runs VALUES (?, ?, ?)", *row)

    def test_runs(self) -> list[dict[str, Any]]:
        rows = self.database.rows("SELECT who, at, result FROM test_runs ORDER BY rowid")
        return [{"who": who, "at": at, **json.loads(result)} for who, at, result in rows]

    def expand(
        self,
        seeds: Named | Lexicon = builtin.SEEDS,
        vectors: Named | Vectors = builtin.DEFAULT_VECTORS,
        **growth: object,
    ) -> Lexicon:
        """Takes the fields of `Growth`. Nothing is stored until `save`."""
        start = self.lexicon(seeds, self.language_of(vectors))
        model = self.vectors(vectors, start.language)
        source = expand(start, model, with_changes(Growth(), growth), builtin.counts())
        if seeds in self.lexicons.names() and vectors in self.names(Kind.VECTORS):
            source = following.following(source, start, self.lexicons.identity(start.name))
        return lexicon_of(source, start.language)

    def potts(
        self, *corpora: Named | Corpus, language: str = "no", **thresholds: object
    ) -> Lexicon:
        """Takes the fields of `Thresholds`. Nothing is stored until `save`."""
        counts = [self.counts(corpus, language) for corpus in corpora or [builtin.COUNTS]]
        source = extract_by_potts(counts, with_changes(Thresholds(), thresholds))
        return lexicon_of(source, counts[0].language)

    def save(
        self, lexicon: Lexicon, name: str, update: bool = False, replace: bool = False
    ) -> Lexicon:
        """Store a lexicon under a new name. For a name that exists, say what is to happen:

        `update` puts its sources in the place of those from the same method, and keeps the rest
        and the decisions. `replace` keeps nothing. Either is one step to undo.
        """
        with self.database.transaction():
            for source in lexicon.sources:
                if source.follows and following.grows_from(source.seeds, name, self.lexicons):
                    raise NorLexError(
                        f"The expansion grows from {name!r}, so it cannot be saved there. "
                        "Give it a name of its own."
                    )
            if name in self.lexicons.names() and (update or replace):
                check_same_language(self.lexicons.get(name), lexicon)
                store = self.lexicons.replace if replace else self.lexicons.update
                store(name, self.who, lexicon)
            else:
                name = self.lexicons.create(name, self.who, lexicon)
        return self.lexicon(name)

    def decide(
        self,
        name: str,
        decisions: Mapping[str, str] | Iterable[Decision],
        tuned_on: str = "",
    ) -> Lexicon:
        """Store verdicts, such as `{"mesterlig": "positive"}`, as one step to undo."""
        if isinstance(decisions, Mapping):
            decisions = [Decision(word, Polarity.of(side)) for word, side in decisions.items()]
        if name not in self.lexicons.names():
            raise unknown(name, Kind.LEXICON, self.lexicons.names())
        resolved = self.lexicon(name).resolve(decisions)
        self._store_reruns(name)
        self.lexicons.edit(name, self.who, resolved, tuned_on=tuned_on)
        return self.lexicon(name)

    def answer(self, name: str, decision: Decision) -> bool:
        """A verdict from Review: on exactly this term, and without sight of colleagues' verdicts.

        One that is sent again with the same time is stored once. False if a colleague's prevails.
        """
        signed = decision._replace(is_blind=True, who=self.who, at=decision.at or now())
        with self.database.transaction():
            if self.lexicons.event_of(name, self.who, signed.at) is None:
                self.lexicons.edit(name, self.who, [signed.checked()])
        return self.lexicons.get(name).verdicts.get(signed.term) in (signed.polarity, None)

    def undo(self, name: str) -> Lexicon:
        self.lexicons.undo(name, self.who)
        return self.lexicon(name)

    def redo(self, name: str) -> Lexicon:
        self.lexicons.redo(name, self.who)
        return self.lexicon(name)

    def remove(self, kind: Kind, name: str) -> None:
        """Lexicons keep the words that they got from a removed corpus or removed vectors."""
        for follower in self.lexicons.names():
            self._store_reruns(follower)
        if kind == Kind.LEXICON:
            return self.lexicons.remove(name)
        item = self.items(kind).get(name)
        if item is None:
            raise unknown(name, kind, self.names(kind))
        if item.folder is None:
            raise NorLexError(f"The {kind} {name!r} is built in, and cannot be removed.")
        return self.catalogue.remove(item)

    def tuned_on(self, lexicon: Lexicon) -> set[str]:
        """By its own edits, those before it if it is a version, and those of its seeds."""
        names, stored = {s.seeds for s in lexicon.sources if s.follows}, self.lexicons.names()
        corpora: set[str] = set()
        for name in (names | {lexicon.name}).intersection(stored):
            corpora |= self.lexicons.history(name).tuned_on
        name, _, version = lexicon.name.rpartition("@")
        if name in stored and (kept := (log := self.lexicons.history(name)).versions.get(version)):
            corpora |= {event.tuned_on for event in log.events if event.id < kept.id}
        return corpora

    def language_of(self, thing: Named | Corpus | Vectors, kind: Kind = Kind.VECTORS) -> str:
        """What a file that is used together with `thing` is taken to be written in."""
        if isinstance(thing, Corpus | Vectors):
            return thing.language
        item = self.items(kind).get(str(thing))
        return item.details["language"] if item else "no"

    def _item(self, named: object, kind: Kind) -> Item | None:
        """A name in the workspace comes before a file of that name."""
        return self.items(kind).get(named) if isinstance(named, str) else None

    def _path(self, named: Named, kind: Kind) -> Path:
        path = Path(os.path.expanduser(named))  # noqa: PTH111  # Path's raises on "~nobody".
        if isinstance(named, str) and (self.names_only or not (named and path.exists())):
            raise unknown(named, kind, self.names(kind))
        return path

    def _up_to_date(self, source: Source, owner: str) -> Source:
        """A saved expansion follows its seeds: if they have been edited, it is run again."""
        if following.is_following(source, owner, self.lexicons):
            seeds = self.lexicon(source.seeds)
            if following.is_stale(source, seeds) and source.vectors in self.names(Kind.VECTORS):
                return following.rerun(source, seeds, self.vectors(source.vectors))
        return source

    def _store_reruns(self, name: str) -> None:
        """So that they are not run again, and stand if their seeds or vectors are removed."""
        for stored in self.lexicons.get(name).sources:
            if (current := self._up_to_date(stored, name)) is not stored:
                self.lexicons.revise(name, stored, current)


_counted = lru_cache(maxsize=2)(WordCounts.of)


def _describe(lexicon: Lexicon) -> dict[str, Any]:
    about = " + ".join(source.name for source in lexicon.sources) or "decisions alone"
    return {"size": len(lexicon), "language": lexicon.language, "about": about}


def _login_name() -> str:
    try:
        return getpass.getuser()
    except KeyError, OSError:  # A container's user may have no name.
        return "unknown"
