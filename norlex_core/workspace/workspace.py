"""One folder with all of a user's work, and the door to everything in it."""

import getpass
import json
import os
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from norlex_core.corpus import Corpus
from norlex_core.counts import WordCounts
from norlex_core.entries import Decision, Polarity
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.evaluation import Evaluation, evaluate
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.files import stem
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.formats.word2vec import read_vectors
from norlex_core.induce.expansion import Growth, expand, growth_of
from norlex_core.induce.potts import Thresholds, potts
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon import Lexicon, lexicon_of
from norlex_core.progress import Progress, silent
from norlex_core.scoring import Rule
from norlex_core.sources import Source
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin, following, storage
from norlex_core.workspace.catalogue import Catalogue, Item, Kind
from norlex_core.workspace.database import Database, now
from norlex_core.workspace.lexicons import Lexicons
from norlex_core.workspace.names import unknown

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
        self.catalogue = Catalogue(self.database)
        self.lexicons = Lexicons(self.database)
        self._opened: dict[tuple[Path, str], Any] = {}
        self._opening = threading.RLock()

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
        name, _, version = str(lexicon).rpartition("@")
        if name in self.lexicons.names() and lexicon not in self.lexicons.names():
            versions = self.lexicons.history(name).versions
            if version not in versions:
                raise unknown(str(lexicon), "version", [f"{name}@{known}" for known in versions])
            return self.lexicons.copy_in(name, versions[version])
        if path := self._path(lexicon, Kind.LEXICON):
            source = read_lexicon(path)
            lexicon = lexicon_of(source, source.settings.get("language", language))
            return replace(lexicon, name=stem(path))
        for source in self.lexicons.get(str(lexicon)).sources:
            self._follow_seeds(str(lexicon), source)
        return self.lexicons.get(str(lexicon))

    def corpus(self, corpus: Named | Corpus, language: str = "no") -> Corpus:
        if isinstance(corpus, Corpus):
            return corpus
        if path := self._path(corpus, Kind.CORPUS):
            return read_corpus(path, language=language, progress=self.progress)
        _, name, details, folder = self.items(Kind.CORPUS)[str(corpus)]
        if folder is None:
            return builtin.corpus(name)
        return self._open(storage.load_corpus, folder, name, details["language"])

    def vectors(self, vectors: Named | Vectors, language: str = "no") -> Vectors:
        if isinstance(vectors, Vectors):
            return vectors
        if path := self._path(vectors, Kind.VECTORS):
            return read_vectors(path, language=language, progress=self.progress)
        _, name, details, folder = self.items(Kind.VECTORS)[str(vectors)]
        if folder is None:
            return builtin.vectors(name)
        return self._open(
            storage.load_vectors, folder, name, details["language"], details["origin"]
        )

    def counts(self, corpus: Named | Corpus, language: str = "no") -> WordCounts:
        """The word counts of a corpus's training split, or the built-in `norec-counts`."""
        item = self.catalogue.items(Kind.CORPUS).get(corpus) if isinstance(corpus, str) else None
        if item and item.folder:
            file = item.folder / "counts.npz"
            return self._open(storage.load_counts, file, item.name, item.details["language"])
        if corpus == builtin.COUNTS:
            return builtin.counts()
        return _counted(self.corpus(corpus, language))

    def evaluate(
        self,
        lexicon: Named | Lexicon,
        corpus: Named | Corpus,
        split: str = "dev",
        labels: str = DEFAULT_SCHEME,
        rule: Rule = Rule.WEIGHTED,
    ) -> Evaluation:
        """A run that reads the test split is recorded, so that nobody forgets having looked."""
        lexicon = self.lexicon(lexicon, self.language_of(corpus, Kind.CORPUS))
        corpus = self.corpus(corpus, lexicon.language)
        evaluation = evaluate(lexicon, corpus, split, labels, rule)
        if (corpus.splits[evaluation.documents.rows] == "test").any():
            self.record_test_run(evaluation.as_json())
        return evaluation

    def caveats(self, evaluation: Evaluation) -> list[str]:
        """Why a figure may be kinder than the one that new documents would give."""
        corpus, lexicon = evaluation.corpus, evaluation.scores.lexicon
        caveats = list(corpus.remarks)
        if corpus.is_illustration:
            caveats.append(builtin.ILLUSTRATION)
        if seen := evaluation.learned_from:
            caveats.append(f"The lexicon learned from {seen:,} of these documents.")
        if len(evaluation.right_by_class) == 1:
            caveats.append(
                "These documents are all of one class, so the figure is its recall alone."
            )
        if evaluation.documents.split == "dev" and corpus.name in self.tuned_on(lexicon):
            caveats.append("Tuned on: some decisions were made from these dev documents.")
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
        vectors: Named | Vectors = builtin.VECTORS,
        **growth: Any,
    ) -> Lexicon:
        """Takes `k`, `iterations`, `plain` and `max_words`. Nothing is stored until `save`."""
        start = self.lexicon(seeds, self.language_of(vectors))
        source = expand(
            start, self.vectors(vectors, start.language), Growth(**growth), builtin.counts()
        )
        if seeds in self.names(Kind.LEXICON) and vectors in self.names(Kind.VECTORS):
            identity = {following.IDENTITY: self.lexicons.identity(start.name)}
            source = following.following(
                replace(source, settings={**source.settings, **identity}), start
            )
        return lexicon_of(source, start.language)

    def potts(self, *corpora: Named | Corpus, language: str = "no", **thresholds: Any) -> Lexicon:
        """Takes the fields of `Thresholds`. Nothing is stored until `save`."""
        counts = [self.counts(corpus, language) for corpus in corpora or [builtin.COUNTS]]
        return lexicon_of(potts(counts, Thresholds.given(**thresholds)), counts[0].language)

    def save(self, lexicon: Lexicon, name: str, update: bool = False) -> Lexicon:
        """Store a lexicon under a new name, or with `update`, add it to the one that has the name.

        There its sources replace those from the same method, and the decisions stay.
        """
        with self.database.transaction():
            sources = list(lexicon.sources)
            for seeds in filter(None, map(following.seeds_of, sources)):
                if following.grows_from(seeds, name, self._stored):
                    raise NorLexError(
                        f"The expansion grows from {name!r}, so it cannot be saved there. "
                        "Give it a name of its own."
                    )
            if not update or name not in self.lexicons.names():
                first = sources.pop(0) if sources else None
                name = self.lexicons.create(name, lexicon.language, self.who, first)
            check_same_language(self.lexicons.get(name), lexicon)
            for source in sources:
                self.lexicons.edit(name, self.who, source=source)
            self.lexicons.edit(name, self.who, lexicon.decisions)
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
        aimed = self.lexicon(name).aim(decisions)
        self.lexicons.edit(name, self.who, aimed, tuned_on=tuned_on)
        return self.lexicon(name)

    def answer(self, name: str, decision: Decision) -> bool:
        """A verdict on exactly this term, given without sight of what others have just decided.

        One that is sent again with the same time is stored once. False if a colleague's prevails.
        """
        signed = decision._replace(is_blind=True, who=self.who, at=decision.at or now())
        with self.database.transaction():
            if self.lexicons.event_of(name, self.who, signed.at) is None:
                self.lexicons.edit(name, self.who, Lexicon(name).aim([signed]))
        return self.lexicons.get(name).verdicts.get(signed.term) in (signed.polarity, None)

    def undo(self, name: str) -> Lexicon:
        self.lexicons.undo(name, self.who)
        return self.lexicon(name)

    def redo(self, name: str) -> Lexicon:
        self.lexicons.redo(name, self.who)
        return self.lexicon(name)

    def remove(self, kind: Kind, name: str) -> None:
        """Lexicons keep the words that they got from a removed corpus or removed vectors."""
        if kind == Kind.LEXICON:
            return self.lexicons.remove(name)
        item = self.items(kind).get(name)
        if item is None:
            raise unknown(name, kind, self.names(kind))
        if item.folder is None:
            raise NorLexError(f"The {kind} {name!r} is built in, and cannot be removed.")
        with self._opening:
            for key in [key for key in self._opened if item.folder in (key[0], key[0].parent)]:
                del self._opened[key]
        return self.catalogue.remove(item)

    def tuned_on(self, lexicon: Lexicon) -> set[str]:
        """By its own edits, those before it if it is a version, and those of its seeds."""
        names, stored = {following.seeds_of(s) for s in lexicon.sources}, self.lexicons.names()
        corpora: set[str] = set()
        for name in (names | {lexicon.name}).intersection(stored):
            corpora |= self.lexicons.history(str(name)).tuned_on
        name, _, version = lexicon.name.rpartition("@")
        if name in stored and (kept := (log := self.lexicons.history(name)).versions.get(version)):
            corpora |= {event.tuned_on for event in log.events if event.id < kept.id}
        return corpora

    def _follow_seeds(self, name: str, source: Source) -> None:
        seeds = following.seeds_of(source)
        if seeds is None or seeds not in self.lexicons.names():
            return
        is_the_same = self.lexicons.identity(seeds) == source.settings.get(following.IDENTITY)
        if is_the_same and not following.grows_from(seeds, name, self._stored):
            vectors = source.settings["vectors"]
            start = self.lexicon(seeds)
            if vectors in self.names(Kind.VECTORS) and following.is_stale(source, start):
                with suppress(NorLexError):  # With no usable seed left, the last run stands.
                    rerun = self.expand(seeds, vectors, **growth_of(source)._asdict())
                    self.lexicons.revise(name, source, rerun.sources[0])

    def _stored(self, name: str) -> Lexicon | None:
        return self.lexicons.get(name) if name in self.lexicons.names() else None

    def language_of(self, thing: Named | Corpus | Vectors, kind: Kind = Kind.VECTORS) -> str:
        """What a file that is used together with `thing` is taken to be written in."""
        if isinstance(thing, Corpus | Vectors):
            return thing.language
        item = self.items(kind).get(str(thing))
        return item.details["language"] if item else "no"

    def _path(self, named: Named, kind: Kind) -> Path | None:
        """None for a name in the workspace, which comes before a file of that name."""
        if isinstance(named, str) and named in self.names(kind):
            return None
        path = Path(os.path.expanduser(named))  # noqa: PTH111  # Path's raises on "~nobody".
        if isinstance(named, str) and (self.names_only or not (named and os.path.exists(path))):  # noqa: PTH110
            raise unknown(named, kind, self.names(kind))
        return path

    def _open[T](self, load: Callable[..., T], path: Path, name: str, *details: Any) -> T:
        with self._opening, self.database.explaining():
            if (path, name) not in self._opened:
                self._opened[path, name] = load(path, name, *details)
            return self._opened[path, name]


_counted = lru_cache(maxsize=2)(WordCounts.of)


def _describe(lexicon: Lexicon) -> dict[str, Any]:
    about = " + ".join(source.name for source in lexicon.sources) or "decisions alone"
    return {"size": len(lexicon), "language": lexicon.language, "about": about}


def _login_name() -> str:
    try:
        return getpass.getuser()
    except KeyError, OSError:  # A container's user may have no name.
        return "unknown"
