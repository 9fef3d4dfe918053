"""The ways to propose entries besides neighbour expansion and Potts, by workspace names."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.formats.relations import read_synonyms
from norlex_core.formats.wordnet import read_wordnet
from norlex_core.induce.learned.regression import fit_baseline
from norlex_core.induce.learned.texts import examples_of
from norlex_core.induce.merging import merge
from norlex_core.induce.methods import METHODS, Input
from norlex_core.lexicon.lexicon import BASELINE, Lexicon, lexicon_of, shifters_source
from norlex_core.lexicon.shifters import Shifters
from norlex_core.lexicon.source import Source
from norlex_core.progress import Progress, silent
from norlex_core.settings import with_changes
from norlex_core.text import check_language, has_word_classes
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.encoding import CachedEncoder
from norlex_core.workspace.store.catalogue import Item, Kind
from norlex_core.workspace.workspace import Named, Workspace


def default_inputs(method: str) -> dict[str, str]:
    return {
        "seeds": builtin.NORLEX_NO if method == "transfer" else builtin.SEEDS,
        "vectors": builtin.DEFAULT_VECTORS,
        "thesaurus": builtin.SYNONYMS,
        "model": "",
    }


class Inducer:
    """Methods that return a lexicon store nothing: pass it to `Workspace.save`."""

    def __init__(self, workspace: Workspace, progress: Progress | None = None) -> None:
        self._workspace, self._progress = workspace, progress or workspace.progress

    def run(self, method: str, language: str = "no", **given: Any) -> Lexicon:
        """Any method of `METHODS`, with its inputs and its settings by name.

        `language` is that of any files. A corpus or vectors from the workspace bring their own.
        """
        if method not in METHODS:
            raise NorLexError(f"Unknown method {method!r}. Choose {', '.join(METHODS)}.")
        chosen, language = METHODS[method], check_language(language)
        changes = {name: value for name, value in given.items() if name not in chosen.inputs}
        settings, inputs = with_changes(chosen.defaults, changes), {}
        given = default_inputs(method) | given
        # The first of these sets the language in which files are read after it.
        for name in sorted(chosen.inputs, key=lambda name: name == "seeds"):
            inputs[name] = opened = self._input(name, given.get(name), language)
            if name in ("corpus", "corpora", "vectors", "seeds"):
                language = (opened[0] if name == "corpora" else opened).language
        if "corpus" in inputs:  # A transfer's seeds are in another language.
            language = inputs["corpus"].language
        return lexicon_of(chosen.run(**inputs, settings=settings), language)

    def synonyms(
        self,
        seeds: Named | Lexicon = builtin.SEEDS,
        thesaurus: Named = builtin.SYNONYMS,
        iterations: int = 1,
        language: str = "no",
    ) -> Lexicon:
        return self.run(
            "synonyms", language, seeds=seeds, thesaurus=thesaurus, iterations=iterations
        )

    def sentprop(
        self,
        seeds: Named | Lexicon = builtin.SEEDS,
        vectors: Named | Vectors = builtin.DEFAULT_VECTORS,
        language: str = "no",
        **walk: object,
    ) -> Lexicon:
        return self.run("sentprop", language, seeds=seeds, vectors=vectors, **walk)

    def so_pmi(
        self,
        corpus: Named | Corpus,
        seeds: Named | Lexicon = builtin.SEEDS,
        language: str = "no",
        **association: object,
    ) -> Lexicon:
        return self.run("so-pmi", language, corpus=corpus, seeds=seeds, **association)

    def learned(
        self,
        corpora: Sequence[Named | Corpus],
        seeds: Named | Lexicon = builtin.SEEDS,
        vectors: Named | Vectors = builtin.DEFAULT_VECTORS,
        language: str = "no",
        **learning: object,
    ) -> Lexicon:
        return self.run(
            "learned", language, corpora=corpora, seeds=seeds, vectors=vectors, **learning
        )

    def transfer(
        self,
        corpus: Named | Corpus,
        seeds: Named | Lexicon = builtin.NORLEX_NO,
        language: str = "no",
        model: Named = "",
        **settings: object,
    ) -> Lexicon:
        return self.run("transfer", language, corpus=corpus, seeds=seeds, model=model, **settings)

    def wordnet(self, path: Named, language: str = "no") -> Lexicon:
        language = check_language(language)
        source = read_wordnet(Path(path).expanduser(), has_word_classes(language))
        return lexicon_of(source, language)

    def merge(self, *lexicons: Named | Lexicon, language: str = "no") -> Lexicon:
        return merge([self._workspace.lexicon(one, check_language(language)) for one in lexicons])

    def fit_baseline(self, name: str, corpus: Named | Corpus, labels: str = "all") -> float:
        """Stores it in a workspace lexicon, as one step to undo."""
        lexicon = self._workspace.lexicon(name)
        texts = self._workspace.corpus(corpus, lexicon.language)
        check_same_language(lexicon, texts)
        examples = examples_of([texts], labels, unlabelled=False)
        baseline = fit_baseline(examples, lexicon)
        source = Source(
            BASELINE, BASELINE, (), learned_from=examples.learned_from, baseline=baseline
        )
        self._store(name, source)
        return baseline

    def set_shifters(self, name: str, shifters: Shifters) -> None:
        """Gives a workspace lexicon its own negators and intensifiers, as one step to undo."""
        self._store(name, shifters_source(shifters))

    def _store(self, name: str, source: Source) -> None:
        self._workspace.lexicons.edit(name, self._workspace.who, source=source)

    def _input(self, name: Input, named: Any, language: str) -> Any:
        workspace = self._workspace
        if name in ("corpus", "corpora") and named in (None, [], ()):
            raise NorLexError("Choose a corpus to learn from.")
        match name:
            case "seeds":
                return workspace.lexicon(named, language)
            case "vectors":
                return workspace.vectors(named, language)
            case "corpus":
                return workspace.corpus(named, language)
            case "corpora":
                return [workspace.corpus(one, language) for one in named]
            case "thesaurus":
                return (
                    named
                    if isinstance(named, Mapping)
                    else read_synonyms(workspace.test_set(named))
                )
            case "model":
                return CachedEncoder(workspace, named)
            case "neutral":
                return builtin.neutral_words()
            case "counts":
                return builtin.counts()
            case "counter":
                return workspace.counts
            case "progress":
                return self._progress


def induce(
    workspace: Workspace,
    method: str,
    name: str,
    given: Mapping[str, Any],
    update: bool = False,
    replace: bool = False,
    progress: Progress = silent,
) -> Item:
    """The job for a slow method. It stores the result as `Workspace.save` does."""
    result = Inducer(workspace, progress).run(method, **given)
    saved, remarks = workspace.save(result, name, update, replace), list(result.sources[0].remarks)
    return Item(Kind.LEXICON, saved.name, {"size": len(saved), "remarks": remarks})
