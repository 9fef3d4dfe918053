"""Re-evaluating after one edit, against a loop over lemmas that are already in lists."""

import statistics
from functools import partial
from itertools import islice

from norlex_core import Corpus, Decision, Polarity, Workspace
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.scoring.scores import Rule
from tests.benchmarks.timing import stored, timed


def run(data):
    norec, workspace = stored("corpus", data / "norec.tar.gz", "norec"), Workspace()
    # Only the time matters here, so every review gets a label.
    reviews = [norec[row]._replace(label=row % 2 or -1, split="") for row in range(10_000)]
    corpus = Corpus.of("reviews", reviews)
    tokens = corpus.index.tokens
    lemmas = [tokens.readings.lemmas[row] for row in tokens.ids.tolist()]
    texts = [
        lemmas[start:end] for start, end in zip(tokens.bounds, tokens.bounds[1:], strict=False)
    ]

    lexicons = {
        "seeds": workspace.lexicon("seeds"),
        "an expansion": workspace.expand(),
        "NorSentLex": workspace.lexicon(data / "norsentlex.tar.gz"),
    }
    for name, lexicon in lexicons.items():
        signs = {entry.term.text: entry.weight for entry in lexicon}
        baseline, _ = timed(partial(by_loop, texts, corpus.labels.tolist(), signs), 3)
        before = evaluate(lexicon, corpus, rule=Rule.WEIGHTED)
        edits = [
            timed(partial(prune, before, hits.entry))[0]
            for hits in islice(before.hits_by_entry(), 50)
        ]
        yield (
            f"Prune one of the 50 top hits of {name}, 10,000 reviews",
            baseline,
            statistics.median(edits),
        )


def by_loop(texts, labels, signs):
    scores = [sum([signs[lemma] for lemma in text if lemma in signs]) for text in texts]
    return sum(score * label > 0 for score, label in zip(scores, labels, strict=True))


def prune(before, entry):
    edited = before.scores.lexicon.decide(Decision(entry.spelling, Polarity.NEUTRAL))
    after = before.after(edited)
    return after.balanced_accuracy, after.confusion
