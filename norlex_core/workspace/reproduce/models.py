"""An experiment's vectors and lexicon, by the functions that the pages call.

Nothing is stored under a name in the workspace.
"""

from dataclasses import replace

from norlex_core.corpus import Corpus
from norlex_core.embed.retrofitting import retrofit
from norlex_core.lexicon.decision import Decision
from norlex_core.lexicon.entry import Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.text import stop_words
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from norlex_core.workspace.inducing import Inducer
from norlex_core.workspace.reproduce import inputs, training
from norlex_core.workspace.reproduce.context import Context, once
from norlex_core.workspace.reproduce.experiments import Experiment
from norlex_core.workspace.reproduce.results import Input
from norlex_core.workspace.sweeps_trials import vectors_of


def vectors(context: Context, experiment: Experiment, hold_out: float = 0.0) -> Vectors:
    """They are not held, since the newspaper vectors' offspring would fill any memory."""
    parent = training.trained(context, experiment.vectors)
    if experiment.tuning:
        return vectors_of(context.workspace, training.run(context, experiment), parent)
    if experiment.retrofitted:
        name = f"{parent.name}, retrofitted"
        return retrofit(parent, inputs.synonyms(context), name, hold_out=hold_out)
    return parent


@once
def lexicon(context: Context, experiment: Experiment) -> Lexicon:
    workspace = context.workspace
    if experiment.potts_of:
        counted = (_counted(context, original) for original in experiment.potts_of)
        six, keep = experiment.six_ratings, not experiment.drop_stop_words
        return workspace.potts(*counted, six_ratings=six, keep_stop_words=keep)
    if experiment.wordnet_seeds:
        words = inputs.lexicon(context, "norwegian-wordnet")
    else:
        context.used.append(Input(builtin.SEEDS, "the thesis's Table 4.2, without any edits"))
        words = builtin.lexicon(builtin.SEEDS)
    if experiment.add_synonyms:
        words = Inducer(workspace).synonyms(words, inputs.test_set(context, builtin.SYNONYMS))
    if experiment.vectors:
        model = vectors(context, experiment)
        way = "guarded" if experiment.guarded else "plain"
        name = f"{words.name} through {model.name}, {way}"
        words = replace(workspace.expand(words, model, plain=not experiment.guarded), name=name)
    if experiment.drop_stop_words:
        stop = (entry for entry in words if entry.spelling in stop_words(words.language))
        words = words.decide(
            *(Decision(e.spelling, Polarity.NEUTRAL, word_class=e.word_class) for e in stop)
        )
    return words


def _counted(context: Context, original: str) -> Corpus | str:
    """By name where possible, since the workspace has then done the counting."""
    if original == inputs.NOREC and inputs.found(context, original) == builtin.SAMPLE:
        about = "the built-in word counts of NoReC's rated subset"
        inputs.note_use(context, original, builtin.COUNTS, about)
        return builtin.COUNTS
    corpus = inputs.corpus(context, original)
    return corpus if corpus.is_illustration else corpus.name
