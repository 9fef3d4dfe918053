"""python -m tests.benchmarks.yielding DATA: what suggestions and suspects are worth."""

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


def gold_words(workspace, data):
    """NorSentLex's lemma lists, analysed, without the words on both sides."""
    entries, sides = list(workspace.lexicon(data / "norsentlex.tar.gz")), defaultdict(set)
    for entry, lemma in zip(entries, lemmas_of([e.term.text for e in entries]), strict=True):
        sides[lemma].add(entry.weight)
    return {word: seen.pop() for word, seen in sides.items() if len(seen) == 1}


def simulate(workspace, start, gold, vectors="norec", total=500, batch=10):
    """Whether each suggestion was right, with a curator who answers from the gold words."""
    right = {}
    while len(right) < total:
        offered = advice.suggest(workspace, start, batch, vectors)
        answers = [Decision(one.term, polarity_of(gold.get(one.term, 0))) for one in offered]
        right |= {s.term: s.polarity == a.polarity for s, a in zip(offered, answers, strict=True)}
        start = start.decide(*answers)
    return right


def flips(workspace, data, gold, corpus="norec-counts"):
    """For each list, every proposal of a side for a gold word, and whether gold agrees."""
    lists = {
        "plain expansion": workspace.expand(plain=True),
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
    for vectors, (name, start) in product(["norec", "norec-tuned"], starts.items()):
        right = simulate(workspace, start, gold, vectors)
        halves = ([ok for w, ok in right.items() if crc32(w.encode()) % 2 == h] for h in (0, 1))
        even, odd = (f"{sum(half) / len(half):.1%}" for half in halves)
        print(f"From {name}, {vectors}: {sum(right.values())} of 500 (even {even}, odd {odd})")

    for name, right in flips(workspace, data, gold):
        halves = ([ok for w, ok in right.items() if crc32(w.encode()) % 2 == h] for h in (0, 1))
        even, odd = (f"{sum(half)} of {len(half)}" for half in halves)
        print(f"Sides proposed for {name} that are right: even {even}, odd {odd}")

    corpus, plain = workspace.corpus(data / "norec-polarity.jsonl.gz"), workspace.expand(plain=True)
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
