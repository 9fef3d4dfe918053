"""From recipes to corpora, vectors, networks and lexicons, by the functions that the pages call."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from norlex_core.corpus import Corpus
from norlex_core.embed import designs
from norlex_core.embed.retrofitting import retrofit
from norlex_core.embed.training import Training, train_vectors
from norlex_core.embed.trials import Run
from norlex_core.embed.vocabulary import Synonyms as Thesaurus
from norlex_core.errors import NorLexError
from norlex_core.formats.relations import read_synonyms
from norlex_core.labels import DEFAULT_SCHEME
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.progress import Progress, silent
from norlex_core.text import stop_words
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.inducing import Inducer
from norlex_core.workspace.reproduce import inputs
from norlex_core.workspace.reproduce.effort import Effort
from norlex_core.workspace.reproduce.inputs import Datum, Inputs, Original
from norlex_core.workspace.reproduce.kept import Kept
from norlex_core.workspace.reproduce.notebook import Notebook
from norlex_core.workspace.reproduce.recipes import (
    Expansion,
    Listed,
    Model,
    Potts,
    Retrofitted,
    Seeds,
    Synonyms,
    Texts,
    Trained,
    Tuned,
    WithoutStopWords,
    Words,
)
from norlex_core.workspace.sweeps_trials import Trial, run_trials, vectors_of
from norlex_core.workspace.workspace import Workspace

CNN_TOKENS = 400_000  # What a CNN learns from in quick mode, at most.
CORPORA = {
    Texts.REVIEWS: inputs.NOREC,
    Texts.SHORT: inputs.PROS_AND_CONS,
    Texts.POLARITY: inputs.POLARITY,
}


class Lab(Notebook):
    """It stores nothing under a name in the workspace."""

    def __init__(
        self, workspace: Workspace, effort: Effort, use: Mapping[str, str], scheduler: str = ""
    ) -> None:
        super().__init__()
        self.workspace, self.effort, self.scheduler = workspace, effort, scheduler
        self.inputs, self.kept = Inputs(workspace, use), Kept(workspace)
        self.progress: Progress = silent
        self._runs: dict[Tuned, Run] = {}

    def titled(self, title: str) -> Progress:
        return lambda done, step: self.progress(done, f"{title}: {step}")

    def corpus(self, texts: Texts) -> Corpus:
        def make() -> Corpus:
            if texts == Texts.SHORT_PLUS:
                return self.note(*self.inputs.with_rest(self.corpus(Texts.SHORT)))
            return self.note(*self.inputs.corpus(CORPORA[texts]))

        return self.once(texts, make)

    def sample(self, texts: Texts, split: str, labels: str, tokens: int) -> Corpus:
        def make() -> Corpus:
            corpus = self.corpus(texts)
            sample = self.effort.sampled(corpus, split, labels, tokens)
            if sample is corpus:
                return corpus
            kept, size = (len(one.labelled(split, labels).rows) for one in (sample, corpus))
            about = f"quick mode uses {kept:,} of {size:,} documents ({split}, labels {labels})"
            return self.note(sample, Datum(f"a sample of {corpus.name}", about))

        return self.once((texts, split, labels, tokens), make)

    def test_set(self, original: Original) -> Path:
        name = self.inputs.needed(original)
        return self.note(self.workspace.test_set(name), Datum(name, original.title))

    def synonyms(self) -> Thesaurus:
        return self.once("synonyms", lambda: read_synonyms(self.test_set(inputs.SYNONYM_SET)))

    def vectors(self, model: Model) -> Vectors:
        """Offspring are not held, since those of the newspaper vectors would fill any memory."""
        match model:
            case Trained():
                return self.once(model, lambda: self._trained(model))
            case Tuned():
                run, parent = self.run(model), self.vectors(model.parent)
                return vectors_of(self.workspace, run, parent)
            case Retrofitted():
                synonyms, parent = self.synonyms(), self.vectors(model.parent)
                name = f"{parent.name}, retrofitted"
                return retrofit(parent, synonyms, name, hold_out=model.hold_out)

    def trial(self, network: Tuned) -> Trial:
        corpus = self.sample(network.texts, "train", DEFAULT_SCHEME, CNN_TOKENS)
        vectors, settings = self.vectors(network.parent), self.effort.tuning(network.settings)
        second = self.vectors(network.second) if network.second else None
        return Trial(f"{vectors.name} on {corpus.name}", vectors, corpus, settings, second)

    def run(self, network: Tuned) -> Run:
        def make() -> Run:
            trial = self.trial(network)
            return self._runs.get(network) or self._carry_out([trial])[0]

        run = self.once(network, make)
        if run.failure:
            raise NorLexError(run.failure)
        return run

    def run_together(self, networks: Iterable[Tuned]) -> None:
        """Side by side, ahead of `run`, which then says what is wrong with any that are left."""
        trials = {}
        for network in networks:
            with suppress(NorLexError):
                trials[network] = self.trial(network)
        with suppress(NorLexError):
            self._runs.update(zip(trials, self._carry_out(list(trials.values())), strict=True))

    def searched(self, base: Tuned) -> list[Tuned]:
        design = designs.random_search(base.settings, self.effort.searched)
        return [replace(base, settings=settings) for settings in design.values()]

    def lexicon(self, words: Words) -> Lexicon:
        recipe = Expansion(words, Seeds()) if isinstance(words, Model) else words
        return self.once(recipe, lambda: self._lexicon(recipe))

    def _carry_out(self, trials: list[Trial]) -> list[Run]:
        if not trials:
            return []
        return run_trials(
            self.workspace, trials, scheduler=self.scheduler, progress=self.titled("CNNs")
        )

    def _lexicon(self, recipe: Listed) -> Lexicon:
        match recipe:
            case Seeds(from_wordnet=True):
                return self.note(*self.inputs.lexicon(inputs.WORDNET))
            case Seeds():
                datum = Datum(builtin.SEEDS, "the thesis's Table 4.2, without any edits")
                return self.note(builtin.lexicon(builtin.SEEDS), datum)
            case Expansion(model, seeds, plain):
                start, vectors = self.lexicon(seeds), self.vectors(model)
                grown = self.workspace.expand(start, vectors, plain=plain)
                return replace(
                    grown, name=f"{start.name} through {vectors.name}" + ", guarded" * (not plain)
                )
            case WithoutStopWords(model):
                whole = self.lexicon(model)
                stop = (entry for entry in whole if entry.spelling in stop_words(whole.language))
                return whole.decide(
                    *(Decision(e.spelling, Polarity.NEUTRAL, word_class=e.word_class) for e in stop)
                )
            case Synonyms(seeds):
                thesaurus = self.test_set(inputs.SYNONYM_SET)
                return Inducer(self.workspace).synonyms(self.lexicon(seeds), thesaurus)
            case Potts(texts, thresholds):
                return self.workspace.potts(*map(self._counted, texts), **thresholds._asdict())

    def _counted(self, texts: Texts) -> Corpus | str:
        """By name where possible, since the workspace has then done the counting."""
        if texts == Texts.REVIEWS and self.inputs.found(inputs.NOREC) == builtin.SAMPLE:
            about = "the built-in word counts of NoReC's rated subset"
            return self.note(builtin.COUNTS, inputs.NOREC.datum(builtin.COUNTS, about))
        corpus = self.corpus(texts)
        return corpus if corpus.is_illustration else corpus.name

    def _trained(self, model: Trained) -> Vectors:
        if not model.on_news:
            return self.note(*self._on_reviews(model.training))
        original = inputs.NEWS[model.training.skip_gram, model.training.dimensions]
        if name := self.inputs.found(original):
            vectors = self.workspace.vectors(name)
            return self.note(vectors, original.datum(name, _shape(vectors)))
        vectors, stand_in = self._on_reviews(model.training)
        return self.note(vectors, original.datum(stand_in.name, stand_in.about))

    def _on_reviews(self, published: Training) -> tuple[Vectors, Datum]:
        source = self.inputs.found(inputs.NOREC)
        if source == builtin.SAMPLE:  # Far too small to train on.
            vectors = builtin.vectors(builtin.VECTORS)
            name, about = f"built-in {vectors.name}", f"CBOW on all words, {_shape(vectors)}"
            return vectors, Datum(name, about, _title(published), ("norlex get norec",))
        corpus, settings = self.workspace.corpus(source), self.effort.training(published)
        name = f"{source} {_title(settings)}"
        vectors = self.kept.vectors(
            [corpus, settings], lambda: train_vectors(corpus, name, settings, self.titled(name))
        )
        epochs = "1 epoch" if settings.epochs == 1 else f"{settings.epochs} epochs"
        return vectors, Datum(name, f"{_shape(vectors)}, {epochs} over the whole training split")


def _title(settings: Training) -> str:
    algorithm = "fastText" if settings.algorithm == "fasttext" else settings.algorithm
    title = f"{algorithm} {'skip-gram' if settings.skip_gram else 'CBOW'} {settings.dimensions}"
    return title + " on content words" * settings.content_words


def _shape(vectors: Vectors) -> str:
    return f"{len(vectors):,} words × {vectors.unit.shape[1]}"
