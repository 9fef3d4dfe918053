"""python -m tests.benchmarks.yielding DATA: what suggestions, expansions and suspects are worth."""

import sys
import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path
from zlib import crc32

from norlex_core import Decision, Workspace
from norlex_core.lexicon.entry import SIDES, polarity_of
from norlex_core.scoring.scores import Rule
from norlex_core.text import lemmas_of
from norlex_core.workspace import advice
from tests.making import lexicon, weights_of

MODELS = ["norec", "norec-plus", "norec-tuned"]


def gold_words(workspace, data):
    """NorSentLex's lemma lists, analysed, without the words on both sides."""
    entries, sides = list(workspace.lexicon(data / "norsentlex.tar.gz")), defaultdict(set)
    for entry, lemma in zip(entries, lemmas_of([e.term.text for e in entries]), strict=True):
        sides[lemma].add(entry.weight)
    return {word: seen.pop() for word, seen in sides.items() if seen in ({1}, {-1})}


def simulate(workspace, start, gold, vectors, total=500, batch=10):
    """Whether each suggestion was right, with a curator who answers from the gold words."""
    right = {}
    while len(right) < total:
        offered = advice.suggest(workspace, start, batch, vectors)
        answers = [Decision(one.term, polarity_of(gold.get(one.term, 0))) for one in offered]
        right |= {s.term: s.polarity == a.polarity for s, a in zip(offered, answers, strict=True)}
        start = start.decide(*answers)
    return right


def shares(right):
    """Settings are tuned on the words with an even CRC-32 alone."""
    halves = [[ok for w, ok in right.items() if crc32(w.encode()) % 2 == h] for h in (0, 1)]
    whole, even, odd = (sum(oks) / max(1, len(oks)) for oks in (right.values(), *halves))
    return f"{whole:.1%} (even {even:.1%}, odd {odd:.1%})"


def expansions(workspace, gold, corpora):
    start = [workspace.evaluate("seeds", corpus).balanced_accuracy for corpus in corpora]
    ways = {"default": {}, "unweighed": {"weighed": False}, "plain": {"plain": True}}
    for vectors, (way, growth) in product(MODELS, ways.items()):
        grown = workspace.expand(vectors=vectors, **growth)
        new = weights_of(entry for entry in grown.on(*SIDES) if entry.path)
        right = {word: gold[word] * weight > 0 for word, weight in new.items() if word in gold}
        gains = (
            f"{100 * (workspace.evaluate(grown, corpus).balanced_accuracy - before):+.1f}"
            for corpus, before in zip(corpora, start, strict=True)
        )
        print(
            f"Expansion, {way}, {vectors}: {len(new):,} new words, {len(right):,} in gold, on the "
            f"right side {shares(right)}; gain on extreme and polarity {', '.join(gains)}"
        )


def flips(workspace, data, gold, corpus="norec-counts"):
    """For each list, every proposal of a side for a gold word, and whether gold agrees."""
    lists = {
        "plain expansion": workspace.expand(vectors="norec", plain=True),
        "Potts": workspace.potts(),
        "norlex-no": "norlex-no",
        "AFINN": data / "other" / "AFINN-no-165.txt",
        "Hammer": data / "other" / "normalized.so-pmi-combined-all.d100.csv",
        "NorSentLex": data / "norsentlex.tar.gz",
    }
    for name, listed in lists.items():
        found = advice.suspects(workspace, listed, 100_000, corpus=corpus)
        sides = {one.entry.term.text: one.action for one in found if one.action in SIDES}
        yield name, {w: side == polarity_of(gold[w]) for w, side in sides.items() if gold.get(w)}


def main(data):
    workspace = Workspace(tempfile.mkdtemp())
    seeds, gold = workspace.lexicon("seeds"), gold_words(workspace, data)
    ten = lexicon(weights_of(entry for side in SIDES for entry in seeds.on(side)[:10]))
    starts = {"the seeds": seeds, "the first ten a side": ten}
    for vectors, (name, start) in product(MODELS, starts.items()):
        right = simulate(workspace, start, gold, vectors)
        print(f"From {name}, {vectors}: {sum(right.values())} of 500, {shares(right)}")

    corpus = workspace.corpus(data / "norec-polarity.jsonl.gz")
    expansions(workspace, gold, [workspace.corpus(data / "norec.tar.gz"), corpus])

    for name, right in flips(workspace, data, gold):
        print(f"Of {len(right)} sides proposed for {name}, right: {shares(right)}")

    plain = workspace.expand(vectors="norec", plain=True)
    before = workspace.evaluate(plain, corpus, rule=Rule.COUNT)
    for aim, found in {
        "a clean list": advice.suspects(workspace, plain, corpus=corpus),
        "accuracy": advice.harmful(workspace, plain, corpus, rule=Rule.COUNT),
    }.items():
        after = before.after(plain.decide(*(suspect.decision for suspect in found)))
        change = f"{before.balanced_accuracy:.1%} to {after.balanced_accuracy:.1%}"
        print(f"{len(found)} proposals for {aim}: {change}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
