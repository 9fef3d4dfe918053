"""The built-in lexicons against others: python -m assets.scripts.compare_lexicons DATA [SPLIT]

DATA is a folder with the archives that the rebuild needs, norsentlex.tar.gz, and in `other`,
subtitles-no.jsonl, AFINN-no-165.txt and normalized.so-pmi-combined-all.d100.csv. SPLIT is dev,
the default, or test.
"""

import sys
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from assets.scripts.build_lexicons import CORPORA
from norlex_core.evaluation.evaluation import evaluate
from norlex_core.formats.corpora import read_corpus
from norlex_core.lexicon.entry import SIDES, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.scoring.scores import Rule
from norlex_core.text import lemmas_of
from norlex_core.workspace import builtin
from norlex_core.workspace.builtin import NORLEX_NO, NORLEX_REVIEWS
from norlex_core.workspace.workspace import Workspace

BUILT_IN = NORLEX_NO, NORLEX_REVIEWS
SUBTITLES = "other/subtitles-no.jsonl"
PUBLISHED = {
    "NorSentLex": "norsentlex.tar.gz",
    "AFINN in Norwegian": "other/AFINN-no-165.txt",
    "Hammer et al. 2014": "other/normalized.so-pmi-combined-all.d100.csv",
}


def table(workspace: Workspace, data: Path, split: str) -> Iterator[str]:
    corpora = [read_corpus(data / name) for name in (*CORPORA, SUBTITLES)]
    corpora = [corpus for corpus in corpora if corpus.is_judged[corpus.rows_in(split)].any()]
    lexicons = {
        **{f"`{name}`": builtin.lexicon(name) for name in BUILT_IN},
        "Seeds": builtin.lexicon(builtin.SEEDS),
        "Expansion, as published": workspace.expand(vectors=builtin.NOREC, plain=True),
        "Potts, two classes": workspace.potts(),
        **{name: workspace.lexicon(data / file) for name, file in PUBLISHED.items()},
    }
    heads = [f"{corpus.name} ({len(corpus.labelled(split).rows):,})" for corpus in corpora]
    yield f"| Lexicon | Entries | Rule | {' | '.join(heads)} |"
    yield "|---" * (3 + len(heads)) + "|"
    for name, lexicon in lexicons.items():
        for rule in Rule.WEIGHTED, Rule.COUNT:
            cells = [
                "{:.1f} ({:.1f}–{:.1f})".format(
                    *(100 * x for x in (e.balanced_accuracy, *e.interval))
                )
                for e in (evaluate(lexicon, corpus, split, rule=rule) for corpus in corpora)
            ]
            yield f"| {name} | {len(lexicon):,} | {rule} | {' | '.join(cells)} |"
    for name in BUILT_IN:
        for parity, half in enumerate(["even", "odd"]):
            agreed, shared = agreement(builtin.lexicon(name), lexicons["NorSentLex"], parity)
            yield f"\n`{name}`, gold words of {half} CRC-32: {agreed / shared:.1%} of {shared:,}."


def agreement(lexicon: Lexicon, gold: Lexicon, parity: int) -> tuple[int, int]:
    """How many shared lemmas are on the same side, and how many are shared, in one half."""
    ours, theirs = _sides(lexicon), _sides(gold)
    shared = [w for w in ours.keys() & theirs.keys() if zlib.crc32(w.encode()) % 2 == parity]
    return sum(ours[word] == theirs[word] for word in shared), len(shared)


def _sides(lexicon: Lexicon) -> dict[str, Polarity]:
    """By lemma, without those that are on both sides."""
    entries, sides = lexicon.on(*SIDES, Polarity.CONFLICT), defaultdict(set)
    for entry, lemma in zip(entries, lemmas_of([e.term.text for e in entries]), strict=True):
        sides[lemma].add(entry.polarity)
    return {lemma: side for lemma, (side, *more) in sides.items() if side in SIDES and not more}


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        print(*table(Workspace(home), Path(sys.argv[1]), [*sys.argv, "dev"][2]), sep="\n")
