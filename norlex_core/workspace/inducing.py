"""The ways to propose entries besides neighbour expansion and Potts, by workspace names."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.formats.relations import read_synonyms
from norlex_core.formats.wordnet import read_wordnet
from norlex_core.induce.examples import examples_of
from norlex_core.induce.learned import Learning, learn
from norlex_core.induce.merging import merge
from norlex_core.induce.regression import fit_baseline
from norlex_core.induce.sentprop import Walk, sentprop
from norlex_core.induce.so_pmi import Association, so_pmi
from norlex_core.induce.synonyms import expand_by_synonyms
from norlex_core.lexicon import Lexicon, lexicon_of
from norlex_core.progress import Progress, silent
from norlex_core.scoring import UNIT, Scores
from norlex_core.shifting import BASELINE, shifters_source
from norlex_core.sources import Source
from norlex_core.text import check_language, has_word_classes
from norlex_core.text.shifters import Shifters
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.catalogue import Item, Kind
from norlex_core.workspace.training import SYNONYMS, test_set
from norlex_core.workspace.workspace import Named, Workspace


class Inducer:
    """Methods that return a lexicon store nothing: pass it to `Workspace.save`."""

    def __init__(self, workspace: Workspace, progress: Progress | None = None) -> None:
        self._workspace, self._progress = workspace, progress or workspace.progress

    def synonyms(
        self,
        seeds: Named | Lexicon = builtin.SEEDS,
        thesaurus: Named = SYNONYMS,
        iterations: int = 1,
        language: str = "no",
    ) -> Lexicon:
        start = self._workspace.lexicon(seeds, check_language(language))
        path = test_set(self._workspace, thesaurus)
        source = expand_by_synonyms(start, read_synonyms(path), iterations, path.name)
        return lexicon_of(source, start.language)

    def wordnet(self, path: Named, language: str = "no") -> Lexicon:
        language = check_language(language)
        source = read_wordnet(Path(path).expanduser(), has_word_classes(language))
        return lexicon_of(source, language)

    def sentprop(
        self,
        seeds: Named | Lexicon = builtin.SEEDS,
        vectors: Named | Vectors = builtin.VECTORS,
        language: str = "no",
        **walk: Any,
    ) -> Lexicon:
        """Takes the fields of `Walk`."""
        model = self._workspace.vectors(vectors, check_language(language))
        start = self._workspace.lexicon(seeds, model.language)
        source = sentprop(start, model, Walk(**walk), builtin.counts(), self._progress)
        return lexicon_of(source, start.language)

    def so_pmi(
        self,
        corpus: Named | Corpus,
        seeds: Named | Lexicon = builtin.SEEDS,
        language: str = "no",
        **association: Any,
    ) -> Lexicon:
        """Takes the fields of `Association`."""
        texts = self._workspace.corpus(corpus, check_language(language))
        start = self._workspace.lexicon(seeds, texts.language)
        return lexicon_of(so_pmi(start, texts, Association(**association)), start.language)

    def learned(
        self,
        corpora: Sequence[Named | Corpus],
        seeds: Named | Lexicon = builtin.SEEDS,
        vectors: Named | Vectors = builtin.VECTORS,
        language: str = "no",
        **learning: Any,
    ) -> Lexicon:
        """Takes the fields of `Learning`."""
        if not corpora:
            raise NorLexError("Choose a corpus to learn from.")
        texts = [self._workspace.corpus(one, check_language(language)) for one in corpora]
        language = texts[0].language
        guide = self._workspace.lexicon(seeds, language)
        model = self._workspace.vectors(vectors, language)
        counts = [builtin.counts()] if has_word_classes(language) else []
        source = learn(texts, guide, model, Learning(**learning), counts, self._progress)
        return lexicon_of(source, language)

    def merge(self, *lexicons: Named | Lexicon, language: str = "no") -> Lexicon:
        return merge([self._workspace.lexicon(one, check_language(language)) for one in lexicons])

    def fit_baseline(self, name: str, corpus: Named | Corpus, labels: str = "all") -> float:
        """Stores it in a workspace lexicon, as one step to undo."""
        lexicon = self._workspace.lexicons.get(name)
        texts = self._workspace.corpus(corpus, lexicon.language)
        check_same_language(lexicon, texts)
        examples = examples_of([texts], labels, unlabelled=False)
        scores = Scores.of(examples.index, lexicon)
        baseline = round(fit_baseline(examples, scores.values - scores.baselines / UNIT), 5)
        settings = {BASELINE: baseline, "learned_from": examples.learned_from}
        self._store(name, Source(BASELINE, BASELINE, (), settings))
        return baseline

    def set_shifters(self, name: str, shifters: Shifters) -> None:
        """Gives a workspace lexicon its own negators and intensifiers, as one step to undo."""
        self._store(name, shifters_source(shifters))

    def _store(self, name: str, source: Source) -> None:
        self._workspace.lexicons.edit(name, self._workspace.who, source=source)


def induce(
    workspace: Workspace, method: str, name: str, progress: Progress = silent, **options: Any
) -> Item:
    """The job for the two slow methods. It stores the result in the lexicon `name`."""
    inducer = Inducer(workspace, progress)
    lexicon = inducer.learned(**options) if method == "learned" else inducer.sentprop(**options)
    saved = workspace.save(lexicon, name, update=True)
    remarks = list(lexicon.sources[0].remarks)
    return Item(Kind.LEXICON, saved.name, {"size": len(saved), "remarks": remarks})
