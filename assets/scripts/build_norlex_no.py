"""Rebuilds `norlex-no`: python -m assets.scripts.build_norlex_no DATA

DATA is a folder with norec.tar.gz, norec-polarity.jsonl.gz, norec_sentence.tar.gz and
norec_fine.tar.gz. Only their training splits are learned from.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

from assets.scripts.records import save_records
from norlex_core.corpus import Corpus, Document
from norlex_core.formats import files
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.exports import write_lexicon
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.induce.learned.learning import Learning, learn
from norlex_core.lexicon.lexicon import Lexicon, lexicon_of
from norlex_core.paths import ASSETS
from norlex_core.workspace import builtin
from norlex_core.workspace.builtin import NORLEX_NO as NAME

CORPORA = ("norec.tar.gz", "norec-polarity.jsonl.gz", "norec_sentence.tar.gz")
DECISIONS = Path(__file__).with_name(f"{NAME}-decisions.tsv")
# Under a looser guard, the words that get in undecided are mostly topic words.
LEARNING = Learning(size=10_000, min_sentiment=0.9, min_side=0.8)


def rebuild(data: Path) -> None:
    corpora = [*(read_corpus(data / name) for name in CORPORA), _expressions(data)]
    guide = Lexicon("model-labelled", (read_lexicon(DECISIONS),))
    vectors, counts = builtin.vectors(builtin.VECTORS), builtin.counts()
    source = learn(corpora, guide, vectors, LEARNING, counts, lambda _, step: print(step))
    strongest_first = sorted(source.entries, key=lambda entry: (-entry.magnitude, entry.spelling))
    lexicon = lexicon_of(replace(source, entries=tuple(strongest_first), shifters=None))
    write_lexicon(lexicon, ASSETS / f"{NAME}.tsv")

    # Its expressions are parts of NoReC_sentence's sentences, and no documents of their own.
    save_records(NAME, [record for record in source.learned_from if record.corpus != "norec_fine"])
    print(f"{NAME}: {len(lexicon):,} entries")


def _expressions(data: Path) -> Corpus:
    """NoReC_fine's polar expressions, each as a small labelled text."""
    ((_, train),) = files.members(data / "norec_fine.tar.gz", lambda f: f.name == "train.json")
    documents = [
        Document(
            " ".join(opinion["Polar_expression"][0]),
            sentence["sent_id"],
            label=1 if opinion["Polarity"] == "Positive" else -1,
            split="train",
        )
        for sentence in json.loads(train)
        for opinion in sentence["opinions"]
    ]
    return Corpus.of("norec_fine", documents)


if __name__ == "__main__":
    rebuild(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
